//! One row at a time, remembering only which of its cells are joined.

use super::{BuiltIn, sweep::require_rectangle};
use crate::maze::{Algorithm, Carver, CellId, Refusal, Site, Slot, Step, Topology};

const SIDEWAYS_CHANCE: f64 = 0.6;
const DOWNWARD_CHANCE: f64 = 0.4;

/// Carves row by row, with state for one row only. It needs a plain rectangle of squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Eller;

impl BuiltIn for Eller {
    const NAME: &str = "eller";
    const SUMMARY: &str = "Row by row, remembering only the current one";
    const DESCRIPTION: &str = "It joins some neighbours along a row, never two that are joined \
        already, and then carves into the next row at least once from each group. In the last \
        row it joins all the groups that are left.";
}

impl Algorithm for Eller {
    type Carver = EllerRun;

    fn check(&self, topology: &Topology) -> Result<(), Refusal> {
        require_rectangle(Self::NAME, topology)
    }

    fn begin(&self, site: &mut Site) -> EllerRun {
        let alone: Vec<_> = (0..site.topology().columns() as usize).collect();
        let row = (0..site.topology().columns()).map(CellId).collect();
        EllerRun { row, before: alone.clone(), after: alone, column: 0, descending: false }
    }

    fn expected_steps(&self, topology: &Topology) -> f64 {
        topology.cell_count() as f64
    }
}

/// Each group of joined columns is a ring, linked in order. Groups never interleave, so two
/// neighbours share one exactly when one follows the other, and every operation is O(1).
#[derive(Clone, Debug)]
pub struct EllerRun {
    row: Vec<CellId>,
    before: Vec<usize>,
    after: Vec<usize>,
    column: usize,
    descending: bool,
}

impl EllerRun {
    fn link(&mut self, first: usize, second: usize) {
        (self.after[first], self.before[second]) = (second, first);
    }

    fn joins_eastward(&mut self, x: usize, must: bool, site: &mut Site) -> bool {
        let apart = x + 1 < self.row.len() && self.after[x] != x + 1;
        let joins = apart && (must || site.random().chance(SIDEWAYS_CHANCE));
        if joins {
            self.link(self.before[x + 1], self.after[x]);
            self.link(x, x + 1);
        }
        joins
    }

    fn descends(&mut self, x: usize, site: &mut Site) -> bool {
        let descends = self.after[x] == x || site.random().chance(DOWNWARD_CHANCE);
        if !descends {
            self.link(self.before[x], self.after[x]);
            self.link(x, x);
        }
        descends
    }
}

impl Carver for EllerRun {
    fn step(&mut self, site: &mut Site) -> Option<Step> {
        if site.maze().visited_count() == 0 {
            return Some(site.visit(self.row[0]));
        }
        let columns = self.row.len();
        loop {
            let last_row = self.row[0].index() + columns == site.topology().id_count();
            if self.column == columns {
                if last_row {
                    return None;
                }
                if self.descending {
                    self.row.iter_mut().for_each(|cell| cell.0 += columns as u32);
                }
                (self.column, self.descending) = (0, !self.descending);
                continue;
            }
            let x = self.column;
            self.column += 1;
            if self.descending && self.descends(x, site) {
                return Some(site.carve(self.row[x].side(Slot::SOUTH)));
            }
            if !self.descending && self.joins_eastward(x, last_row, site) {
                return Some(site.carve(self.row[x].side(Slot::EAST)));
            }
        }
    }

    fn frontier(&self) -> &[CellId] {
        &self.row
    }
}
