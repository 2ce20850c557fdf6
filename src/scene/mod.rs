//! The world as a camera sees it: faces in a picture, and the block at a pixel.
//!
//! A scene joins a board with a [`Theme`](crate::Theme) and a [`Camera`]. It gives faces to the
//! rasterizer, and tells [`Stage::pick`](crate::Stage::pick) what is seen at a pixel.

mod anchor;
mod camera;
mod columns;
mod drawn;
mod ends;
mod frame;
mod framing;
mod lit;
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

#[cfg_attr(feature = "internals", visibility::make(pub))]
pub(crate) use camera::Lens;
pub use camera::{Camera, Rotation};
pub(crate) use columns::Span;
#[cfg_attr(feature = "internals", visibility::make(pub))]
pub(crate) use drawn::DrawnLook;
pub(crate) use ends::ends_in_view;
pub(crate) use frame::Corner;
#[cfg_attr(feature = "internals", visibility::make(pub))]
pub(crate) use frame::{Face, Frame, Paint, Veil, VeilShape};
pub(crate) use framing::{covering_cells, filling_cells, tile_periods};
pub(crate) use lit::{
    Breeze, Conditions, Extent, Film, Glow, LitFace, LitFrame, LitLook, MOST_FACETS, Mover, Shadow,
    Water,
};
pub use pick::{Hit, Surface};
pub use picture::{Area, Pixel, Size};
pub(crate) use solid::Bearings;
#[cfg_attr(feature = "internals", visibility::make(pub))]
pub(crate) use styling::Styling;
#[cfg_attr(feature = "internals", visibility::make(pub))]
pub(crate) use view::Scene;

#[cfg_attr(feature = "internals", visibility::make(pub))]
pub(crate) use crate::world::{Accent, Overlay, Runner};
pub use crate::world::{Anchor, Arrangement, Clock, Turn};
