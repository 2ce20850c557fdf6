//! Blocks laid out from a maze or read from a file, and reversible edits to them.
//!
//! Each cell of a maze, each side between two cells and each post between sides is one block,
//! solid or open. So are stairs and the decks of bridges.

mod blocks;
mod cells;
mod edit;
mod floor_plan;
mod font;
mod from_maze;
mod ground;
mod import;
mod layout;
mod lettering;
mod mask;
mod naming;
mod pieces;
mod recipe;
mod state;
mod tile;
mod tiling;
mod walking;

use std::sync::Arc;

pub use blocks::{Blocks, BlocksError};
pub use cells::{Cells, CellsError};
pub use edit::{Edit, Mark};
use floor_plan::FloorPlan;
pub(crate) use font::Font;
pub use ground::Ground;
pub(crate) use ground::{Region, convex_hull};
pub(crate) use layout::Layout;
pub use mask::{Mask, MaskError};
pub use naming::BlockError;
pub use recipe::{Recipe, RecipeError};
use state::{Flag, State};
pub use tile::BlockId;
pub(crate) use tile::{Feature, Outline, Tile};
pub use walking::Distances;

/// All blocks, how they connect on foot, their marks, the start and the goal.
///
/// A clone copies one byte a block and shares the rest.
#[derive(Clone, Debug)]
pub struct Board {
    plan: Arc<FloorPlan>,
    states: Vec<State>,
    start: BlockId,
    goals: Vec<BlockId>,
}

impl Board {
    /// One more than the greatest id: the length of an array that holds a value per block.
    pub fn block_count(&self) -> usize {
        self.states.len()
    }

    /// Whether the id names a block. Outlines and joins leave gaps in the numbering.
    #[inline]
    pub fn contains(&self, block: BlockId) -> bool {
        self.state(block).has(Flag::Present)
    }

    /// Every block, in the order of their ids.
    pub fn blocks(&self) -> impl DoubleEndedIterator<Item = BlockId> {
        (0..self.states.len() as u32).map(BlockId).filter(|&block| self.contains(block))
    }

    /// Whether a block is a wall. An id that names no block counts as one.
    #[inline]
    pub fn is_solid(&self, block: BlockId) -> bool {
        !self.state(block).has(Flag::Open)
    }

    /// Whether a block is part of the lettering.
    #[inline]
    pub fn is_letter(&self, block: BlockId) -> bool {
        self.state(block).has(Flag::Letter)
    }

    /// Whether a block is a cell, as against a side or a post. Where blocks from a file show no
    /// such pattern, all of them are.
    #[inline]
    pub fn is_cell(&self, block: BlockId) -> bool {
        self.state(block).has(Flag::Cell)
    }

    /// The mark on a block.
    #[inline]
    pub fn mark(&self, block: BlockId) -> Option<Mark> {
        self.state(block).mark()
    }

    /// Every marked block, in the order of their ids.
    pub fn marks(&self) -> impl Iterator<Item = (BlockId, Mark)> {
        (0..).zip(&self.states).filter_map(|(id, state)| Some((BlockId(id), state.mark()?)))
    }

    /// Where the route begins.
    pub fn start(&self) -> BlockId {
        self.start
    }

    /// The first of the [`goals`](Self::goals).
    pub fn goal(&self) -> BlockId {
        self.goals[0]
    }

    /// Where the route may end. There is at least one, and a generated maze has just one.
    pub fn goals(&self) -> &[BlockId] {
        &self.goals
    }

    /// How many levels there are.
    pub fn levels(&self) -> u8 {
        u8::try_from(self.plan.levels).unwrap_or(u8::MAX)
    }

    /// The level of a block, from 0. Stairs belong to the level at their foot.
    pub fn level_of(&self, block: BlockId) -> u8 {
        self.plan.level(self.plan.place(block).0)
    }

    #[inline]
    fn state(&self, block: BlockId) -> State {
        self.states.get(block.index()).copied().unwrap_or_default()
    }
}
