//! The names of the ways to search for a route.

use crate::maze::named_choices;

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
