//! The world as a camera sees it: faces in a picture, and the block at a pixel.
//!
//! A [`Scene`] joins a board with a [`Theme`] and a [`Camera`]. It gives a [`Frame`] for the
//! rasterizer, and tells what is seen at a pixel.

mod anchor;
mod camera;
mod drawn;
mod ends;
mod frame;
mod framing;
mod lit;
mod night;
mod outlines;
mod pick;
mod picture;
mod polygon;
mod projection;
mod signs;
mod solid;
mod styling;
mod swatches;
#[cfg(test)]
mod tests;
mod veils;
mod view;

pub use camera::{Camera, CameraError, Lens, Rotation, RotationError};
pub(crate) use ends::ends_in_view;
pub(crate) use frame::Corner;
pub use frame::{Face, Frame, Paint, Veil, VeilShape};
pub(crate) use framing::{covering_cells, filling_cells, tile_periods};
pub(crate) use lit::{Coat, Conditions, Film, LitFace, LitFrame, Water};
pub use pick::{Hit, Surface};
pub use picture::{Area, Pixel, Size, SizeError};
pub(crate) use solid::Bearings;
pub(crate) use styling::Styling;
#[doc(hidden)]
pub use styling::Styling as Tones;
pub use view::Scene;

// Where the first release had them, and under its names.
#[doc(hidden)]
pub use crate::theme::{
    Color, ColorError, Composition, Framing, LinearColor as Light, QuietSide as Side, Scheme,
    Theme, ThemeError,
};
// A stage makes its own overlay.
#[doc(hidden)]
pub use crate::world::{Accent, Overlay, Runner};
pub use crate::world::{Anchor, Arrangement, Turn, TurnError};
