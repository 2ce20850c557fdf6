//! A face as the mask filler reads it, prepared once for each band that it meets.

use std::array;

use fearless_simd::{Simd, f32x8, f32x16, f64x8, mask32x8, prelude::*};

use super::{
    band::Placed,
    pane::{ROWS, each},
};
use crate::{
    scene::{Area, Face, Paint, Size},
    theme::LinearColor,
};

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
pub(super) struct Edges {
    top: PerEdge,
    bottom: PerEdge,
    /// Where the line of an edge meets the top of the band, moved outward by its overlap.
    x: PerEdge,
    /// How far an edge moves to the right with each row.
    slope: PerEdge,
    /// A bit for each edge that bounds the face on its left, and for each on its right.
    sides: [u8; 2],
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

impl Edges {
    #[inline(always)]
    pub fn set<S: Simd>(&mut self, simd: S, placed: Placed<'_>, band_top: u32, overlap: f32) {
        self.bounds = placed.bounds;
        self.set_edges(simd, placed, band_top, overlap);
        self.set_paint(placed.face.paint());
    }

    #[inline(always)]
    fn set_edges<S: Simd>(&mut self, simd: S, placed: Placed<'_>, band_top: u32, overlap: f32) {
        let face = placed.face;
        let ring = ring(simd, face.corners());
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
        let [down, up] = [y.simd_lt(next_y).to_bitmask(), y.simd_gt(next_y).to_bitmask()];
        let edges = (1 << face.corners().len()) - 1;
        let [left, right] = if placed.is_clockwise { [up, down] } else { [down, up] };
        self.sides = [(left & edges) as u8, (right & edges) as u8];
        let x = x + mask32x8::from_bitmask(simd, left).select(-overlap, overlap);
        (narrowed(upper_y) * SAMPLES as f32).store_array(&mut self.top);
        (narrowed(y.max(next_y)) * SAMPLES as f32).store_array(&mut self.bottom);
        x.store_array(&mut self.x);
        slope.store_array(&mut self.slope);
    }

    #[inline(always)]
    fn set_paint(&mut self, paint: &Paint) {
        let per_sample = |LinearColor(channels)| {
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
        self.follow_side::<S, 0>(y, &mut spans);
        self.follow_side::<S, 1>(y, &mut spans);
        spans
    }

    #[inline(always)]
    fn follow_side<S: Simd, const SIDE: usize>(
        &self,
        y: [f32x16<S>; ROWS],
        spans: &mut [Spans<S>; ROWS],
    ) {
        for edge in each(self.sides[SIDE].into()).map(|edge| edge % Face::MAX_CORNERS) {
            // A positive number compares with any other as their bits do, which is quicker.
            let [top, bottom] = [self.top[edge], self.bottom[edge]].map(|y| y.to_bits() as i32);
            for (span, y) in spans.iter_mut().zip(y) {
                let row = y.to_bits().cast_signed();
                let crosses = row.simd_gt(top) & row.simd_le(bottom);
                let x = y.mul_add(self.slope[edge], self.x[edge]);
                // Rounding can dent a face, and then two edges of one side cross the same row.
                let outer = if SIDE == 0 { span[SIDE].min(x) } else { span[SIDE].max(x) };
                span[SIDE] = crosses.select(outer, span[SIDE]);
            }
        }
    }
}

/// The x and y of each corner, and then those of the first again. What follows is of no use.
#[inline(always)]
fn ring<S: Simd>(simd: S, corners: &[[f32; 2]]) -> f32x16<S> {
    if corners.len() == 4 {
        // Straight from the face, which is faster than through a copy.
        let four = f32x8::from_slice(simd, corners.as_flattened());
        return four.combine(four);
    }
    let ring: [_; Face::MAX_CORNERS] = array::from_fn(|i| *corners.get(i).unwrap_or(&corners[0]));
    f32x16::from_slice(simd, ring.as_flattened())
}

#[inline(always)]
fn narrowed<S: Simd>(values: f64x8<S>) -> f32x8<S> {
    let (low, high) = values.split();
    low.narrow(high)
}
