//! Four ways to find the route, a block at a time. They work on blocks, so they serve edited
//! mazes and those from elsewhere too.

mod depth_first;
mod filling;
mod flood;

use std::sync::Arc;

use depth_first::DepthFirst;
use filling::Filling;
use flood::Flood;

use crate::{
    board::{BlockId, Board},
    maze::named_choices,
    scene::Accent,
};

/// A way to search for the route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Solver {
    /// Spreads evenly from the start, and finds a shortest way.
    #[default]
    BreadthFirst,
    /// Follows one corridor until it ends, and backs up. With loops its way may be long.
    DepthFirst,
    /// Spreads first where the goal seems nearest, and finds a shortest way.
    AStar,
    /// Fills in dead ends until only the ways through, and any loops, are left.
    DeadEndFilling,
}

named_choices!(Solver, "solver", {
    BreadthFirst => "breadth-first",
    DepthFirst => "depth-first",
    AStar => "a-star",
    DeadEndFilling => "dead-end-filling",
});

/// A board, and what a search has made of each block.
#[derive(Clone)]
pub(super) struct Field {
    board: Arc<Board>,
    /// In order.
    goals: Arc<[BlockId]>,
    pub accents: Vec<Option<Accent>>,
    /// How many blocks have been explored or filled in.
    pub done: usize,
}

impl Field {
    pub fn new(board: Arc<Board>) -> Self {
        let mut goals = board.goals().to_vec();
        goals.sort_unstable();
        Self { accents: vec![None; board.block_count()], goals: goals.into(), board, done: 0 }
    }

    fn is_goal(&self, block: BlockId) -> bool {
        self.goals.binary_search(&block).is_ok()
    }

    /// The start, unless a wall has been put on it.
    fn start(&self) -> Option<BlockId> {
        Some(self.board.start()).filter(|&start| !self.board.is_solid(start))
    }

    fn accent(&self, block: BlockId) -> Option<Accent> {
        self.accents[block.index()]
    }

    fn set(&mut self, block: BlockId, accent: Accent) {
        self.accents[block.index()] = Some(accent);
    }
}

/// The state of one solver.
#[derive(Clone)]
pub(super) enum Search {
    Flood(Flood),
    DepthFirst(DepthFirst),
    Filling(Filling),
}

impl Search {
    pub fn new(solver: Solver, field: &mut Field) -> Self {
        match solver {
            Solver::BreadthFirst => Self::Flood(Flood::even(field)),
            Solver::AStar => Self::Flood(Flood::guided(field)),
            Solver::DepthFirst => Self::DepthFirst(DepthFirst::default()),
            Solver::DeadEndFilling => Self::Filling(Filling::new(field)),
        }
    }

    /// Takes a step and returns the block where it ends; none once the search has stopped.
    pub fn step(&mut self, field: &mut Field) -> Option<BlockId> {
        match self {
            Self::Flood(search) => search.step(field),
            Self::DepthFirst(search) => search.step(field),
            Self::Filling(search) => search.step(field),
        }
    }

    /// The way from the start to a goal that a stopped search has found.
    pub fn route(&self, field: &Field) -> Option<Vec<BlockId>> {
        match self {
            Self::Flood(search) => search.route(field),
            Self::DepthFirst(search) => search.route(),
            // No block of a shortest way is ever a dead end, so it lies in what is left.
            Self::Filling(_) => field.board.route(),
        }
    }
}
