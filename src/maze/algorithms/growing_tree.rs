//! Grows from a list of active cells. Which one it picks decides the texture.

use super::{BuiltIn, Setting};
use crate::maze::{Action, Algorithm, Carver, CellId, Site, Step, named_choices};

/// Keeps a list of cells that may have fresh neighbours, and grows from one of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GrowingTree {
    /// Which cell of the list it grows from.
    pub pick: Pick,
}

/// Which cell a [`GrowingTree`] grows from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pick {
    /// The newest or a random one, by the toss of a coin.
    #[default]
    Mixed,
    /// The newest, which winds like the backtracker.
    Newest,
    /// The oldest, which fans out in straight lines.
    Oldest,
    /// A random one, which branches like Prim's algorithm.
    Random,
}

named_choices!(Pick, "pick", {
    Mixed => "mixed",
    Newest => "newest",
    Oldest => "oldest",
    Random => "random",
});

impl GrowingTree {
    /// A tree that grows from the cell that `pick` chooses.
    pub const fn new(pick: Pick) -> Self {
        Self { pick }
    }
}

impl BuiltIn for GrowingTree {
    const NAME: &str = "growing-tree";
    const SUMMARY: &str = "From winding to bushy, by which cell it grows from";
    const DESCRIPTION: &str = "It keeps a list of living cells, picks one, and tunnels from it \
        into a fresh neighbour, which joins the list. A cell with no fresh neighbour is struck \
        off. Picking the newest makes corridors; picking at random makes bushes.";

    fn settings(&mut self) -> Vec<(&'static str, &mut dyn Setting)> {
        vec![("pick", &mut self.pick)]
    }
}

impl Algorithm for GrowingTree {
    type Carver = GrowingTreeRun;

    fn begin(&self, _: &mut Site) -> GrowingTreeRun {
        GrowingTreeRun { pick: self.pick, cells: Vec::new(), oldest: 0 }
    }
}

#[derive(Clone, Debug)]
pub struct GrowingTreeRun {
    pick: Pick,
    /// Active from index `oldest` on.
    cells: Vec<CellId>,
    oldest: usize,
}

impl GrowingTreeRun {
    fn strike_off(&mut self, index: usize) {
        if index + 1 == self.cells.len() {
            self.cells.pop();
        } else {
            // The oldest fills the gap, which takes constant time and keeps the newest last.
            self.cells[index] = self.cells[self.oldest];
            self.oldest += 1;
        }
        if self.oldest * 2 > self.cells.len() {
            self.cells.drain(..std::mem::take(&mut self.oldest));
        }
    }
}

impl Carver for GrowingTreeRun {
    fn step(&mut self, site: &mut Site) -> Option<Step> {
        let active = self.frontier().len();
        if active == 0 {
            let root = site.next_piece()?.root;
            self.cells.push(root);
            return Some(site.visit(root));
        }
        let index = match self.pick {
            Pick::Oldest => self.oldest,
            Pick::Newest => self.cells.len() - 1,
            Pick::Mixed if site.random().chance(0.5) => self.cells.len() - 1,
            Pick::Mixed | Pick::Random => self.oldest + site.random().below(active),
        };
        let cell = self.cells[index];
        let Some(side) = site.random_unvisited_side(cell) else {
            self.strike_off(index);
            return Some(Step::new(cell, Action::Backtracked));
        };
        let step = site.carve(side);
        self.cells.push(step.cell);
        Some(step)
    }

    fn frontier(&self) -> &[CellId] {
        &self.cells[self.oldest..]
    }
}
