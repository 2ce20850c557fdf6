//! Ways to divide one sheet of ground among cells, the sides between them and the posts between
//! those. A tiling knows nothing of masks, levels or joins: `FloorPlan` adds them.

mod disc;
mod honeycomb;
mod sheet;
mod square;

pub(super) use disc::Disc;
pub(super) use honeycomb::Honeycomb;
pub(super) use sheet::Tiling;
use sheet::{Sites, Visit, whole_numbers};
pub(super) use square::{Grid, Repeat, Squares};

pub(super) use super::tile::Site;
