//! The middles of tiles and blocks.

use crate::{
    board::{BlockId, Ground, Tile},
    stage::Stage,
};

/// The mean of a tile's corners.
pub(super) fn middle(tile: &Tile) -> Ground {
    let sum = tile.outline.iter().fold(Ground::default(), |sum, &corner| sum + corner);
    sum * (1.0 / tile.outline.len() as f64)
}

/// The middle of the block's tile that lies nearest to `point`.
pub(super) fn middle_near(stage: &Stage, block: BlockId, point: Ground) -> Ground {
    let tiles = stage.board().layout(stage.theme().wall_width()).tiles_of(block);
    let nearer = |a: &Ground, b: &Ground| a.distance(point).total_cmp(&b.distance(point));
    tiles.iter().map(middle).min_by(nearer).unwrap_or(point)
}
