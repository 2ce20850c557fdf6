//! What every family of shapes can work out.

use crate::maze::{CellId, Place, Side, Slot};

/// The arithmetic of one family.
pub(in crate::maze) trait Lattice {
    /// The number of slots of a cell.
    fn degree(&self) -> u8;

    /// The coordinates of a cell that exists.
    fn place_of(&self, cell: CellId) -> Place;

    /// The cell at `place`, unless that is out of range or of another family.
    fn cell_at(&self, place: Place) -> Option<CellId>;

    /// Calls `link` for every side that has a cell beyond it, with that cell's view of the side.
    fn link_all(&self, link: impl FnMut(Side, Side));
}

/// The change in column and row through each slot of a square.
const SQUARE_STEPS: [[i32; 2]; 4] = [[0, -1], [1, 0], [0, 1], [-1, 0]];

/// The slots of a square, each with its step and the slot that leads back.
pub(super) fn square_ways() -> impl Iterator<Item = (Slot, [i32; 2], Slot)> {
    (0..4).map(|slot| (Slot(slot), SQUARE_STEPS[usize::from(slot)], Slot(slot ^ 2)))
}
