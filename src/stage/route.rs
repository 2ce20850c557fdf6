//! Keeps a stage's route in step with its edits, on this thread or another.

use std::sync::Arc;

use crate::board::{BlockId, Board};

/// The last route found, and whether an edit has come since.
#[derive(Clone, Debug)]
pub(super) struct Route {
    blocks: Option<Arc<[BlockId]>>,
    /// Stands for the latest edit while the route is stale. Unlike a count, it cannot be mistaken
    /// for an edit of another stage.
    due: Option<Arc<()>>,
}

impl Route {
    pub fn of(board: &Board) -> Self {
        Self { blocks: board.route().map(Arc::from), due: None }
    }

    pub fn mark_stale(&mut self) {
        self.due = Some(Arc::new(()));
    }

    pub fn blocks(&self) -> Option<&[BlockId]> {
        self.blocks.as_deref()
    }

    pub fn is_stale(&self) -> bool {
        self.due.is_some()
    }

    /// The search that is due, if one is.
    pub fn job(&self, board: &Arc<Board>) -> Option<RouteJob> {
        Some(RouteJob { due: self.due.clone()?, board: Arc::clone(board) })
    }

    /// Takes what was found and returns true, if that search is still the one that is due.
    pub fn accept(&mut self, found: FoundRoute) -> bool {
        let is_current = self.due.as_ref().is_some_and(|due| Arc::ptr_eq(due, &found.due));
        if is_current {
            *self = found.route;
        }
        is_current
    }
}

/// A search for a stage's route, which may be run on any thread.
#[derive(Clone, Debug)]
pub struct RouteJob {
    board: Arc<Board>,
    due: Arc<()>,
}

/// What a [`RouteJob`] found, for [`Stage::accept_route`](super::Stage::accept_route).
#[derive(Clone, Debug)]
pub struct FoundRoute {
    route: Route,
    due: Arc<()>,
}

impl RouteJob {
    /// Searches, in time that grows with the board.
    pub fn run(self) -> FoundRoute {
        FoundRoute { route: Route::of(&self.board), due: self.due }
    }
}
