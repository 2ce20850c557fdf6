//! Questions that the scene asks of a board.

use std::collections::{HashSet, VecDeque};

use crate::board::{BlockId, Board, Feature, Ground, Layout, Region, Tile};

impl Layout<'_> {
    /// How far an endless board goes before it repeats, in x − y and in x + y.
    pub fn periods(&self) -> Option<[f64; 2]> {
        None
    }

    /// Whether any tile holds stairs or a gate.
    pub fn has_signs(&self) -> bool {
        true
    }
}

impl Board {
    /// Whether a block is a cell of the maze, as against a side or a corner.
    pub(crate) fn is_cell(&self, block: BlockId) -> bool {
        self.position(block).is_none_or(|(x, y)| x % 2 == 1 && y % 2 == 1)
    }

    /// The blocks that can be walked to through `allowed` ones, nearest first, with their moves.
    /// The cost follows how many are taken, not the board.
    pub(crate) fn walk_from(
        &self,
        from: BlockId,
        allowed: impl Fn(BlockId) -> bool,
    ) -> impl Iterator<Item = (BlockId, u32)> {
        let (mut seen, mut queue) = (HashSet::from([from]), VecDeque::from([(from, 0)]));
        std::iter::from_fn(move || {
            let (block, moves) = queue.pop_front()?;
            let fresh = self.neighbours(block).filter(|&next| allowed(next) && seen.insert(next));
            queue.extend(fresh.map(|next| (next, moves + 1)));
            Some((block, moves))
        })
    }
}

impl Region {
    /// The least region that holds a box.
    pub fn around([min, max]: [Ground; 2]) -> Self {
        Self { across: [min.x - max.y, max.x - min.y], along: [min.x + min.y, max.x + max.y] }
    }

    pub fn contains(self, Ground { x, y }: Ground) -> bool {
        let within = |[least, greatest]: [f64; 2], value: f64| (least..=greatest).contains(&value);
        within(self.across, x - y) && within(self.along, x + y)
    }
}

impl Tile {
    /// Its own block, and the deck or stairs that it shows.
    pub fn blocks(&self) -> impl Iterator<Item = BlockId> + use<> {
        let span = match self.feature {
            Feature::Crossing { deck: span, .. } | Feature::Stairs { stairs: span, .. } => {
                Some(span)
            }
            _ => None,
        };
        std::iter::once(self.block).chain(span)
    }
}
