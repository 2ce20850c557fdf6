//! Tilings in which a few cells repeat in columns and rows.

use super::{
    mesh::{Tiling, TilingError},
    point::{TilingPoint, mean, minus},
    weld::weld,
};
use crate::maze::Lists;

/// More than rounding can explain, as a share of a period.
const HAIR: f64 = 1e-6;

#[derive(Debug)]
pub(crate) struct Pattern {
    /// From one column to the next and from one row to the next, in block lengths.
    pub period: TilingPoint,
    /// The cells of one repeat, in shares of the period. Where a board ends, it leaves out those
    /// that are centred on the far edges of a repeat.
    pub cells: &'static [&'static [TilingPoint]],
}

impl Pattern {
    pub(super) fn cell_count(&self, size: [u32; 2], wraps: bool) -> u64 {
        let repeats =
            |cell: &&[TilingPoint]| repeats(cell, size, wraps).map(u64::from).iter().product();
        self.cells.iter().map(repeats).fold(0, u64::saturating_add)
    }

    /// Columns and rows of repeats, which lie on a torus if they wrap.
    pub(super) fn lay(&self, size: [u32; 2], wraps: bool) -> Result<Tiling, TilingError> {
        let corners = self.cells.concat();
        let repeat_of = |corner: TilingPoint| corner.map(|share| (share + HAIR).floor());
        let within: Vec<_> = corners.iter().map(|&it| minus(it, repeat_of(it))).collect();
        let (kinds, kind_of) = weld(&within, HAIR);

        // Corners reach one repeat past each edge at most.
        let [width, height] = size.map(|count| count as usize + 2);
        let mut numbers = vec![u32::MAX; width * height * kinds.len()];
        let mut points = Vec::new();
        let mut point_of = |corner: usize, place: [u32; 2]| {
            let [column, row] = [0, 1].map(|axis| {
                let at = place[axis] as i32 + repeat_of(corners[corner])[axis] as i32;
                if wraps { at.rem_euclid(size[axis] as i32) } else { at }
            });
            let (repeat, kind) =
                ((row + 1) as usize * width + (column + 1) as usize, kind_of[corner] as usize);
            let number = &mut numbers[repeat * kinds.len() + kind];
            if *number == u32::MAX {
                *number = points.len() as u32;
                let at = [f64::from(column) + kinds[kind][0], f64::from(row) + kinds[kind][1]];
                points.push([0, 1].map(|axis| at[axis] * self.period[axis]));
            }
            *number
        };

        let extents: Vec<_> = self.cells.iter().map(|cell| repeats(cell, size, wraps)).collect();
        let mut cells = Lists::default();
        for place in (0..size[1]).flat_map(|row| (0..size[0]).map(move |column| [column, row])) {
            let mut first = 0;
            for (cell, extent) in self.cells.iter().zip(&extents) {
                if place[0] < extent[0] && place[1] < extent[1] {
                    cells.push((first..first + cell.len()).map(|corner| point_of(corner, place)));
                }
                first += cell.len();
            }
        }
        let period = wraps.then(|| [0, 1].map(|axis| f64::from(size[axis]) * self.period[axis]));
        Tiling::of_points(points, cells, period)
    }
}

/// In how many columns and rows a cell appears.
fn repeats(cell: &[TilingPoint], size: [u32; 2], wraps: bool) -> [u32; 2] {
    let is_left_out = |axis: usize| !wraps && mean(cell)[axis] > 1.0 - HAIR;
    [0, 1].map(|axis| size[axis].saturating_sub(is_left_out(axis).into()))
}
