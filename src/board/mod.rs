//! Blocks laid out from a maze or read from a file, and reversible edits to them.
//!
//! Each cell of a maze, each side between two cells and each post between sides is one block,
//! solid or open. So are stairs and the decks of bridges.

mod building;
mod contents;
mod difficulty;
mod font;
mod geometry;
mod lettering;
mod making;
mod naming;
mod state;
mod strokes;
mod tiling;
mod walking;

pub use building::cubes::{Cube, CubeForm, Finish};
pub use building::edit::Edit;
pub use building::mark::Mark;
pub use building::soil::Soil;
pub use contents::Board;
pub use difficulty::Difficulty;
#[cfg_attr(feature = "internals", visibility::make(pub))]
pub(crate) use difficulty::Grade;
pub(crate) use font::Font;
pub(crate) use geometry::folding::Folding;
pub use geometry::ground::Ground;
pub(crate) use geometry::ground::{Region, convex_hull, encloses};
pub(crate) use geometry::layout::Layout;
pub use geometry::tile::BlockId;
pub(crate) use geometry::tile::{Feature, Tile, TileCorners};
pub(crate) use lettering::shape;
pub use making::blocks::Blocks;
pub use making::cells::Cells;
pub use making::ends::Ends;
#[cfg_attr(feature = "internals", visibility::make(pub))]
pub(crate) use making::figure::Figure;
pub use making::mask::Mask;
#[cfg_attr(feature = "internals", visibility::make(pub))]
pub(crate) use making::recipe::Recipe;
pub use making::recipe_error::RecipeError;
pub use naming::BlockError;
#[cfg_attr(feature = "internals", visibility::make(pub))]
pub(crate) use walking::BlockDistances;
