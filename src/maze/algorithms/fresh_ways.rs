//! Which sides of each visited cell lead to unvisited ones.

use super::sweep::obstacle;
use crate::maze::{CellId, Side, Site, Slot, Topology, passages::FIRST_SLOTS};

/// Kept up at each visit, so that coming back to a cell reads one byte, and not its links and all
/// its neighbours.
#[derive(Clone, Debug)]
pub struct FreshWays {
    /// For each cell, a bit for each slot that leads to a visited cell or nowhere. Empty where
    /// cells have too many slots.
    spent: Vec<u8>,
    /// A bit for each slot.
    all: u8,
    /// On a plain rectangle, what each slot adds to an id. Links are then never read: they are
    /// sixteen times as large, and waiting for them is most of a large run.
    strides: Option<[u32; 4]>,
}

impl FreshWays {
    pub fn new(topology: &Topology) -> Self {
        let count = if topology.degree() <= FIRST_SLOTS { topology.id_count() } else { 0 };
        let (mut spent, columns) = (vec![0; count], topology.columns());
        let strides = [columns.wrapping_neg(), 1, columns, u32::MAX];
        let strides = obstacle(topology).is_none().then_some(strides);
        if strides.is_some() {
            let width = columns as usize;
            spent[..width].iter_mut().for_each(|ways| *ways |= 1 << Slot::NORTH.0);
            spent[count - width..].iter_mut().for_each(|ways| *ways |= 1 << Slot::SOUTH.0);
            for row in spent.chunks_mut(width) {
                row[0] |= 1 << Slot::WEST.0;
                row[width - 1] |= 1 << Slot::EAST.0;
            }
        }
        Self { spent, all: (1 << topology.degree().min(FIRST_SLOTS)) - 1, strides }
    }

    /// As [`Topology::across`], for a side that is fresh.
    #[inline(always)]
    pub fn across(&self, side @ Side { cell, slot }: Side, topology: &Topology) -> Option<Side> {
        let Some(strides) = &self.strides else { return topology.across(side) };
        Some(CellId(cell.0.wrapping_add(strides[usize::from(slot.0 & 3)])).side(Slot(slot.0 ^ 2)))
    }

    #[inline(always)]
    pub fn note_visit(&mut self, cell: CellId, topology: &Topology) {
        if let Some(strides) = self.strides {
            // Past the end of a row lies a side that is spent already.
            for (slot, stride) in strides.into_iter().enumerate() {
                if let Some(ways) = self.spent.get_mut(cell.0.wrapping_add(stride) as usize) {
                    *ways |= 1 << (slot ^ 2);
                }
            }
        } else if !self.spent.is_empty() {
            topology.each_link(cell, |near, far| {
                let Side { cell, slot } = far.unwrap_or(near);
                self.spent[cell.index()] |= 1 << slot.0;
            });
        }
    }

    /// Whether a visited cell is known to have no fresh way.
    #[inline(always)]
    pub fn is_spent(&self, cell: CellId) -> bool {
        self.spent.get(cell.index()) == Some(&self.all)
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
