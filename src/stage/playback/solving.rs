//! A search for the way through a board.

use std::sync::Arc;

use super::{
    brush::StageWriter,
    reel::Replayable,
    solvers::{Search, SearchState},
};
use crate::{
    board::{BlockId, Board},
    document::Solver,
    maze::catch_up,
};

/// A search at one of its steps.
#[derive(Clone)]
pub(crate) struct Solving {
    solver: Solver,
    search: Search,
    field: SearchState,
    current: Option<BlockId>,
    /// The way that it found, once it has stopped.
    route: Option<Vec<BlockId>>,
}

impl Replayable for Solving {
    fn advance(&mut self, steps: u64) -> u64 {
        for taken in 0..steps {
            self.current = self.search.step(&mut self.field);
            if self.current.is_none() {
                self.route = self.search.route(&self.field);
                return taken;
            }
        }
        steps
    }
}

impl Solving {
    pub(super) fn new(board: Arc<Board>, solver: Solver) -> Self {
        let mut field = SearchState::new(board);
        let search = Search::new(solver, &mut field);
        Self { solver, search, field, current: None, route: None }
    }

    pub fn solver(&self) -> Solver {
        self.solver
    }

    /// How many blocks it has explored or filled in.
    pub fn blocks_done(&self) -> usize {
        self.field.done
    }

    /// The moves along the way that it found, once it has stopped and if there is one.
    pub fn route_moves(&self) -> Option<usize> {
        self.route.as_ref().map(|route| route.len() - 1)
    }

    pub(super) fn draw(&self, brush: &mut StageWriter, is_over: bool) {
        let mut accents = std::mem::take(&mut brush.painted.accents);
        accents.resize(self.field.accents.len(), None);
        for index in catch_up(&mut accents, &self.field.accents) {
            brush.set_accent(BlockId(index), accents[index as usize]);
        }
        // An accent would hide the route.
        for &block in self.route.iter().flatten() {
            accents[block.index()] = None;
            brush.set_accent(block, None);
        }
        brush.painted.accents = accents;
        brush.set_current(self.current);
        brush.set_route(is_over, |_| self.route.clone().unwrap_or_default());
    }
}
