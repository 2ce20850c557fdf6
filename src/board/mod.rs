//! Blocks laid out from a maze or read from a file, and reversible edits to them.

mod ground;
mod tile;

pub use ground::Ground;
pub(crate) use ground::Region;
pub use tile::BlockId;
pub(crate) use tile::{Feature, Outline, Tile};
