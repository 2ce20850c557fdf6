//! The rows that one thread draws at a time, and the faces that meet them.

use rayon::prelude::*;

use super::pane::{self, Pane};
use crate::scene::{Area, Face, Frame};

/// Pixels in a column of a band.
pub(super) const HEIGHT: u32 = 4 * pane::HEIGHT;

/// Sums the light of the samples in each pixel.
pub(super) trait Filler {
    /// Fills `pane` with each piece of the band in turn, and hands it to `finish`. The faces come
    /// back to front.
    fn fill(&mut self, band: Area, faces: &[Placed<'_>], pane: &mut Pane, finish: Sink<'_>);
}

/// Takes a filled pane.
pub(super) type Sink<'a> = &'a mut dyn FnMut(&mut Pane);

/// The pixels that a face may touch, kept small because every band reads them all.
#[derive(Clone, Copy, Default)]
pub(super) struct Bounds([u16; 4]);

impl Bounds {
    /// For each face, within the area. They are empty for a face with no area or not finite.
    pub fn of_faces(frame: &Frame, area: Area) -> Vec<Self> {
        let area = area.intersection(frame.size.area());
        frame.faces.par_iter().with_min_len(2048).map(|face| Self::new(face, area)).collect()
    }

    fn new(face: &Face, within: Area) -> Self {
        let ring = ring(face);
        let (mut low, mut high) = (ring[0], ring[0]);
        let (mut twice_area, mut previous) = (0.0, [0.0; 2]);
        for corner in &ring[1..face.corners().len().max(4)] {
            // Plain comparisons, which are faster than `f32::min`: a NaN shows in the area.
            low = [0, 1].map(|i| if corner[i] < low[i] { corner[i] } else { low[i] });
            high = [0, 1].map(|i| if corner[i] > high[i] { corner[i] } else { high[i] });
            let spoke = [0, 1].map(|i| f64::from(corner[i]) - f64::from(ring[0][i]));
            twice_area += previous[0] * spoke[1] - previous[1] * spoke[0];
            previous = spoke;
        }
        let ([left, top], [right, bottom]) =
            (low.map(|x| x as u32), high.map(|x| (x + 1.0) as u32));
        let area = Area { left, top, right, bottom }.intersection(within);
        match twice_area != 0.0 && twice_area.is_finite() && !area.is_empty() {
            true => Self([area.left, area.top, area.right, area.bottom].map(|side| side as u16)),
            false => Self::default(),
        }
    }

    fn area(self) -> Area {
        let [left, top, right, bottom] = self.0.map(u32::from);
        Area { left, top, right, bottom }
    }
}

/// A face, and the pixels of a band that it may touch.
#[derive(Clone, Copy)]
pub(super) struct Placed<'a> {
    pub face: &'a Face,
    pub bounds: Area,
}

/// Replaces `placed` by the faces that meet the area of a band, back to front.
pub(super) fn gather<'a>(
    faces: &'a [Face],
    bounds: &[Bounds],
    band: Area,
    placed: &mut Vec<Placed<'a>>,
) {
    const BATCH: usize = 32;
    let [top, bottom] = [band.top, band.bottom].map(|y| y.min(u16::MAX.into()) as u16);
    let meets = |Bounds(sides): &Bounds| (sides[1] < bottom) & (sides[3] > top);
    placed.clear();
    for (faces, bounds) in faces.chunks(BATCH).zip(bounds.chunks(BATCH)) {
        // Without an early exit, the compiler tests a whole batch in a few instructions.
        if bounds.iter().fold(false, |any, bounds| any | meets(bounds)) {
            let met = faces.iter().zip(bounds).filter(|(_, bounds)| meets(bounds));
            placed.extend(
                met.map(|(face, bounds)| Placed { face, bounds: bounds.area().intersection(band) }),
            );
        }
    }
}

/// The corners of a face, and then its first corner again in every spare place.
#[inline(always)]
pub(super) fn ring(face: &Face) -> [[f32; 2]; Face::MAX_CORNERS] {
    let corners = face.corners();
    std::array::from_fn(|index| corners.get(index).or(corners.first()).copied().unwrap_or_default())
}
