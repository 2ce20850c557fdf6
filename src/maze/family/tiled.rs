//! The cells of a tiling, which go by their numbers.

use std::sync::Arc;

use super::Lattice;
use crate::maze::{CellId, Place, Shape, Side, Tiling};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::maze) struct Tiled {
    pub shape: Shape,
    pub columns: u32,
    pub rows: u32,
    pub tiling: Arc<Tiling>,
    degree: u8,
}

impl Tiled {
    pub fn new(shape: Shape, columns: u32, rows: u32, tiling: Arc<Tiling>) -> Self {
        let corners = (0..tiling.cell_count() as u32).map(|cell| tiling.round(CellId(cell)).len());
        let degree = corners.max().unwrap_or(0) as u8;
        Self { shape, columns, rows, tiling, degree }
    }
}

impl Lattice for Tiled {
    fn degree(&self) -> u8 {
        self.degree
    }

    fn place_of(&self, cell: CellId) -> Place {
        Place::Polygon { index: cell.0 }
    }

    fn cell_at(&self, place: Place) -> Option<CellId> {
        let Place::Polygon { index } = place else { return None };
        ((index as usize) < self.tiling.cell_count()).then_some(CellId(index))
    }

    fn link_all(&self, mut link: impl FnMut(Side, Side)) {
        let tiling = &*self.tiling;
        for spoke in 0..tiling.spoke_count() as u32 {
            if let Some((side, beyond)) = tiling.side(spoke).zip(tiling.side(tiling.back(spoke))) {
                link(side, beyond);
            }
        }
    }
}
