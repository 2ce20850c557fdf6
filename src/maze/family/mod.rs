//! What coordinates and slots mean on each family of shapes, within one level.

mod cube;
mod discs;
mod grid;
mod lattice;
mod repeating;
mod tiled;

pub(super) use cube::Faces;
pub(crate) use discs::ring_len;
pub(super) use discs::{Discs, ring_start};
pub(super) use grid::GridFamily;
pub(super) use lattice::Lattice;
use lattice::square_ways;
pub(super) use repeating::Repeating;
pub(super) use tiled::Tiled;

use super::{CellId, Place, Side, Slot};

/// One of the families, with its size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Family {
    Grid(GridFamily),
    Repeating(Repeating),
    Discs(Discs),
    Faces(Faces),
    Tiled(Tiled),
}

macro_rules! dispatch {
    ($family:expr, $lattice:ident => $call:expr) => {
        match $family {
            Family::Grid($lattice) => $call,
            Family::Repeating($lattice) => $call,
            Family::Discs($lattice) => $call,
            Family::Faces($lattice) => $call,
            Family::Tiled($lattice) => $call,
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
    /// The slot straight on from the side by which a cell was entered.
    pub fn ahead(&self, Side { cell, slot: entrance }: Side) -> Slot {
        let degree = match self {
            Self::Tiled(Tiled { tiling, .. }) => {
                tiling.round(CellId(cell.0 % tiling.cell_count() as u32)).len() as u8
            }
            _ => self.degree(),
        };
        match self {
            _ if entrance.0 >= degree => entrance,
            Self::Discs(_) => Slot(Slot::OUTWARD.0.saturating_sub(entrance.0)),
            _ => Slot((entrance.0 + degree / 2) % degree),
        }
    }
}
