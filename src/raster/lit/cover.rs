//! Which face each sample of a pane belongs to.

use fearless_simd::{Simd, f32x16, prelude::*, u32x16};

use super::shape::{FaceGeometry, Linear};
use crate::{
    mesh::{Extremes, masked},
    raster::{
        Supersample,
        pane::{COLUMNS, Lanes, PATCH, PATCHES, Pane, Patches, ROWS, each},
    },
};

const HALF: f32 = PATCH as f32 / 2.0;
/// Faces overlap by this many pixels, so that no sample slips between two.
const OVERLAP: f32 = 0.012;
/// The samples of a pixel that are held in registers together.
const AT_ONCE: usize = 8;

/// Where samples lie about a pixel's centre. No two share a row or a column.
#[derive(Clone, Copy)]
pub(super) struct SampleOffsets {
    x: [f32; 16],
    y: [f32; 16],
    /// Fewer samples than a group are repeated to fill it.
    groups: usize,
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
        let count = rows.len();
        let offset = |place: usize| (place as f32 + 0.5) / count as f32 - 0.5;
        Self {
            x: std::array::from_fn(|sample| offset(sample % count)),
            y: std::array::from_fn(|sample| offset(rows[sample % count].into())),
            groups: count.div_ceil(AT_ONCE),
        }
    }
}

/// A face that meets a pane, measured from the pane's origin.
pub(super) struct PaneFace {
    pub face: usize,
    /// Its edges, and then its nearness.
    planes: [Linear; 5],
    /// The patches in which it shows.
    pub shown: Patches,
    /// The patches that it covers all over.
    whole: Patches,
    /// The patches that it shares with other faces or the backdrop, and the first of their shares.
    shared: Patches,
    first_share: usize,
}

pub(super) struct Cover {
    pub faces: Vec<PaneFace>,
    /// For each face and each of its planes, what each sample adds to the value at a pixel's centre.
    shifts: Vec<[Lanes; 5]>,
    /// For each patch, the places in `faces` of those that share it.
    lists: [Vec<u32>; PATCHES],
    /// The first is that of a face which has a patch to itself.
    shares: Vec<Lanes>,
    /// For each patch, a nearness that some face has all over it.
    walls: [Lanes; ROWS],
    samples: SampleOffsets,
}

/// The middles of a row of patches.
#[inline(always)]
pub(super) fn middles<S: Simd>(simd: S, row: usize) -> [f32x16<S>; 2] {
    let x = f32x16::from_fn(simd, |column| (column as u32 * PATCH) as f32 + HALF);
    [x, f32x16::splat(simd, (row as u32 * PATCH) as f32 + HALF)]
}

impl Cover {
    pub fn new(samples: SampleOffsets) -> Self {
        Self {
            faces: Vec::new(),
            shifts: Vec::new(),
            lists: [const { Vec::new() }; PATCHES],
            shares: vec![Lanes([1.0; 16])],
            walls: [Lanes([f32::MIN; 16]); ROWS],
            samples,
        }
    }

    pub fn clear(&mut self) {
        self.faces.clear();
        self.walls = [Lanes([f32::MIN; 16]); ROWS];
    }

