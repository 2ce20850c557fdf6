//! Camera, theme and light: a board becomes ordered faces, and a pixel a block.

mod color;
mod frame;
mod picture;

pub use color::{Color, ColorError, Light};
pub use frame::{Face, Frame, Paint, Veil, VeilShape};
pub use picture::{Area, Pixel, Size, SizeError};
