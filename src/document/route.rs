//! Keeps a stage's route in step with its edits, on this thread or another.

use std::sync::Arc;

use super::Stage;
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
}

/// A search for a stage's route, which may be run on any thread.
#[derive(Clone, Debug)]
pub struct RouteJob {
    board: Arc<Board>,
    due: Arc<()>,
}

/// What a [`RouteJob`] found, for [`Stage::accept_route`].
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

impl Stage {
    /// The shortest way from the start to a goal, both included, as it was last found.
    pub fn route(&self) -> Option<&[BlockId]> {
        self.route.blocks.as_deref()
    }

    /// Whether an edit may have moved the route since it was found.
    pub fn route_is_stale(&self) -> bool {
        self.route.due.is_some()
    }

    /// Finds the route again if it is stale.
    pub fn refresh_route(&mut self) {
        if let Some(job) = self.route_job() {
            self.accept_route(job.run());
        }
    }

    /// The search that [`Self::refresh_route`] would make, if the route is stale.
    pub fn route_job(&self) -> Option<RouteJob> {
        Some(RouteJob { due: self.route.due.clone()?, board: Arc::clone(&self.board) })
    }

    /// Takes the result of a search and returns true, unless an edit has come since it began.
    pub fn accept_route(&mut self, found: FoundRoute) -> bool {
        let is_current = self.route.due.as_ref().is_some_and(|due| Arc::ptr_eq(due, &found.due));
        if is_current {
            self.route = found.route;
            self.draw_route();
        }
        is_current
    }

    /// Whether the route is drawn on the finished maze.
    pub fn shows_route(&self) -> bool {
        self.view.solution.unwrap_or_else(|| self.theme.shows_route())
    }

    /// Shows or hides the route, whatever the theme says.
    pub fn set_solution(&mut self, shown: bool) {
        self.view.solution = Some(shown);
        self.draw_route();
    }

    /// Any moment but the finished one draws a route of its own, or none.
    pub(super) fn draw_route(&mut self) {
        if self.moment.is_finished() {
            let shown = self.route.blocks.clone().filter(|_| self.shows_route());
            self.overlay_mut().set_route(shown.as_deref().unwrap_or_default());
        }
    }
}
