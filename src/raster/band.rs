//! The rows that one thread draws at a time, and the faces that meet them.

use std::array;

use rayon::prelude::*;

use super::pane::{self, Pane};
use crate::scene::{Area, Face, Frame};

/// Pixels in a column of a band.
pub(super) const HEIGHT: u32 = 4 * pane::HEIGHT;

/// Sums the light of the samples in each pixel.
pub(super) trait Filler {
    /// Fills `pane` with each piece of the band in turn, and hands it to `finish`. The faces come
    /// back to front.
    fn fill(&mut self, band: Area, faces: &[PlacedFace<'_>], pane: &mut Pane, finish: Sink<'_>);
}

/// Takes a filled pane.
pub(super) type Sink<'a> = &'a mut dyn FnMut(&Pane);

/// A face, and the pixels of a band that it may touch.
#[derive(Clone, Copy)]
pub(super) struct PlacedFace<'a> {
    pub face: &'a Face,
    pub bounds: Area,
}

/// The faces that meet an area, sorted into its bands.
pub(super) struct Sorted<'a> {
    faces: &'a [Face],
    bounds: Vec<PixelBounds>,
    /// For each band from the top of the picture, the indices of its faces.
    bands: Vec<Vec<u32>>,
}

impl<'a> Sorted<'a> {
    pub fn new(frame: &'a Frame, area: Area) -> Self {
        let (faces, area) = (&frame.faces[..], area.intersection(frame.size.area()));
        let bounds = faces.par_iter().with_min_len(2048).map(|face| PixelBounds::new(face, area));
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
    pub fn in_band(&self, band: Area) -> Vec<PlacedFace<'a>> {
        let indices = self.bands.get((band.top / HEIGHT) as usize).map_or(&[][..], Vec::as_slice);
        let place = |&index: &u32| PlacedFace {
            face: &self.faces[index as usize],
            bounds: self.bounds[index as usize].area().intersection(band),
        };
        indices.iter().map(place).collect()
    }
}

/// The left, top, right and bottom of the pixels that a face may touch.
#[derive(Clone, Copy, Default)]
struct PixelBounds([u16; 4]);

impl PixelBounds {
    /// They are none for a face that is not finite.
    fn new(face: &Face, within: Area) -> Self {
        let pairs = face.ring.as_flattened().as_chunks::<4>().0;
        // Plain comparisons, which are faster than `f32::min`.
        let least = |a: f32, b: f32| if a < b { a } else { b };
        let most = |a: f32, b: f32| if a > b { a } else { b };
        let fold = |pick: &dyn Fn(f32, f32) -> f32| {
            let two = pairs.iter().fold(pairs[0], |a, b| array::from_fn(|i| pick(a[i], b[i])));
            [pick(two[0], two[2]), pick(two[1], two[3])]
        };
        let [left, top] = fold(&least).map(|x| x as u32);
        let [right, bottom] = fold(&most).map(|x| (x + 1.0) as u32);
        let area = Area { left, top, right, bottom }.intersection(within);
        let is_finite = face.ring.as_flattened().iter().fold(true, |all, x| all & x.is_finite());
        match is_finite && !area.is_empty() {
            true => Self([area.left, area.top, area.right, area.bottom].map(|side| side as u16)),
            false => Self::default(),
        }
    }

    fn area(self) -> Area {
        let [left, top, right, bottom] = self.0.map(u32::from);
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
