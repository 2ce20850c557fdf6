//! One random walk, which carves its first way into each cell.

use super::{BuiltIn, random_walk};
use crate::maze::{Action, Algorithm, Carver, CellId, Maze, Site, Step, Topology};

/// Wanders until it has seen every cell. Every possible maze is equally likely.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AldousBroder;

impl BuiltIn for AldousBroder {
    const NAME: &str = "aldous-broder";
    const SUMMARY: &str = "Unbiased: one aimless walk over every cell";
    const DESCRIPTION: &str = "It wanders with no plan at all, through walls if need be, and \
        carves only when it steps into a cell for the first time. It starts fast and ends \
        slowly, and every possible maze is equally likely.";
}

impl Algorithm for AldousBroder {
    type Carver = AldousBroderRun;

    fn begin(&self, _: &mut Site) -> AldousBroderRun {
        AldousBroderRun { cell: CellId(0), unvisited: 0 }
    }

    fn expected_steps(&self, topology: &Topology) -> f64 {
        random_walk::cover_time(topology)
    }
}

#[derive(Clone, Debug)]
pub struct AldousBroderRun {
    cell: CellId,
    /// In the piece that it is walking.
    unvisited: usize,
}

impl Carver for AldousBroderRun {
    #[inline]
    fn step(&mut self, site: &mut Site) -> Option<Step> {
        if self.unvisited == 0 {
            let piece = site.next_piece()?;
            (self.cell, self.unvisited) = (piece.root, piece.size - 1);
            return Some(site.visit(piece.root));
        }
        let (side, beyond) = random_walk::wander(site, self.cell);
        self.cell = beyond.cell;
        if site.maze().is_visited(self.cell) {
            return Some(Step::new(self.cell, Action::Walked));
        }
        self.unvisited -= 1;
        Some(site.carve(side))
    }

    fn progress(&self, maze: &Maze) -> f64 {
        random_walk::cover_progress(maze)
    }
}
