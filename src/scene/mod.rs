//! Camera, theme and light: a board becomes ordered faces, and a pixel a block.
//!
//! A [`Scene`] joins a board with a [`Theme`] and a [`Camera`]. It gives a [`Frame`] for the
//! rasterizer, and tells what is seen at a pixel.

mod anchor;
mod body;
mod camera;
mod distant;
mod ends;
mod features;
mod figures;
mod frame;
mod framing;
mod order;
mod overlay;
mod painter;
mod palette;
mod pick;
mod picture;
mod polygon;
mod projection;
mod shadows;
mod signs;
#[cfg(test)]
mod tests;
mod tones;
mod veils;
mod view;
mod whereabouts;

pub use anchor::Anchor;
pub use camera::{Camera, CameraError, Lens, Rotation, RotationError};
pub(crate) use ends::ends_in_view;
pub use frame::{Face, Frame, Paint, Veil, VeilShape};
pub(crate) use framing::{covering_cells, filling_cells, tile_periods};
pub use overlay::{Accent, Overlay, Runner};
pub use pick::{Hit, Surface};
pub use picture::{Area, Pixel, Size, SizeError};
pub use tones::Tones;
pub use view::Scene;

#[doc(hidden)]
pub use crate::theme::{
    Color, ColorError, Composition, Framing, Light, Scheme, Side, Theme, ThemeError,
};
