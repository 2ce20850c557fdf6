//! Pictures of any format, as pixels.

mod decode;
mod pixels;
mod png;
mod svg;

pub use decode::{document, pixels};
pub use pixels::{Pixels, Rgba};
