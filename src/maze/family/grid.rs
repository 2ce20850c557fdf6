//! Columns and rows of squares, hexagons or triangles, perhaps wrapped.

use super::{Lattice, square_ways};
use crate::maze::{CellId, Place, Shape, Side, Slot, Wrap};

/// The change in column and row through each slot of a hexagon, in even and in odd rows.
const HEX_STEPS: [[[i32; 2]; 6]; 2] = [
    [[1, 0], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1]],
    [[1, 0], [1, 1], [0, 1], [-1, 0], [0, -1], [1, -1]],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::maze) struct GridFamily {
    pub shape: Shape,
    pub columns: u32,
    pub rows: u32,
    pub wrap: Option<Wrap>,
}

impl GridFamily {
    /// What the size must be for the cells to meet properly at the seams, if it is not.
    pub fn seam_fault(&self) -> Option<&'static str> {
        let wrap = self.wrap?;
        let (odd_columns, odd_rows) = (self.columns % 2 == 1, self.rows % 2 == 1);
        match (self.shape, wrap) {
            (Shape::Hex, Wrap::Torus) if odd_rows => Some("an even number of rows"),
            (Shape::Hex, Wrap::Mobius) if !odd_rows => Some("an odd number of rows"),
            (Shape::Triangle, Wrap::Cylinder) if odd_columns => Some("an even number of columns"),
            (Shape::Triangle, Wrap::Mobius) if odd_columns != odd_rows => {
                Some("columns and rows that are both even or both odd")
            }
            (Shape::Triangle, Wrap::Torus | Wrap::Klein) if odd_columns || odd_rows => {
                Some("even numbers of columns and rows")
            }
            _ => None,
        }
    }

    /// The side `back` of the cell at (x, y), which may lie one step beyond the edge.
    #[inline]
    fn side_at(&self, x: i32, y: i32, back: Slot) -> Option<Side> {
        if (x as u32) < self.columns && (y as u32) < self.rows {
            return Some(CellId(y as u32 * self.columns + x as u32).side(back));
        }
        self.beyond_seam(x, y, back)
    }

    #[cold]
    fn beyond_seam(&self, x: i32, y: i32, mut back: Slot) -> Option<Side> {
        let wrap = self.wrap?;
        let (columns, rows) = (self.columns as i32, self.rows as i32);
        if !(0..rows).contains(&y) && !wrap.joins_north_and_south() {
            return None;
        }
        let mut row = y.rem_euclid(rows);
        if !(0..columns).contains(&x) && wrap.twists() {
            row = rows - 1 - row;
            if self.shape == Shape::Hex {
                back = Slot((6 - back.0) % 6);
            }
        }
        Some(CellId((row * columns + x.rem_euclid(columns)) as u32).side(back))
    }
}

impl Lattice for GridFamily {
    fn degree(&self) -> u8 {
        if self.shape == Shape::Hex { 6 } else { 4 }
    }

    fn place_of(&self, cell: CellId) -> Place {
        Place::Grid { column: cell.0 % self.columns, row: cell.0 / self.columns }
    }

    fn cell_at(&self, place: Place) -> Option<CellId> {
        let Place::Grid { column, row } = place else { return None };
        (column < self.columns && row < self.rows).then(|| CellId(row * self.columns + column))
    }

    fn link_all(&self, mut link: impl FnMut(Side, Side)) {
        for y in 0..self.rows as i32 {
            for x in 0..self.columns as i32 {
                let cell = CellId(y as u32 * self.columns + x as u32);
                let mut go = |(slot, [dx, dy], back): (Slot, [i32; 2], Slot)| {
                    if let Some(beyond) = self.side_at(x + dx, y + dy, back) {
                        link(cell.side(slot), beyond);
                    }
                };
                match self.shape {
                    Shape::Hex => (0..)
                        .zip(HEX_STEPS[y as usize % 2])
                        .for_each(|(slot, step)| go((Slot(slot), step, Slot((slot + 3) % 6)))),
                    Shape::Triangle => {
                        let apex = if (x + y) % 2 == 0 { Slot::NORTH } else { Slot::SOUTH };
                        square_ways().filter(|way| way.0 != apex).for_each(go);
                    }
                    _ => square_ways().for_each(go),
                }
            }
        }
    }
}
