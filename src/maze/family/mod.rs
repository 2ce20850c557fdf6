//! What coordinates and slots mean on each family of shapes, within one level.

mod cube;
mod discs;
mod grid;
mod tile;

pub(super) use cube::Cube;
pub(crate) use discs::ring_len;
pub(super) use discs::{Discs, ring_start};
pub(super) use grid::Grid;
pub(super) use tile::Tile;

use super::{CellId, Place, Side, Slot};

/// The arithmetic of one family.
pub(super) trait Lattice {
    /// The number of slots of a cell.
    fn degree(&self) -> u8;

    /// The coordinates of a cell that exists.
    fn place_of(&self, cell: CellId) -> Place;

    /// The cell at `place`, unless that is out of range or of another family.
    fn cell_at(&self, place: Place) -> Option<CellId>;

    /// Calls `link` for every side that has a cell beyond it, with that cell's view of the side.
    fn link_all(&self, link: impl FnMut(Side, Side));
}

/// One of the families, with its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    Grid(Grid),
    Tile(Tile),
    Discs(Discs),
    Cube(Cube),
}

macro_rules! dispatch {
    ($family:expr, $lattice:ident => $call:expr) => {
        match $family {
            Family::Grid($lattice) => $call,
            Family::Tile($lattice) => $call,
            Family::Discs($lattice) => $call,
            Family::Cube($lattice) => $call,
        }
    };
}

impl Lattice for Family {
    fn degree(&self) -> u8 {
        dispatch!(self, lattice => lattice.degree())
    }

    fn place_of(&self, cell: CellId) -> Place {
        dispatch!(self, lattice => lattice.place_of(cell))
    }

    fn cell_at(&self, place: Place) -> Option<CellId> {
        dispatch!(self, lattice => lattice.cell_at(place))
    }

    fn link_all(&self, link: impl FnMut(Side, Side)) {
        dispatch!(self, lattice => lattice.link_all(link));
    }
}

impl Family {
    /// The slot straight on from `entrance`, the slot by which a cell was entered.
    pub fn ahead(&self, entrance: Slot) -> Slot {
        let degree = self.degree();
        match self {
            _ if entrance.0 >= degree => entrance,
            Self::Discs(_) => Slot(Slot::OUTWARD.0.saturating_sub(entrance.0)),
            _ => Slot((entrance.0 + degree / 2) % degree),
        }
    }
}

/// The change in column and row through each slot of a square.
const SQUARE_STEPS: [[i32; 2]; 4] = [[0, -1], [1, 0], [0, 1], [-1, 0]];

/// The slots of a square, each with its step and the slot that leads back.
fn square_ways() -> impl Iterator<Item = (Slot, [i32; 2], Slot)> {
    (0..4).map(|slot| (Slot(slot), SQUARE_STEPS[usize::from(slot)], Slot(slot ^ 2)))
}
