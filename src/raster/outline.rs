//! A face as the mask filler reads it, prepared once for each band that it meets.

use fearless_simd::{Simd, f32x8, f32x16, f64x8, i32x8, i32x16, mask32x8, prelude::*};

use super::{
    band,
    hull::hull,
    pane::{FlatColor, ROWS, each},
    srgb::Encoder,
};
use crate::{
    scene::{Face, Paint, Size},
    theme::LinearColor,
};

/// Samples along each side of a pixel.
pub(super) const SAMPLES: u32 = 4;

/// A number for each edge.
type PerEdge = [f32; Face::MAX_CORNERS];

#[derive(Clone, Copy)]
pub(super) enum Shading {
    Flat(FlatColor),
    Ramp(Ramp),
}

impl Default for Shading {
    fn default() -> Self {
        Self::Flat(FlatColor::default())
    }
}

/// How a gradient's position runs over the picture.
#[derive(Clone, Copy)]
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
pub(super) struct FaceEdges {
    /// Where the line of an edge meets the top of the band, moved outward by its overlap.
    x: PerEdge,
    /// How far an edge moves to the right with each row.
    slope: PerEdge,
    /// A bit for each edge that bounds the face on its left, and for each on its right.
    sides: [u8; 2],
    /// The first row of samples that it lies on, and the one past the last.
    pub rows: [i16; 2],
    /// What one sample adds to its pixel.
    pub light: [f32; 3],
    pub shading: Shading,
}

/// The samples by which slanted edges are widened: a little more than the rounding of a corner.
/// Where a corner of one face lies on an edge of another, they then overlap and leave no gap.
pub(super) fn overlap_for(size: Size) -> f32 {
    (size.width().max(size.height()) * SAMPLES) as f32 * f32::EPSILON
}

impl FaceEdges {
    #[inline(always)]
    pub fn set<S: Simd>(&mut self, simd: S, face: &Face, band_top: u32, overlap: f32) {
        self.set_edges(simd, face, band_top, overlap);
        self.set_paint(simd, face.paint());
    }

    #[inline(always)]
    fn set_edges<S: Simd>(&mut self, simd: S, face: &Face, band_top: u32, overlap: f32) {
        let (mut ring, mut count) = (CornerRing::of(simd, face), face.corners().len());
        let is_clockwise = match ring.convex_winding(count) {
            Some(is_clockwise) => is_clockwise,
            None => {
                let hull = hull(face);
                (ring, count) = (CornerRing::of(simd, &hull), hull.corners().len());
                true
            }
        };
        let CornerRing { x, y } = ring;
        let y = y - f64::from(band_top);
        let (next_x, next_y) = (x.rotate_elements_left::<1>(), y.rotate_elements_left::<1>());

        // From the upper end, so that two faces see their shared edge alike.
        let (upper_x, upper_y) = (y.simd_lt(next_y).select(x, next_x), y.min(next_y));
        let slope = (next_x - x) / (next_y - y);
        let x = narrowed(upper_y.mul_add(-slope, upper_x)) * SAMPLES as f32;
        let slope = narrowed(slope);

        // An upright edge is exact. Any other is off by the rounding of its corners.
        let overlap = slope.simd_eq(0.0).select(slope, (slope.abs().min(16.0) + 1.0) * overlap);
        // An edge that crosses no row of samples bounds nothing, and its slope may be infinite.
        let row = (narrowed(y).max(0.0).min(band::HEIGHT as f32) * SAMPLES as f32) + 0.5;
        let row: i32x8<S> = row.to_int();
        let next_row = row.rotate_elements_left::<1>();
        let [down, up] = [row.simd_lt(next_row).to_bitmask(), row.simd_gt(next_row).to_bitmask()];
        let edges = (1 << count) - 1;
        let [left, right] = if is_clockwise { [up, down] } else { [down, up] };
        self.sides = [(left & edges) as u8, (right & edges) as u8];
        let has_area = count > 2;
        self.rows =
            [row.reduce_min(), row.reduce_max()].map(|row| row as i16 * i16::from(has_area));
        let x = x + mask32x8::from_bitmask(simd, left).select(-overlap, overlap);
        x.store_array(&mut self.x);
        slope.store_array(&mut self.slope);
    }

