//! Random walks over fresh cells, each starting from the first fresh cell beside the maze.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::BuiltIn;
use crate::maze::{Algorithm, Carver, CellId, Maze, Site, Step};

/// Walks until it is walled in, then hunts for a new place to start: long corridors, no stack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HuntAndKill;

impl BuiltIn for HuntAndKill {
    const NAME: &str = "hunt-and-kill";
    const SUMMARY: &str = "Winding corridors, laid down one walk at a time";
    const DESCRIPTION: &str = "It tunnels at random until it is walled in. Then it hunts, row \
        by row, for the first untouched cell that borders the maze, joins that on, and tunnels \
        from there.";
}

impl Algorithm for HuntAndKill {
    type Carver = HuntAndKillRun;

    fn begin(&self, _: &mut Site) -> HuntAndKillRun {
        HuntAndKillRun::default()
    }
}

#[derive(Clone, Debug, Default)]
pub struct HuntAndKillRun {
    walk: Vec<CellId>,
    /// Cells that were fresh when a walk beside them ended. Scanning instead would be quadratic.
    quarry: BinaryHeap<Reverse<CellId>>,
}

impl HuntAndKillRun {
    fn hunt(&mut self, site: &mut Site) -> Option<Step> {
        for cell in self.walk.drain(..) {
            let fresh = site.maze().unvisited_neighbours(cell);
            self.quarry.extend(fresh.map(|(_, next)| Reverse(next)));
        }
        let mut in_order = std::iter::from_fn(|| self.quarry.pop());
        match in_order.find(|cell| !site.maze().is_visited(cell.0)) {
            Some(Reverse(cell)) => {
                let side = site.random_side(cell, Maze::is_visited)?;
                Some(site.carve_inward(side))
            }
            None => site.next_piece().map(|piece| site.visit(piece.root)),
        }
    }
}

impl Carver for HuntAndKillRun {
    fn step(&mut self, site: &mut Site) -> Option<Step> {
        let step = match self.walk.last().and_then(|&cell| site.random_unvisited_side(cell)) {
            Some(side) => site.carve(side),
            None => self.hunt(site)?,
        };
        self.walk.push(step.cell);
        Some(step)
    }

    fn frontier(&self) -> &[CellId] {
        &self.walk
    }
}
