//! What a theme says, and the arithmetic of its colours.

mod built_in;
mod color;
mod composition;
mod oklab;
mod scheme;
pub(crate) mod spec;
#[cfg(test)]
mod tests;
mod values;
mod whole;

pub use color::{Color, ColorError, Light};
pub use composition::{Composition, Framing};
pub(crate) use oklab::Pigment;
pub use scheme::Scheme;
pub(crate) use spec::Spec;
pub(crate) use values::Field;
pub use values::Side;
pub use whole::{Theme, ThemeError};
