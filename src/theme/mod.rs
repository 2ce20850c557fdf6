//! What a theme says, and the arithmetic of its colours.

mod built_in;
mod color;
mod composition;
mod daylight;
mod definition;
mod dyes;
mod grounding;
mod highlights;
mod kit;
mod lineage;
pub(crate) mod lit;
mod lit_dyes;
mod oklab;
mod palettes;
mod recolor;
mod recolorer;
mod scheme;
pub(crate) mod spec;
mod table;
#[cfg(test)]
mod tests;
mod time;
mod values;

pub use color::Color;
#[cfg_attr(feature = "internals", visibility::make(pub))]
pub(crate) use color::LinearColor;
pub(crate) use color::parse_css;
pub use composition::{Composition, Framing};
pub(crate) use daylight::Daylight;
pub use definition::Theme;
pub(crate) use kit::KitTable;
pub use kit::{KitName, Season};
pub use lit::Landform;
pub(crate) use oklab::Pigment;
pub use scheme::Scheme;
pub(crate) use spec::Spec;
pub use time::TimeOfDay;
pub(crate) use values::Field;
pub use values::QuietSide;
