//! Sorting faces into bands, so that each thread sees only its own.

use rayon::prelude::*;

use super::pane::{HEIGHT, overlap};
use crate::scene::{Area, Face};

/// Faces that one thread sorts at a time.
const BATCH: usize = 4096;

/// A face, and the wanted pixels that it may touch.
#[derive(Clone, Copy)]
pub(super) struct Placed<'a> {
    pub face: &'a Face,
    pub bounds: Area,
}

/// The faces of each band of an area.
pub(super) struct Bands<'a> {
    area: Area,
    /// For each batch of faces, a list for each band.
    batches: Vec<Vec<Vec<Placed<'a>>>>,
}

/// The wanted rows of one row of panes.
#[derive(Clone, Copy)]
pub(super) struct Band<'a> {
    pub area: Area,
    index: usize,
    bands: &'a Bands<'a>,
}

impl<'a> Bands<'a> {
    pub fn new(faces: &'a [Face], area: Area) -> Self {
        let first = area.top / HEIGHT;
        let sort = |batch: &'a [Face]| {
            let mut lists = vec![Vec::new(); (area.bottom.div_ceil(HEIGHT) - first) as usize];
            for face in batch {
                let Some(bounds) = bounds_within(face, area) else { continue };
                for band in bounds.top / HEIGHT..bounds.bottom.div_ceil(HEIGHT) {
                    lists[(band - first) as usize].push(Placed { face, bounds });
                }
            }
            lists
        };
        Self { area, batches: faces.par_chunks(BATCH).map(sort).collect() }
    }

    /// From top to bottom.
    pub fn iter(&self) -> impl Iterator<Item = Band<'_>> {
        let rows = self.area.top / HEIGHT..self.area.bottom.div_ceil(HEIGHT);
        rows.enumerate().map(|(index, row)| {
            let whole = Area { top: row * HEIGHT, bottom: (row + 1) * HEIGHT, ..self.area };
            Band { area: overlap(whole, self.area), index, bands: self }
        })
    }
}

impl<'a> Band<'a> {
    /// The top row of its panes.
    pub fn top(self) -> u32 {
        self.area.top / HEIGHT * HEIGHT
    }

    /// Back to front.
    pub fn faces(self) -> impl DoubleEndedIterator<Item = Placed<'a>> {
        self.bands.batches.iter().flat_map(move |lists| &lists[self.index]).copied()
    }
}

/// The pixels of `area` that the face may touch, unless it has no area or is not finite.
fn bounds_within(face: &Face, area: Area) -> Option<Area> {
    let (&first, rest) = face.corners().split_first()?;
    let (mut low, mut high) = (first, first);
    let (mut twice_area, mut previous) = (0.0, [0.0; 2]);
    for corner in rest {
        // Plain comparisons, which are faster than `f32::min`: a NaN shows in the area.
        low = [0, 1].map(|i| if corner[i] < low[i] { corner[i] } else { low[i] });
        high = [0, 1].map(|i| if corner[i] > high[i] { corner[i] } else { high[i] });
        let spoke = [0, 1].map(|i| f64::from(corner[i]) - f64::from(first[i]));
        twice_area += previous[0] * spoke[1] - previous[1] * spoke[0];
        previous = spoke;
    }
    let bounds = Area {
        left: low[0] as u32,
        top: low[1] as u32,
        right: (high[0] + 1.0) as u32,
        bottom: (high[1] + 1.0) as u32,
    };
    let bounds = overlap(bounds, area);
    (twice_area != 0.0 && twice_area.is_finite() && !bounds.is_empty()).then_some(bounds)
}
