//! All that the user can ask for, by name.

pub(super) mod edit;
mod general;
mod mode_name;
mod outfit;
pub(super) mod play;
mod recipe;
mod table;
pub(super) mod watch;

pub(crate) use general::{Command, ExportChange, FieldName, PanelName, Variety, ViewCommand};
pub use mode_name::ModeName;
pub(crate) use outfit::{Outfit, OutfitChange};
pub(crate) use recipe::RecipeChange;
pub(crate) use table::{Row, SECTIONS, Table};
