//! A face as the mask filler reads it, prepared once for each band that it meets.

use fearless_simd::{Simd, f32x8, f32x16, f64x8, prelude::*};

use super::{
    band::{Placed, ring},
    pane::ROWS,
};
use crate::scene::{Area, Face, Light, Paint, Size};

/// Samples along each side of a pixel.
pub(super) const SAMPLES: u32 = 4;

/// A number for each edge.
type PerEdge = [f32; Face::MAX_CORNERS];

/// The left and right ends of a face on 16 rows.
pub(super) type Spans<S> = [f32x16<S>; 2];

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
    top: PerEdge,
    bottom: PerEdge,
    /// Where the line of an edge meets the top of the band, moved left by its overlap.
    left: PerEdge,
    /// The same, moved right.
    right: PerEdge,
    /// How far an edge moves to the right with each row.
    slope: PerEdge,
    edges: usize,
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
        self.edges = face.corners().len();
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
        (narrowed(upper_y) * SAMPLES as f32).store_array(&mut self.top);
        (narrowed(y.max(next_y)) * SAMPLES as f32).store_array(&mut self.bottom);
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

    /// Where the face begins and ends on the rows `y`. A row that misses it keeps the span `none`.
    #[inline(always)]
    pub fn spans<S: Simd>(&self, y: [f32x16<S>; ROWS], none: Spans<S>) -> [Spans<S>; ROWS] {
        let mut spans = [none; ROWS];
        for edge in 0..self.edges.min(Face::MAX_CORNERS) {
            let (top, bottom) = (self.top[edge], self.bottom[edge]);
            let slope = self.slope[edge];
            for ([left, right], y) in spans.iter_mut().zip(y) {
                // A positive number compares with any other as their bits do, which is quicker.
                let row = y.to_bits().cast_signed();
                let crosses =
                    row.simd_gt(top.to_bits() as i32) & row.simd_le(bottom.to_bits() as i32);
                *left = crosses.select(left.min(y.mul_add(slope, self.left[edge])), *left);
                *right = crosses.select(right.max(y.mul_add(slope, self.right[edge])), *right);
            }
        }
        spans
    }
}

#[inline(always)]
fn narrowed<S: Simd>(values: f64x8<S>) -> f32x8<S> {
    let (low, high) = values.split();
    low.narrow(high)
}
