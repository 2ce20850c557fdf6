//! Which sides of each visited cell lead to unvisited ones.

use crate::maze::{CellId, Side, Site, Topology, passages::FIRST_SLOTS};

/// Kept up at each visit, so that coming back to a cell reads one byte, and not its links and all
/// its neighbours.
#[derive(Clone, Debug)]
pub struct FreshWays {
    /// For each cell, a bit for each slot that leads to a visited cell or nowhere. Empty where
    /// cells have too many slots.
    spent: Vec<u8>,
    /// A bit for each slot.
    all: u8,
}

impl FreshWays {
    pub fn new(topology: &Topology) -> Self {
        let count = if topology.degree() <= FIRST_SLOTS { topology.id_count() } else { 0 };
        Self { spent: vec![0; count], all: (1 << topology.degree().min(FIRST_SLOTS)) - 1 }
    }

    #[inline(always)]
    pub fn note_visit(&mut self, cell: CellId, topology: &Topology) {
        if !self.spent.is_empty() {
            topology.each_link(cell, |near, far| {
                let Side { cell, slot } = far.unwrap_or(near);
                self.spent[cell.index()] |= 1 << slot.0;
            });
        }
    }

    /// The very side that [`Site::random_unvisited_side`] would draw.
    #[inline(always)]
    pub fn random_side(&self, cell: CellId, site: &mut Site) -> Option<Side> {
        match self.spent.get(cell.index()) {
            Some(spent) => site.random_side_of(cell, self.all & !spent),
            None => site.random_unvisited_side(cell),
        }
    }
}
