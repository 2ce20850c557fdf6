//! Loop-erased random walks.

use super::{BuiltIn, random_walk};
use crate::maze::{Action, Algorithm, Carver, CellId, Side, Site, Slot, Step, Topology};

/// Adds random walks with their loops erased. Every possible maze is equally likely.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wilson;

impl BuiltIn for Wilson {
    const NAME: &str = "wilson";
    const SUMMARY: &str = "Unbiased: random walks with their loops erased";
    const DESCRIPTION: &str = "It sets out from an untouched cell and wanders until it meets \
        the maze, rubbing out each loop that it makes on the way. What is left of the walk is \
        carved. It starts slowly and ends fast, and every possible maze is equally likely.";
}

impl Algorithm for Wilson {
    type Carver = WilsonRun;

    fn begin(&self, site: &mut Site) -> WilsonRun {
        let positions = vec![0; site.topology().id_count()];
        WilsonRun { walk: Vec::new(), exits: Vec::new(), positions, next_start: 0 }
    }

    fn expected_steps(&self, topology: &Topology) -> f64 {
        2.0 * topology.cell_count() as f64 + 0.5 * random_walk::round_trip(topology)
    }
}

#[derive(Clone, Debug)]
pub struct WilsonRun {
    walk: Vec<CellId>,
    /// The slot by which the walk left each of its cells. The last has one once it meets the maze.
    exits: Vec<Slot>,
    /// A cell's index in `walk`, which holds only if the walk has the cell there.
    positions: Vec<u32>,
    next_start: u32,
}

impl WilsonRun {
    fn set_out(&mut self, site: &mut Site) -> Option<Step> {
        if let Some(piece) = site.next_piece() {
            return Some(site.visit(piece.root));
        }
        let mut ids = (self.next_start..site.topology().id_count() as u32).map(CellId);
        let start = ids.find(|&id| site.topology().contains(id) && !site.maze().is_visited(id))?;
        self.next_start = start.0;
        Some(self.walk_to(start))
    }

    fn walk_to(&mut self, cell: CellId) -> Step {
        let position = self.positions[cell.index()] as usize;
        if self.walk.get(position) == Some(&cell) {
            self.walk.truncate(position + 1);
            self.exits.truncate(position);
            return Step::new(cell, Action::Backtracked);
        }
        self.positions[cell.index()] = self.walk.len() as u32;
        self.walk.push(cell);
        Step::new(cell, Action::Walked)
    }
}

impl Carver for WilsonRun {
    fn step(&mut self, site: &mut Site) -> Option<Step> {
        let Some(&cell) = self.walk.last() else { return self.set_out(site) };
        if self.exits.len() < self.walk.len() {
            let (side, beyond) = random_walk::wander(site, cell);
            self.exits.push(side.slot);
            if !site.maze().is_visited(beyond.cell) {
                return Some(self.walk_to(beyond.cell));
            }
        }
        Some(site.carve_inward(Side { cell: self.walk.pop()?, slot: self.exits.pop()? }))
    }

    fn frontier(&self) -> &[CellId] {
        &self.walk
    }
}
