//! The six faces of a cube, with compass directions as they lie in its net:
//!
//! ```text
//!   0
//! 1 2 3 4
//!   5
//! ```

use super::{Lattice, square_ways};
use crate::maze::{CellId, Place, Side, Slot};

const N: Slot = Slot::NORTH;
const E: Slot = Slot::EAST;
const S: Slot = Slot::SOUTH;
const W: Slot = Slot::WEST;

/// For each edge of each face, the face and edge that it is folded against.
const SEAMS: [[(u32, Slot); 4]; 6] = [
    [(4, N), (3, N), (2, N), (1, N)],
    [(0, W), (2, W), (5, W), (4, E)],
    [(0, S), (3, W), (5, N), (1, E)],
    [(0, E), (4, W), (5, E), (2, E)],
    [(0, N), (1, W), (5, S), (3, E)],
    [(2, S), (3, S), (4, S), (1, S)],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::maze) struct Faces {
    /// Cells along an edge.
    pub edge: u32,
}

impl Faces {
    fn cell(&self, face: u32, column: u32, row: u32) -> CellId {
        CellId((face * self.edge + row) * self.edge + column)
    }

    /// The side that lies `offset` cells along an edge of a face, going clockwise.
    fn on_edge(&self, face: u32, edge: Slot, offset: u32) -> Side {
        let last = self.edge - 1;
        let (column, row) = match edge {
            N => (offset, 0),
            E => (last, offset),
            S => (last - offset, last),
            _ => (0, last - offset),
        };
        self.cell(face, column, row).side(edge)
    }
}

impl Lattice for Faces {
    fn degree(&self) -> u8 {
        4
    }

    fn place_of(&self, cell: CellId) -> Place {
        let (line, column) = (cell.0 / self.edge, cell.0 % self.edge);
        Place::Face { face: line / self.edge, column, row: line % self.edge }
    }

    fn cell_at(&self, place: Place) -> Option<CellId> {
        let Place::Face { face, column, row } = place else { return None };
        (face < 6 && column.max(row) < self.edge).then(|| self.cell(face, column, row))
    }

    fn link_all(&self, mut link: impl FnMut(Side, Side)) {
        for (face, seams) in (0..).zip(SEAMS) {
            for (column, row) in (0..self.edge.pow(2)).map(|i| (i % self.edge, i / self.edge)) {
                for (slot, [dx, dy], back) in square_ways() {
                    let (x, y) = (column.wrapping_add_signed(dx), row.wrapping_add_signed(dy));
                    if x.max(y) < self.edge {
                        let cell = self.cell(face, column, row);
                        link(cell.side(slot), self.cell(face, x, y).side(back));
                    }
                }
            }
            for (edge, (other_face, other_edge)) in (0..).map(Slot).zip(seams) {
                // Clockwise on one face is counterclockwise on the next.
                for offset in 0..self.edge {
                    let beyond = self.on_edge(other_face, other_edge, self.edge - 1 - offset);
                    link(self.on_edge(face, edge, offset), beyond);
                }
            }
        }
    }
}
