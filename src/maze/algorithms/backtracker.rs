//! Depth-first search on an explicit stack.

use super::{BuiltIn, Setting, fresh_ways::FreshWays};
use crate::maze::{Action, Algorithm, Carver, CellId, Share, Side, Site, Step};

/// Walks on while it can, and backs up when it cannot: long winding corridors, few dead ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Backtracker {
    /// The chance of going straight on where it can, before any other way is considered.
    pub straight: Share,
}

impl Backtracker {
    /// A backtracker with a liking for straight runs.
    pub const fn new(straight: Share) -> Self {
        Self { straight }
    }
}

impl BuiltIn for Backtracker {
    const NAME: &str = "backtracker";
    const SUMMARY: &str = "Long winding corridors with few dead ends";
    const DESCRIPTION: &str = "It tunnels into a random cell that it has not seen, and on from \
        there, keeping its way back on a stack. When it is walled in, it retraces its steps to \
        the last cell with a fresh neighbour and sets off again.";

    fn settings(&mut self) -> Vec<(&'static str, &mut dyn Setting)> {
        vec![("straight", &mut self.straight)]
    }
}

impl Algorithm for Backtracker {
    type Carver = BacktrackerRun;

    fn begin(&self, site: &mut Site) -> BacktrackerRun {
        let ways = FreshWays::new(site.topology());
        BacktrackerRun { straight: self.straight.get(), stack: Vec::new(), ways, ahead: None }
    }
}

#[derive(Clone, Debug)]
pub struct BacktrackerRun {
    straight: f64,
    stack: Vec<CellId>,
    ways: FreshWays,
    /// The side straight on, if the last step carved and straight runs are liked.
    ahead: Option<Side>,
}

impl Carver for BacktrackerRun {
    #[inline]
    fn step(&mut self, site: &mut Site) -> Option<Step> {
        let Some(&cell) = self.stack.last() else {
            let root = site.next_piece()?.root;
            self.stack.push(root);
            self.ways.note_visit(root, site.topology());
            return Some(site.visit(root));
        };
        let straight_on = self.ahead.take().filter(|&side| {
            let fresh = |far: Side| !site.maze().is_visited(far.cell);
            site.topology().across(side).is_some_and(fresh) && site.random().chance(self.straight)
        });
        let Some(side) = straight_on.or_else(|| self.ways.random_side(cell, site)) else {
            self.stack.pop();
            return Some(Step::new(
                self.stack.last().copied().unwrap_or(cell),
                Action::Backtracked,
            ));
        };
        if self.straight > 0.0 {
            self.ahead = site.topology().straight_on(side);
        }
        let step = site.carve(side);
        self.stack.push(step.cell);
        self.ways.note_visit(step.cell, site.topology());
        Some(step)
    }

    /// With no liking for straight runs, it runs on and backs up in loops of their own.
    fn advance(&mut self, site: &mut Site, limit: u64) -> u64 {
        let mut left = limit;
        while left > 0 {
            let Some(&(mut cell)) = self.stack.last().filter(|_| self.straight == 0.0) else {
                let Some(_) = self.step(site) else { break };
                left -= 1;
                continue;
            };
            while left > 0
                && let Some(side) = self.ways.random_side(cell, site)
                && let Some(beyond) = self.ways.across(side, site.topology())
            {
                cell = site.carve_onward(side, beyond);
                self.stack.push(cell);
                self.ways.note_visit(cell, site.topology());
                left -= 1;
            }
            if left > 0 {
                let behind = self.stack.iter().rev().skip(1).take(left as usize - 1);
                let steps = 1 + behind.take_while(|&&cell| self.ways.is_spent(cell)).count();
                self.stack.truncate(self.stack.len() - steps);
                left -= steps as u64;
            }
        }
        limit - left
    }

    fn frontier(&self) -> &[CellId] {
        &self.stack
    }
}
