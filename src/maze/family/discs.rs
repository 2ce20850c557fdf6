//! Rings about a centre cell: one disc for a polar grid, two for a sphere.

use super::Lattice;
use crate::maze::{CellId, Place, Side, Slot};

/// The number of cells in the first ring, and so of the centre cell's slots.
const SPOKES: u32 = 6;

/// The number of cells in a ring. It doubles at rings 2, 4, 7, 14, 28 and so on, which keeps a
/// cell 0.9 to 1.8 times as wide as it is deep.
pub(crate) const fn ring_len(ring: u32) -> u32 {
    if ring == 0 { 1 } else { SPOKES << (ring + ring / 7).ilog2() }
}

/// The number of cells inside a ring, which is the id of its first. `ring` is at most 2¹⁵.
pub(in crate::maze) const fn ring_start(ring: u32) -> u32 {
    if ring == 0 {
        return 0;
    }
    let mut cells = 1 + SPOKES * (ring - 1);
    let mut doublings = 1;
    // Each doubling adds as many cells again to every ring from there on.
    while ring > first_ring_after(doublings) {
        cells += (SPOKES << (doublings - 1)) * (ring - first_ring_after(doublings));
        doublings += 1;
    }
    cells
}

const fn first_ring_after(doublings: u32) -> u32 {
    (7u32 << doublings).div_ceil(8)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::maze) struct Discs {
    pub count: u32,
    pub rings: u32,
}

impl Discs {
    /// The side of the rim at `sector`. A lone centre cell has one for each spoke.
    fn rim(&self, disc: u32, sector: u32) -> Side {
        let first = disc * ring_start(self.rings) + ring_start(self.rings - 1);
        match self.rings {
            1 => CellId(first).side(Slot(sector as u8)),
            _ => CellId(first + sector).side(Slot::OUTWARD),
        }
    }
}

impl Lattice for Discs {
    fn degree(&self) -> u8 {
        SPOKES as u8
    }

    fn place_of(&self, cell: CellId) -> Place {
        let per_disc = ring_start(self.rings);
        let (disc, within) = (cell.0 / per_disc, cell.0 % per_disc);
        // Rings come in runs of one length.
        let (mut ring, mut first) = (0, 0);
        for next in (0..).map(first_ring_after) {
            let beyond = first + (next - ring) * ring_len(ring);
            if within < beyond {
                break;
            }
            (ring, first) = (next, beyond);
        }
        let (offset, len) = (within - first, ring_len(ring));
        Place::Disc { disc, ring: ring + offset / len, sector: offset % len }
    }

    fn cell_at(&self, place: Place) -> Option<CellId> {
        let Place::Disc { disc, ring, sector } = place else { return None };
        (disc < self.count && ring < self.rings && sector < ring_len(ring))
            .then(|| CellId(disc * ring_start(self.rings) + ring_start(ring) + sector))
    }

    fn link_all(&self, mut link: impl FnMut(Side, Side)) {
        let mut join = |one, other| {
            link(one, other);
            link(other, one);
        };
        for centre in (0..self.count).map(|disc| disc * ring_start(self.rings)) {
            for ring in 1..self.rings {
                let (first, inner) = (centre + ring_start(ring), centre + ring_start(ring - 1));
                let len = ring_len(ring);
                let split = len / ring_len(ring - 1);
                let outward = if ring == 1 { 0 } else { Slot::OUTWARD.0 };
                for sector in 0..len {
                    let (cell, next) = (CellId(first + sector), CellId(first + (sector + 1) % len));
                    join(cell.side(Slot::CLOCKWISE), next.side(Slot::COUNTERCLOCKWISE));
                    let slot = Slot(outward + (sector % split) as u8);
                    join(cell.side(Slot::INWARD), CellId(inner + sector / split).side(slot));
                }
            }
        }
        if self.count == 2 {
            // Side by side, the two halves of a globe are mirror images.
            let len = ring_len(self.rings - 1).max(SPOKES);
            for sector in 0..len {
                join(self.rim(0, sector), self.rim(1, (len + len / 2 - 1 - sector) % len));
            }
        }
    }
}
