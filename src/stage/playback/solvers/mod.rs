//! Four ways to find the route, a block at a time. They work on blocks, so they serve edited
//! mazes and those from elsewhere too.

mod depth_first;
mod field;
mod filling;
mod flood;

use depth_first::DepthFirst;
pub(super) use field::SearchState;
use filling::Filling;
use flood::Flood;

use crate::{board::BlockId, document::Solver};

/// The state of one solver.
#[derive(Clone)]
pub(super) enum Search {
    Flood(Flood),
    DepthFirst(DepthFirst),
    Filling(Filling),
}

impl Search {
    pub fn new(solver: Solver, field: &mut SearchState) -> Self {
        match solver {
            Solver::BreadthFirst => Self::Flood(Flood::even(field)),
            Solver::AStar => Self::Flood(Flood::guided(field)),
            Solver::DepthFirst => Self::DepthFirst(DepthFirst::default()),
            Solver::DeadEndFilling => Self::Filling(Filling::new(field)),
        }
    }

    /// Takes a step and returns the block where it ends; none once the search has stopped.
    pub fn step(&mut self, field: &mut SearchState) -> Option<BlockId> {
        match self {
            Self::Flood(search) => search.step(field),
            Self::DepthFirst(search) => search.step(field),
            Self::Filling(search) => search.step(field),
        }
    }

    /// The way from the start to a goal that a stopped search has found.
    pub fn route(&self, field: &SearchState) -> Option<Vec<BlockId>> {
        match self {
            Self::Flood(search) => search.route(field),
            Self::DepthFirst(search) => search.route(),
            // No block of a shortest way is ever a dead end, so it lies in what is left.
            Self::Filling(_) => field.board.route(),
        }
    }
}