    /// Adds a face to some patches of the pane at `origin`.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn add<S: Simd>(
        &mut self,
        simd: S,
        (face, shape): (usize, &FaceGeometry),
        origin: [f32; 2],
        patches: Patches,
    ) {
        let origin = [origin[0] - shape.corner[0], origin[1] - shape.corner[1]];
        let mut planes = [shape.nearness.from(origin); 5];
        for (plane, edge) in planes.iter_mut().zip(shape.edges) {
            *plane = edge.from(origin);
            plane.0[2] += OVERLAP;
        }
        let (mut touched, mut whole) = (0, 0);
        for (row, wall) in self.walls.iter_mut().enumerate() {
            let middles = middles(simd, row);
            let (mut best, mut worst) = (f32x16::splat(simd, 1.0), f32x16::splat(simd, 1.0));
            for edge in &planes[..4] {
                let (middle, spread) = (edge.at(middles), edge.spread([HALF; 2]));
                (best, worst) = (best.at_most(middle + spread), worst.at_most(middle - spread));
            }
            let is_whole = worst.simd_ge(0.0);
            touched |= best.simd_ge(0.0).to_bitmask() << (row * COLUMNS);
            whole |= is_whole.to_bitmask() << (row * COLUMNS);
            let farthest = planes[4].at(middles) - planes[4].spread([HALF; 2]);
            let before = f32x16::load_array_ref(simd, &wall.0);
            wall.0 = is_whole.select(before.at_least(farthest), before).to_array();
        }
        if touched & patches != 0 {
            let shown = touched & patches;
            self.faces.push(PaneFace { face, planes, shown, whole, shared: 0, first_share: 0 });
        }
    }

    /// Finds where each face that has been added shows, and its share of each pixel there.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn resolve<S: Simd>(&mut self, simd: S, pane: &Pane) {
        let (mut once, mut shared) = (0, 0);
        for face in &mut self.faces {
            let (nearness, mut before_walls) = (face.planes[4], 0);
            for (row, wall) in self.walls.iter().enumerate() {
                let nearest = nearness.at(middles(simd, row)) + nearness.spread([HALF; 2]);
                let wall = f32x16::load_array_ref(simd, &wall.0);
                before_walls |= nearest.simd_ge(wall).to_bitmask() << (row * COLUMNS);
            }
            face.shown &= before_walls;
            shared |= face.shown & (once | !face.whole);
            once |= face.shown;
        }
        let mut count = 1;
        self.shifts.resize(self.shifts.len().max(self.faces.len()), [Lanes([0.0; 16]); 5]);
        for ((place, face), shifts) in (0..).zip(&mut self.faces).zip(&mut self.shifts) {
            (face.shared, face.first_share) = (face.shown & shared, count);
            count += face.shared.count_ones() as usize;
            for patch in each(face.shared) {
                self.lists[patch].push(place);
            }
            let offsets = [self.samples.x.simd_into(simd), self.samples.y.simd_into(simd)];
            for (shift, Linear([a, b, _])) in shifts.iter_mut().zip(face.planes) {
                shift.0 = Linear([a, b, 0.0]).at(offsets).to_array();
            }
        }
        self.shares.resize(self.shares.len().max(count), Lanes([0.0; 16]));
        for patch in each(shared) {
            for group in 0..self.samples.groups {
                self.share_out(patch, pane.centers(simd, patch), group);
            }
            self.lists[patch].clear();
        }
    }

    /// Gives each of a group of samples in a patch to the nearest face that covers it.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn share_out<S: Simd>(&mut self, patch: usize, points: [f32x16<S>; 2], group: usize) {
        let (simd, zero) = (points[0].simd, f32x16::splat(points[0].simd, 0.0));
        let mut nearest = [zero + f32::MIN; AT_ONCE];
        let mut owners = [u32x16::splat(simd, u32::MAX); AT_ONCE];
        for &place in &self.lists[patch] {
            let ([a, b, c, d, near], shifts) =
                (self.faces[place as usize].planes, &self.shifts[place as usize]);
            // Negated, so that a sample is inside an edge where its shift is no less.
            let outside = [-a.at(points), -b.at(points), -c.at(points), -d.at(points)];
            let near = near.at(points);
            for sample in 0..AT_ONCE {
                let lane = group % 2 * AT_ONCE + sample;
                let near = near + shifts[4].0[lane];
                let mut wins = near.simd_gt(nearest[sample]);
                for (outside, shift) in outside.iter().zip(shifts) {
                    wins &= outside.simd_le(shift.0[lane]);
                }
                nearest[sample] = wins.select(near, nearest[sample]);
                owners[sample] = wins.select(u32x16::splat(simd, place), owners[sample]);
            }
        }
        let weight = zero + ((self.samples.groups * AT_ONCE) as f32).recip();
        for &place in &self.lists[patch] {
            let face = &mut self.faces[place as usize];
            let stored = &mut self.shares[face.share_of(patch)].0;
            let mut share = if group == 0 { zero } else { f32x16::load_array_ref(simd, stored) };
            for owner in owners {
                share += masked(owner.simd_eq(place), weight);
            }
            *stored = share.to_array();
            face.shown =
                face.shown & !(1 << patch) | u64::from(share.simd_gt(0.0).any_true()) << patch;
        }
    }

    /// A face's share of each pixel of a patch in which it shows.
    #[inline(always)]
    pub fn share<S: Simd>(&self, simd: S, face: &PaneFace, patch: usize) -> f32x16<S> {
        let is_shared = (face.shared >> patch & 1) as usize;
        f32x16::load_array_ref(simd, &self.shares[is_shared * face.share_of(patch)].0)
    }
}

impl PaneFace {
    #[inline(always)]
    fn share_of(&self, patch: usize) -> usize {
        self.first_share + (self.shared & !(u64::MAX << patch)).count_ones() as usize
    }
}
