//! A face as the mask filler reads it, prepared once for each band that it meets.

use fearless_simd::{Simd, f32x8, f32x16, f64x8, prelude::*};

use super::band::{Placed, ring};
use crate::scene::{Area, Face, Light, Paint, Size};

/// Samples along each side of a pixel.
pub(super) const SAMPLES: u32 = 4;

/// A number for each edge. Spare edges have no height.
type PerEdge = [f32; Face::MAX_CORNERS];

/// How a gradient's position runs over the picture.
#[derive(Clone, Copy, Default)]
pub(super) struct Ramp {
    /// The pixel where the position is 0.
    pub from: [f32; 2],
    /// Its change with each pixel to the right, and down.
    pub step: [f32; 2],
    /// The light at position 1, less that at position 0.
    pub change: [f32; 3],
}

/// Edges are measured in samples, from the left of the picture and the top of the band.
#[derive(Clone, Copy, Default)]
pub(super) struct Outline {
    /// The height of each corner, and of the first again.
    y: [f32; Face::MAX_CORNERS + 1],
    /// Where the line of an edge meets the top of the band, moved left by its overlap.
    left: PerEdge,
    /// The same, moved right.
    right: PerEdge,
    /// How far an edge moves to the right with each row.
    slope: PerEdge,
    has_over_four_edges: bool,
    pub bounds: Area,
    /// What one sample adds to its pixel.
    pub light: [f32; 3],
    pub ramp: Option<Ramp>,
}

/// The samples by which slanted edges are widened: a little more than the rounding of a corner.
/// Where a corner of one face lies on an edge of another, they then overlap and leave no gap.
pub(super) fn overlap_for(size: Size) -> f32 {
    (size.width().max(size.height()) * SAMPLES) as f32 * f32::EPSILON
}

impl Outline {
    #[inline(always)]
    pub fn set<S: Simd>(&mut self, simd: S, placed: Placed<'_>, band_top: u32, overlap: f32) {
        self.bounds = placed.bounds;
        self.set_edges(simd, placed.face, band_top, overlap);
        self.set_paint(placed.face.paint());
    }

    #[inline(always)]
    fn set_edges<S: Simd>(&mut self, simd: S, face: &Face, band_top: u32, overlap: f32) {
        self.has_over_four_edges = face.corners().len() > 4;
        let ring = f32x16::from_slice(simd, ring(face).as_flattened());
        // In f64, because a corner may lie far outside the picture.
        let (first_half, second_half) = ring.widen();
        let (x, y) = first_half.deinterleave(second_half);
        let y = y - f64::from(band_top);
        let (next_x, next_y) = (x.rotate_elements_left::<1>(), y.rotate_elements_left::<1>());

        // From the upper end, so that two faces see their shared edge alike.
        let (upper_x, upper_y) = (y.simd_lt(next_y).select(x, next_x), y.min(next_y));
        let slope = (next_x - x) / (next_y - y);
        let x = narrowed(upper_y.mul_add(-slope, upper_x)) * SAMPLES as f32;
        let slope = narrowed(slope);

        // An upright edge is exact. Any other is off by the rounding of its corners.
        let overlap = slope.simd_eq(0.0).select(slope, (slope.abs().min(16.0) + 1.0) * overlap);
        let y = narrowed(y) * SAMPLES as f32;
        y.store_slice(&mut self.y[..Face::MAX_CORNERS]);
        self.y[Face::MAX_CORNERS] = y[0];
        (x - overlap).store_array(&mut self.left);
        (x + overlap).store_array(&mut self.right);
        slope.store_array(&mut self.slope);
    }

    #[inline(always)]
    fn set_paint(&mut self, paint: &Paint) {
        let per_sample = |Light(channels)| {
            channels.map(|channel| channel.clamp(0.0, 1.0) / (SAMPLES * SAMPLES) as f32)
        };
        (self.light, self.ramp) = match *paint {
            Paint::Flat(light) => (per_sample(light), None),
            Paint::Gradient { line: [from, to], colors } => {
                let along = [to[0] - from[0], to[1] - from[1]];
                let scale = (along[0] * along[0] + along[1] * along[1]).max(1e-12).recip();
                let [start, end] = colors.map(per_sample);
                let change = [0, 1, 2].map(|i| end[i] - start[i]);
                (start, Some(Ramp { from, step: along.map(|value| value * scale), change }))
            }
        };
    }

    /// Where the face begins and ends on 16 rows, starting from the spans of a row that misses it.
    #[inline(always)]
    pub fn spans<S: Simd>(&self, y: f32x16<S>, mut spans: [f32x16<S>; 2]) -> [f32x16<S>; 2] {
        // In fours, so that a quadrilateral needs no loop.
        self.widen_to_edges(&mut spans, 0, y);
        if self.has_over_four_edges {
            self.widen_to_edges(&mut spans, 4, y);
        }
        spans
    }

    #[inline(always)]
    fn widen_to_edges<S: Simd>(
        &self,
        [left, right]: &mut [f32x16<S>; 2],
        first: usize,
        y: f32x16<S>,
    ) {
        for edge in first..first + 4 {
            let crosses = y.simd_gt(self.y[edge]) ^ y.simd_gt(self.y[edge + 1]);
            let slope = self.slope[edge];
            *left = crosses.select(left.min(y.mul_add(slope, self.left[edge])), *left);
            *right = crosses.select(right.max(y.mul_add(slope, self.right[edge])), *right);
        }
    }
}

#[inline(always)]
fn narrowed<S: Simd>(values: f64x8<S>) -> f32x8<S> {
    let (low, high) = values.split();
    low.narrow(high)
}