    #[inline(always)]
    fn set_paint<S: Simd>(&mut self, simd: S, paint: &Paint) {
        let per_sample = |LinearColor(channels)| {
            channels.map(|channel| channel.clamp(0.0, 1.0) / (SAMPLES * SAMPLES) as f32)
        };
        (self.light, self.shading) = match *paint {
            Paint::Flat(light) => {
                let whole = light.0.map(|channel| channel.clamp(0.0, 1.0));
                (per_sample(light), Shading::Flat(FlatColor::new(simd, Encoder::new(), whole)))
            }
            Paint::Gradient { line: [from, to], colors } => {
                let along = [to[0] - from[0], to[1] - from[1]];
                let scale = (along[0] * along[0] + along[1] * along[1]).max(1e-12).recip();
                let [start, end] = colors.map(per_sample);
                let change = [0, 1, 2].map(|i| end[i] - start[i]);
                (
                    start,
                    Shading::Ramp(Ramp { from, step: along.map(|value| value * scale), change }),
                )
            }
        };
    }

    /// The first sample of the face's span and the one past its last, on each row of the pane at
    /// `origin`, which is `width` wide. It holds only on [`Self::rows`].
    #[inline(always)]
    pub fn spans<S: Simd>(&self, simd: S, origin: [u32; 2], width: u32) -> [[i32x16<S>; ROWS]; 2] {
        // A span holds the samples whose centres lie in it, so its ends round to the nearest.
        let x = f32x8::load_array(simd, self.x) + (0.5 - origin[0] as f32);
        let x = f32x8::load_array(simd, self.slope).mul_add(origin[1] as f32, x).to_array();
        let first = self.innermost::<S, 0>(simd, &x, 0.0);
        let end = self.innermost::<S, 1>(simd, &x, width as f32);
        let mut spans = [[i32x16::splat(simd, 0); ROWS]; 2];
        for row in 0..ROWS {
            spans[0][row] = first[row].min(width as f32).to_int();
            spans[1][row] = end[row].max(0.0).to_int();
        }
        spans
    }

    /// A convex face lies within the lines of all its edges, so on each row a side is the innermost
    /// of them and of the pane's `border`. `x` is where they meet the top of the pane.
    #[inline(always)]
    fn innermost<S: Simd, const SIDE: usize>(
        &self,
        simd: S,
        x: &PerEdge,
        border: f32,
    ) -> [f32x16<S>; ROWS] {
        let mut ends = [f32x16::splat(simd, border); ROWS];
        for edge in each(self.sides[SIDE].into()).map(|edge| edge % Face::MAX_CORNERS) {
            for (row, end) in ends.iter_mut().enumerate() {
                let y = f32x16::from_fn(simd, |lane| (row * 16 + lane) as f32 + 0.5);
                let line = y.mul_add(self.slope[edge], x[edge]);
                *end = if SIDE == 0 { end.max(line) } else { end.min(line) };
            }
        }
        ends
    }
}

/// The corners of a face, round and round. In f64, because one may lie far outside the picture.
#[derive(Clone, Copy)]
struct CornerRing<S: Simd> {
    x: f64x8<S>,
    y: f64x8<S>,
}

impl<S: Simd> CornerRing<S> {
    #[inline(always)]
    fn of(simd: S, face: &Face) -> Self {
        let (first_half, second_half) = f32x16::from_slice(simd, face.ring.as_flattened()).widen();
        let (x, y) = first_half.deinterleave(second_half);
        Self { x, y }
    }

    /// Whether `count` corners run clockwise, if they are sure to be convex: they turn one way at
    /// each, and go down only once.
    #[inline(always)]
    fn convex_winding(self, count: usize) -> Option<bool> {
        let dx = self.x.rotate_elements_left::<1>() - self.x;
        let dy = self.y.rotate_elements_left::<1>() - self.y;
        let turn = dx * dy.rotate_elements_left::<1>() - dy * dx.rotate_elements_left::<1>();
        let (all, down) = ((1 << count) - 1, dy.simd_gt(0.0).to_bitmask());
        let descents = ((down >> 1 | down << 7) & !down & all).count_ones();
        let is_clockwise = turn.simd_gt(0.0).to_bitmask() & all == all;
        let is_anticlockwise = turn.simd_lt(0.0).to_bitmask() & all == all;
        (descents == 1 && is_clockwise != is_anticlockwise).then_some(is_clockwise)
    }
}

#[inline(always)]
fn narrowed<S: Simd>(values: f64x8<S>) -> f32x8<S> {
    let (low, high) = values.split();
    low.narrow(high)
}
