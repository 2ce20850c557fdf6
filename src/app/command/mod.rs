//! All that the user can ask for, by name.

pub(super) mod edit;
mod general;
mod mode_name;
pub(super) mod play;
mod recipe;
mod table;
mod theme_choice;
pub(super) mod watch;

pub(crate) use general::{Command, ExportChange, FieldName, PanelName, Variety, ViewCommand};
pub use mode_name::ModeName;
pub(crate) use recipe::RecipeChange;
pub(crate) use table::{CommandRow, SECTIONS, Table};
pub(crate) use theme_choice::{ThemeChange, ThemeChoice};
