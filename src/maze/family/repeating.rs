//! Squares on a torus that repeats along the diagonals.
//!
//! The cell at (x, y) is numbered by u = x − y and v = x + y, each taken modulo its period. The
//! two always have the same parity, so a line of equal v holds a cell at every second u.

use super::{Lattice, square_ways};
use crate::maze::{CellId, Place, Side};

/// Repeats every (`across`, −`across`) and (`along`, `along`) cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::maze) struct Repeating {
    pub across: u32,
    pub along: u32,
}

impl Repeating {
    fn cell(&self, x: i64, y: i64) -> CellId {
        let u = (x - y).rem_euclid(2 * i64::from(self.across)) as u32;
        let v = (x + y).rem_euclid(2 * i64::from(self.along)) as u32;
        CellId(v * self.across + u / 2)
    }

    fn position(&self, cell: CellId) -> [i32; 2] {
        let v = (cell.0 / self.across) as i32;
        let u = (cell.0 % self.across) as i32 * 2 + v % 2;
        [(v + u) / 2, (v - u) / 2]
    }
}

impl Lattice for Repeating {
    fn degree(&self) -> u8 {
        4
    }

    fn place_of(&self, cell: CellId) -> Place {
        let [x, y] = self.position(cell);
        Place::Plane { x, y }
    }

    fn cell_at(&self, place: Place) -> Option<CellId> {
        let Place::Plane { x, y } = place else { return None };
        Some(self.cell(x.into(), y.into()))
    }

    fn link_all(&self, mut link: impl FnMut(Side, Side)) {
        for cell in (0..2 * self.across * self.along).map(CellId) {
            let [x, y] = self.position(cell);
            for (slot, [dx, dy], back) in square_ways() {
                link(cell.side(slot), self.cell((x + dx).into(), (y + dy).into()).side(back));
            }
        }
    }
}
