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

/// A face, and the pixels of a band that it may touch.
#[derive(Clone, Copy)]
pub(super) struct Placed<'a> {
    pub face: &'a Face,
    pub bounds: Area,
    /// As it is seen, with y running down.
    pub is_clockwise: bool,
}

/// The faces that meet an area, sorted into its bands.
pub(super) struct Sorted<'a> {
    faces: &'a [Face],
    bounds: Vec<Reach>,
    /// For each band from the top of the picture, the indices of its faces.
    bands: Vec<Vec<u32>>,
}

impl<'a> Sorted<'a> {
    pub fn new(frame: &'a Frame, area: Area) -> Self {
        let (faces, area) = (&frame.faces[..], area.intersection(frame.size.area()));
        let bounds = faces.par_iter().with_min_len(2048).map(|face| Reach::new(face, area));
        let bounds: Vec<_> = bounds.collect();
        let mut bands = vec![Vec::new(); area.bottom.div_ceil(HEIGHT) as usize];
        for (index, Area { top, bottom, .. }) in (0..).zip(bounds.iter().map(|it| it.area())) {
            for band in top / HEIGHT..bottom.div_ceil(HEIGHT) {
                bands[band as usize].push(index);
            }
        }
        Self { faces, bounds, bands }
    }

    /// Back to front.
    pub fn in_band(&self, band: Area) -> Vec<Placed<'a>> {
        let indices = self.bands.get((band.top / HEIGHT) as usize).map_or(&[][..], Vec::as_slice);
        let place = |&index: &u32| Placed {
            face: &self.faces[index as usize],
            bounds: self.bounds[index as usize].area().intersection(band),
            is_clockwise: self.bounds[index as usize].is_clockwise,
        };
        indices.iter().map(place).collect()
    }
}

/// The pixels that a face may touch, and the way round them that it runs.
#[derive(Clone, Copy, Default)]
struct Reach {
    /// Left, top, right and bottom.
    sides: [u16; 4],
    is_clockwise: bool,
}

impl Reach {
    /// They are empty for a face that has no area or is not finite.
    fn new(face: &Face, within: Area) -> Self {
        let Some((&first, rest)) = face.corners().split_first() else { return Self::default() };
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
        let ([left, top], [right, bottom]) =
            (low.map(|x| x as u32), high.map(|x| (x + 1.0) as u32));
        let area = Area { left, top, right, bottom }.intersection(within);
        match twice_area != 0.0 && twice_area.is_finite() && !area.is_empty() {
            true => Self {
                sides: [area.left, area.top, area.right, area.bottom].map(|side| side as u16),
                is_clockwise: twice_area > 0.0,
            },
            false => Self::default(),
        }
    }

    fn area(self) -> Area {
        let [left, top, right, bottom] = self.sides.map(u32::from);
        Area { left, top, right, bottom }
    }
}

/// Cuts an area at every multiple of `rows`, and gives each piece its pixels.
pub(super) fn split(
    area: Area,
    rows: u32,
    mut pixels: &mut [u32],
    stride: usize,
) -> Vec<(Area, &mut [u32])> {
    if area.is_empty() {
        return Vec::new();
    }
    let (width, height) = (area.width() as usize, area.height() as usize);
    assert!(stride >= width, "the stride is less than the area's width");
    assert!(pixels.len() >= (height - 1) * stride + width, "the pixels do not hold the area");
    let with_pixels = |piece: Area| {
        let length = (piece.height() as usize * stride).min(pixels.len());
        (piece, pixels.split_off_mut(..length).unwrap_or_default())
    };
    pane::cut(area, area.right, rows).map(with_pixels).collect()
}
