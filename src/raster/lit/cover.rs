//! Which face each sample of a pane belongs to.

use fearless_simd::{Simd, f32x16, prelude::*, u32x16};

use super::shape::{FaceGeometry, Linear, Points};
use crate::raster::{
    Supersample,
    pane::{COLUMNS, PATCH, PATCHES, Patches, ROWS, each},
};

const HALF: f32 = PATCH as f32 / 2.0;
/// Faces overlap by this many pixels, so that no sample slips between two.
const OVERLAP: f32 = 0.012;
const MOST_SAMPLES: usize = 16;

/// Where samples lie about a pixel's centre. No two share a row or a column.
#[derive(Clone, Copy)]
pub(super) struct SampleOffsets {
    offsets: [[f32; 2]; MOST_SAMPLES],
    count: usize,
}

impl SampleOffsets {
    pub fn new(supersample: Supersample) -> Self {
        // The row of the sample in each column, chosen to suit the slopes of a block's edges.
        let rows: &[u8] = match supersample.get() {
            1 => &[0],
            2 => &[2, 0, 3, 1],
            3 | 4 => &[1, 5, 7, 4, 2, 0, 6, 3],
            _ => &[3, 7, 14, 12, 10, 4, 2, 8, 0, 5, 15, 11, 13, 9, 1, 6],
        };
        let (count, mut offsets) = (rows.len(), [[0.0; 2]; MOST_SAMPLES]);
        for ((offset, &row), column) in offsets.iter_mut().zip(rows).zip(0u8..) {
            *offset = [column, row].map(|place| (f32::from(place) + 0.5) / count as f32 - 0.5);
        }
        Self { offsets, count }
    }
}

/// A face that meets a pane, measured from the pane's origin.
struct PaneFace {
    face: u32,
    edges: [Linear; 4],
    nearness: Linear,
    /// The patches that it covers all over.
    whole: Patches,
}

pub(super) struct Cover {
    met: Vec<PaneFace>,
    /// For each patch, the places in `met` of the faces that may touch it.
    lists: [Vec<u32>; PATCHES],
    /// How far from its middle a patch's samples can lie.
    reach: [f32; 2],
    samples: SampleOffsets,
}

impl Cover {
    /// The points of a patch may be moved sideways by up to `sway` pixels.
    pub fn new(samples: SampleOffsets, sway: f32) -> Self {
        Self {
            met: Vec::new(),
            lists: [const { Vec::new() }; PATCHES],
            reach: [HALF + sway, HALF],
            samples,
        }
    }

    pub fn clear(&mut self) {
        self.met.clear();
        self.lists.iter_mut().for_each(Vec::clear);
    }

    /// Adds a face to those of some patches of the pane at `origin`.
    #[inline(always)]
    pub fn add<S: Simd>(
        &mut self,
        simd: S,
        (face, shape): (u32, &FaceGeometry),
        origin: [f32; 2],
        patches: Patches,
    ) {
        let origin = [origin[0] - shape.corner[0], origin[1] - shape.corner[1]];
        let mut edges = shape.edges.map(|edge| edge.from(origin));
        edges.iter_mut().for_each(|edge| edge.0[2] += OVERLAP);
        let x = f32x16::from_fn(simd, |column| (column as u32 * PATCH) as f32 + HALF);
        let (mut touched, mut whole) = (0, 0);
        for row in 0..ROWS {
            let y = f32x16::splat(simd, (row as u32 * PATCH) as f32 + HALF);
            let (mut best, mut worst) = (f32x16::splat(simd, 1.0), f32x16::splat(simd, 1.0));
            for edge in edges {
                let (middle, spread) = (edge.at([x, y]), edge.spread(self.reach));
                (best, worst) = (best.min(middle + spread), worst.min(middle - spread));
            }
            touched |= best.simd_ge(0.0).to_bitmask() << (row * COLUMNS);
            whole |= worst.simd_ge(0.0).to_bitmask() << (row * COLUMNS);
        }
        for patch in each(touched & patches) {
            self.lists[patch].push(self.met.len() as u32);
        }
        self.met.push(PaneFace { face, edges, nearness: shape.nearness.from(origin), whole });
    }

    /// Fills `shares` with each face that shows in a patch, and its share of each pixel.
    #[inline(always)]
    pub fn resolve<S: Simd>(
        &mut self,
        patch: usize,
        points: Points<S>,
        shares: &mut Vec<(u32, f32x16<S>)>,
    ) {
        shares.clear();
        self.drop_hidden(patch);
        let (simd, list) = (points[0].simd, &self.lists[patch]);
        match list[..] {
            [] => return,
            [only] if self.met[only as usize].whole >> patch & 1 == 1 => {
                return shares.push((self.met[only as usize].face, f32x16::splat(simd, 1.0)));
            }
            _ => {}
        }
        let offsets = &self.samples.offsets[..self.samples.count];
        let mut nearest =
            [(f32x16::splat(simd, f32::MIN), u32x16::splat(simd, u32::MAX)); MOST_SAMPLES];
        for &place in list {
            let PaneFace { edges, nearness, .. } = &self.met[place as usize];
            let inside = [
                edges[0].at(points),
                edges[1].at(points),
                edges[2].at(points),
                edges[3].at(points),
            ];
            let near = nearness.at(points);
            for ((nearest, owner), &[x, y]) in nearest.iter_mut().zip(offsets) {
                let shift = |Linear([a, b, _]): Linear| a * x + b * y;
                let least = (inside[0] + shift(edges[0])).min(inside[1] + shift(edges[1]));
                let least =
                    least.min((inside[2] + shift(edges[2])).min(inside[3] + shift(edges[3])));
                let near = near + shift(*nearness);
                let wins = least.simd_ge(0.0) & near.simd_gt(*nearest);
                (*nearest, *owner) =
                    (wins.select(near, *nearest), wins.select(u32x16::splat(simd, place), *owner));
            }
        }
        let sample = (offsets.len() as f32).recip();
        for &place in list {
            let mut share = f32x16::splat(simd, 0.0);
            for (_, owner) in &nearest[..offsets.len()] {
                share = owner.simd_eq(place).select(share + sample, share);
            }
            if share.simd_gt(0.0).any_true() {
                shares.push((self.met[place as usize].face, share));
            }
        }
    }

    /// Leaves out the faces behind one that covers all of a patch.
    #[inline(always)]
    fn drop_hidden(&mut self, patch: usize) {
        let (list, met) = (&mut self.lists[patch], &self.met);
        if list.len() < 2 {
            return;
        }
        let middle = [patch % COLUMNS, patch / COLUMNS].map(|at| (at as u32 * PATCH) as f32 + HALF);
        let mut wall = f32::MIN;
        for met in
            list.iter().map(|&place| &met[place as usize]).filter(|met| met.whole >> patch & 1 == 1)
        {
            wall = wall.max(met.nearness.at_one(middle) - met.nearness.spread(self.reach));
        }
        let nearest = |nearness: Linear| nearness.at_one(middle) + nearness.spread(self.reach);
        list.retain(|&place| nearest(met[place as usize].nearness) >= wall);
    }
}
