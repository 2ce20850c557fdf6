//! A face as the mask filler reads it, prepared once for each band that it meets.

use fearless_simd::{Simd, f32x16, prelude::*};

use super::{band::Placed, pane::HEIGHT};
use crate::scene::{Area, Light, Paint, Size};

/// Samples along each side of a pixel.
pub(super) const SAMPLES: u32 = 4;

/// One side of a face, in samples from the left of the picture and the top of the band.
#[derive(Clone, Copy, Default)]
struct Edge {
    top: f32,
    bottom: f32,
    /// Where it is at `top`, moved left and right by its overlap.
    x: [f32; 2],
    /// How far it moves to the right with each row.
    slope: f32,
}

impl Edge {
    #[inline(always)]
    fn new(a: [f32; 2], b: [f32; 2], band_top: f64, overlap: f32) -> Self {
        // From the upper end, so that two faces see their shared edge alike, and in f64, because
        // that end may lie far outside the picture.
        let (upper, lower) = if a[1] < b[1] { (a, b) } else { (b, a) };
        let [[x0, y0], [x1, y1]] = [upper, lower].map(|end| end.map(f64::from));
        let [top, bottom] = [y0, y1].map(|y| (y - band_top).clamp(0.0, HEIGHT.into()));
        let slope = (x1 - x0) / (y1 - y0);
        let x = x0 + (top + band_top - y0) * slope;
        let [x, top, bottom] = [x, top, bottom].map(|value| value as f32 * SAMPLES as f32);
        let slope = slope as f32;
        // An upright edge is exact. Any other is off by the rounding of its corners.
        let overlap = if slope == 0.0 { 0.0 } else { overlap * (1.0 + slope.abs().min(16.0)) };
        Self { top, bottom, x: [x - overlap, x + overlap], slope }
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

pub(super) struct Outline {
    pub bounds: Area,
    pub light: [f32; 3],
    pub ramp: Option<Ramp>,
    /// In fours, so that the loop over a quadrilateral has no branch. Spare edges have no height.
    edges: [[Edge; 4]; 2],
    is_long: bool,
}

/// The samples by which slanted edges are widened: a little more than the rounding of a corner.
/// Where a corner of one face lies on an edge of another, they then overlap and leave no gap.
pub(super) fn overlap_for(size: Size) -> f32 {
    (size.width().max(size.height()) * SAMPLES) as f32 * f32::EPSILON
}

impl Outline {
    #[inline(always)]
    pub fn new(Placed { face, bounds }: Placed<'_>, band_top: u32, overlap: f32) -> Self {
        let corners = face.corners();
        let mut edges = [[Edge::default(); 4]; 2];
        let mut previous = corners[corners.len() - 1];
        for (edge, &corner) in edges.as_flattened_mut().iter_mut().zip(corners) {
            *edge = Edge::new(previous, corner, band_top.into(), overlap);
            previous = corner;
        }
        let in_gamut = |Light(channels)| channels.map(|channel| channel.clamp(0.0, 1.0));
        let (light, ramp) = match *face.paint() {
            Paint::Flat(light) => (in_gamut(light), None),
            Paint::Gradient { line: [from, to], colors } => {
                let along = [to[0] - from[0], to[1] - from[1]];
                let scale = (along[0] * along[0] + along[1] * along[1]).max(1e-12).recip();
                let [start, end] = colors.map(in_gamut);
                let change = [0, 1, 2].map(|i| end[i] - start[i]);
                (start, Some(Ramp { from, step: along.map(|value| value * scale), change }))
            }
        };
        Self { bounds, light, ramp, edges, is_long: corners.len() > 4 }
    }

    /// Where the face begins and ends on 16 rows. On a row that misses it, it ends first.
    #[inline(always)]
    pub fn spans<S: Simd>(&self, simd: S, y: f32x16<S>) -> [f32x16<S>; 2] {
        let (mut left, mut right) = (f32x16::splat(simd, f32::MAX), f32x16::splat(simd, f32::MIN));
        for edges in &self.edges[..1 + usize::from(self.is_long)] {
            for edge in edges {
                let crosses = y.simd_gt(edge.top) & y.simd_le(edge.bottom);
                let down = y - edge.top;
                left = crosses.select(left.min(down.mul_add(edge.slope, edge.x[0])), left);
                right = crosses.select(right.max(down.mul_add(edge.slope, edge.x[1])), right);
            }
        }
        [left, right]
    }
}
