//! A winding way through the middle of a picture, which a theme shows as its accent.

use std::collections::{BTreeMap, BTreeSet};

use super::Mount;
use crate::board::{BlockId, Board, Ground, Region};

/// The greatest radius, in block lengths.
const WIDEST: f64 = 100.0;
/// The most blocks on it, in radii.
const LONGEST: f64 = 11.0;
/// On a solid it keeps to where the way up and the way to the viewer have a greater cosine.
const AVERTED: f32 = 0.25;

/// Each block on it, in order of number, with how far along it lies from 1 to 255.
#[derive(Clone, Debug, Default)]
pub(super) struct Trail(Vec<(BlockId, u8)>);

impl Trail {
    /// A long one that keeps within a circle and lies evenly about its centre, over blocks that `is_fit`.
    pub fn new(
        board: &Board,
        center: Ground,
        radius: f64,
        is_fit: impl Fn(BlockId) -> bool,
    ) -> Self {
        let (layout, radius) = (board.full_layout(), radius.min(WIDEST));
        let offset = |block| layout.center_near(block, center) - center;
        let (mut inside, reach) = (BTreeSet::new(), Ground::new(radius, radius));
        layout.tiles_in(Region::around([center - reach, center + reach]), |tile| {
            inside.extend(tile.blocks())
        });
        inside.retain(|&block| {
            !board.is_solid(block) && is_fit(block) && length(offset(block)) <= radius
        });
        Self::winding(board, &inside, radius, offset)
    }

    /// One over the side of a solid that faces the viewer.
    pub fn over(board: &Board, mount: &Mount) -> Self {
        let layout = board.full_layout();
        let is_in_view = |&block: &BlockId| {
            let center = layout.center(block);
            !board.is_solid(block) && mount.facing(mount.form.panel_at(center), center) > AVERTED
        };
        let inside = board.blocks().filter(is_in_view).collect();
        let offset = |block| mount.flattened(layout.center(block));
        Self::winding(board, &inside, mount.radius().min(WIDEST), offset)
    }

    /// `offset` tells how far each block lies from the centre.
    fn winding(
        board: &Board,
        inside: &BTreeSet<BlockId>,
        radius: f64,
        offset: impl Fn(BlockId) -> Ground,
    ) -> Self {
        let way_from = |end: BlockId| {
            let walk = board.walk_from(end, |block| inside.contains(&block));
            let steps: BTreeMap<_, _> =
                walk.take_while(|&(_, steps)| f64::from(steps) <= LONGEST * radius).collect();
            let cells = steps.iter().filter(|&(&block, _)| board.is_cell(block));
            let start = cells.max_by_key(|&(_, steps)| steps).map(|(&block, _)| block);
            let nearer = |block: &BlockId| {
                let wanted = steps[block].checked_sub(1)?;
                board.neighbours(*block).find(|other| steps.get(other) == Some(&wanted))
            };
            std::iter::successors(start, nearer).collect::<Vec<_>>()
        };
        let merit = |way: &Vec<BlockId>| {
            let count = way.len().max(1) as f64;
            let sum = way.iter().fold(Ground::default(), |sum, &block| sum + offset(block));
            count * (1.0 - length(sum) / count / radius).powi(2)
        };
        let cells: Vec<_> = inside.iter().copied().filter(|&block| board.is_cell(block)).collect();
        let ways = cells.iter().step_by(cells.len() / 150 + 1).map(|&end| way_from(end));
        let way = ways.max_by(|a, b| merit(a).total_cmp(&merit(b))).unwrap_or_default();
        let along = |(step, &block): (usize, &BlockId)| (block, (1 + step * 255 / way.len()) as u8);
        let mut blocks: Vec<_> = way.iter().enumerate().map(along).collect();
        blocks.sort_unstable();
        Self(blocks)
    }

    #[inline]
    pub fn along(&self, block: BlockId) -> Option<u8> {
        Some(self.0[self.0.binary_search_by_key(&block, |&(block, _)| block).ok()?].1)
    }
}

fn length(step: Ground) -> f64 {
    step.dot(step).sqrt()
}
