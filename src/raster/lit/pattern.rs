//! Patterns with relief. Each is a function of the place, and fades to its mean as it shrinks
//! below a pixel, or it would shimmer.

use fearless_simd::{Simd, f32x16, i32x16, prelude::*, u32x16};

use super::{
    relief::Relief,
    shape::{Blend, Points, within_one},
};
use crate::{
    theme::lit::Pattern,
    world::{Facet, Vector},
};

/// Rows of blocks, with joints between. Lengths are in block lengths.
#[derive(Clone, Copy)]
struct Masonry {
    /// The length of a block, and the height of a row.
    size: [f32; 2],
    /// The share of a length by which each row is moved along, and the most by chance.
    stagger: f32,
    jitter: f32,
    /// Half the width of a joint, and how dark it is.
    joint: f32,
    depth: f32,
    /// How far the shade of a block strays from the mean, and its slope from flat.
    variety: f32,
    tilt: f32,
    /// How much each is rounded across, and darker toward the next row, as a roof tile is.
    round: f32,
}

/// Two scales of noise, each with its swells in a block length, its shade and its slope.
type Grain = [[f32; 3]; 2];

enum Design {
    Laid(Masonry),
    /// With how many times as long as they are wide its swells are.
    Grained(Grain, f32),
}

#[rustfmt::skip]
fn design_of(pattern: Pattern) -> Design {
    let laid = |size, [stagger, jitter, joint, depth, variety, tilt, round]: [f32; 7]| {
        Design::Laid(Masonry { size, stagger, jitter, joint, depth, variety, tilt, round })
    };
    match pattern {
        Pattern::Stone =>   laid([0.5, 0.225],  [0.5, 0.35, 0.02,  0.42, 0.11, 0.07,  0.0]),
        Pattern::Brick =>   laid([0.25, 0.1],   [0.5, 0.0,  0.011, 0.4,  0.16, 0.04,  0.0]),
        Pattern::Paving =>  laid([0.5, 0.333],  [0.5, 0.3,  0.017, 0.32, 0.08, 0.035, 0.0]),
        Pattern::Planks =>  laid([2.0, 0.125],  [0.4, 0.6,  0.01,  0.55, 0.15, 0.03,  0.0]),
        Pattern::Tiles =>   laid([0.125, 0.17], [0.0, 0.0,  0.01,  0.3,  0.17, 0.04,  1.0]),
        Pattern::Plaster => Design::Grained([[1.7, 0.06, 0.015], [9.0, 0.025, 0.04]], 1.0),
        Pattern::Gravel =>  Design::Grained([[1.3, 0.07, 0.0],   [19.0, 0.14, 0.2]],  1.0),
        Pattern::Grass =>   Design::Grained([[0.3, 0.13, 0.04],  [8.0, 0.07, 0.11]],  1.0),
        Pattern::Leaves =>  Design::Grained([[3.0, 0.2, 0.3],    [13.0, 0.42, 0.75]], 1.0),
        Pattern::Rock =>    Design::Grained([[1.4, 0.16, 0.3],   [6.0, 0.1, 0.25]],   1.0),
        Pattern::Sand =>    Design::Grained([[0.5, 0.02, 0.08],  [5.0, 0.035, 0.13]], 7.0),
        Pattern::Snow =>    Design::Grained([[0.35, 0.01, 0.07], [5.0, 0.01, 0.04]],  1.0),
    }
}

/// A facet's pattern, at the size at which it is seen.
pub(super) enum Texture {
    Laid(Courses),
    /// With the place in the pattern, and how much that is squeezed along one axis.
    Grained(Grain, [Blend; 2], f32),
}

pub(super) struct Courses {
    masonry: Masonry,
    /// The place in the pattern, counted in blocks of it.
    places: [Blend; 2],
    /// Along each axis: how many joints' widths fit in a block, and the share of a joint that is left.
    sharpness: [f32; 2],
    strengths: [f32; 2],
    /// The share that is left of the differences between blocks.
    contrast: f32,
}

impl Texture {
    /// `corners` are the facet's, in pixels. None if nothing of a pattern shows.
    pub fn new(facet: &Facet, corners: [[f32; 2]; 4]) -> Option<Self> {
        let (pattern, at) = (facet.surface.pattern?, facet.pattern_at);
        let [[ax, ay], [bx, by]] = [1, 3].map(|to| [0, 1].map(|i| corners[to][i] - corners[0][i]));
        // The length that a pixel spans.
        let pixel = [0, 1].map(|axis| {
            let (a, b) = (at[1][axis] - at[0][axis], at[3][axis] - at[0][axis]);
            (a * by - b * ay).hypot(b * ax - a * bx) / (ax * by - ay * bx).abs().max(1e-6)
        });
        let faded = |[swells, shade, slope]: [f32; 3]| {
            let left = ((swells * pixel[0].max(pixel[1])).recip() / 1.5 - 1.0).clamp(0.0, 1.0);
            [swells, shade * left, slope * left]
        };
        let masonry = match design_of(pattern) {
            Design::Laid(masonry) => masonry,
            Design::Grained(grain, stretch) => {
                let places = [0, 1].map(|axis| Blend::of(at.map(|it| it[axis])));
                return Some(Self::Grained(grain.map(faded), places, stretch.recip()));
            }
        };
        let values = |axis: usize| at.map(|at| at[axis] / masonry.size[axis]);
        let pixel = [0, 1].map(|axis| pixel[axis] / masonry.size[axis]);
        let fades = pixel.map(|pixel| ((pixel.recip() - 2.5) / 3.0).clamp(0.0, 1.0));
        let own = [0, 1].map(|axis| masonry.joint / masonry.size[axis]);
        let widths = [0, 1].map(|axis| own[axis].hypot(0.9 * pixel[axis]));
        let contrast = fades[0].min(fades[1]);
        (contrast > 0.0).then(|| {
            Self::Laid(Courses {
                masonry,
                places: [0, 1].map(|axis| Blend::of(values(axis))),
                sharpness: widths.map(f32::recip),
                strengths: [0, 1].map(|axis| contrast * own[axis] / widths[axis]),
                contrast,
            })
        })
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn lay<S: Simd>(&self, places: Points<S>, relief: &mut Relief<S>) {
        match self {
            Self::Laid(courses) => courses.lay(places, relief),
            Self::Grained(grain, [along, up], squeeze) => {
                let (along, up) = (along.at(places), up.at(places));
                for &[swells, shade, slope] in grain.iter().filter(|it| it[1] > 0.0) {
                    // Askew, so that its grid lines up with no wall.
                    let (x, y) = (
                        along.mul_add(0.8, up * 0.6) * swells,
                        up.mul_add(0.8, along * -0.6) * (swells * squeeze),
                    );
                    let [height, rise_x, rise_y] = noise(x, y);
                    let rise_y = rise_y * *squeeze;
                    relief.shade *= height.mul_add(shade, 1.0);
                    relief.lean[0] -= rise_x.mul_add(0.8, rise_y * -0.6) * (slope / 2.0);
                    relief.lean[1] -= rise_x.mul_add(0.6, rise_y * 0.8) * (slope / 2.0);
                }
            }
        }
    }
}

/// From −1 to 1, with its slope along x and y.
#[inline(always)]
fn noise<S: Simd>(x: f32x16<S>, y: f32x16<S>) -> [f32x16<S>; 3] {
    let (left, top) = (whole(x.floor()) * 0x27d4_eb2f, whole(y.floor()) * 0x85eb_ca6b);
    let (right, bottom) = (left + 0x27d4_eb2f, top + 0x85eb_ca6b);
    let (a, b) = (chance(mixed(left ^ top), 8), chance(mixed(right ^ top), 8));
    let (c, d) = (chance(mixed(left ^ bottom), 8), chance(mixed(right ^ bottom), 8));
    let (u, v) = (x - x.floor(), y - y.floor());
    let (across, down) = (u * u * u.mul_add(-2.0, 3.0), v * v * v.mul_add(-2.0, 3.0));
    let (upper, lower) = ((b - a).mul_add(across, a), (d - c).mul_add(across, c));
    let rise_x = (d - c - b + a).mul_add(down, b - a) * u.mul_add(-u, u) * 6.0;
    [(lower - upper).mul_add(down, upper), rise_x, (lower - upper) * v.mul_add(-v, v) * 6.0]
}

impl Courses {
    #[inline(always)]
    fn lay<S: Simd>(&self, places: Points<S>, relief: &mut Relief<S>) {
        let Masonry { stagger, jitter, depth, variety, tilt, round, .. } = self.masonry;
        let up = self.places[1].at(places);
        let row = up.floor();
        let row_key = whole(row) * 0x85eb_ca6b;
        let along = chance(mixed(row_key), 0)
            .mul_add(jitter, row.mul_add(stagger, self.places[0].at(places)));
        let key = mixed((whole(along.floor()) * 0x27d4_eb2f) ^ row_key);
        let mut face = f32x16::splat(up.simd, self.contrast);
        for (axis, place) in [along, up].into_iter().enumerate() {
            let from_middle = place - place.floor() - 0.5;
            let inside = (-from_middle.abs() + 0.5) * self.sharpness[axis];
            let (joint, chamfer) =
                (within_one(-inside + 1.0), within_one(inside.mul_add(-0.5, 1.0)));
            // Less its mean, so that the surface keeps its colour.
            let dark = (joint - self.sharpness[axis].recip()) * (depth * self.strengths[axis]);
            relief.shade = dark.mul_add(-relief.shade, relief.shade);
            // It is level at the bottom of the joint, where the next block's slope begins.
            let slope = (chamfer - joint) * (0.9 * self.strengths[axis]);
            relief.lean[axis] += slope.copysign(from_middle);
            face *= -joint + 1.0;
        }
        relief.lean[0] += (along - along.floor() - 0.5) * face * round;
        relief.shade *= ((up - row - 0.5) * face).mul_add(-0.3 * round, 1.0);
        relief.shade *= (chance(key, 0) * face).mul_add(variety, 1.0);
        relief.lean[0] = (chance(key, 8) * face).mul_add(tilt, relief.lean[0]);
        relief.lean[1] = (chance(key, 16) * face).mul_add(tilt, relief.lean[1]);
    }
}

/// Two unit directions in a facet, at right angles, along which its pattern runs if it has one.
pub(super) fn tangents(facet: &Facet) -> [Vector; 2] {
    let (normal, at) = (facet.normal, facet.pattern_at);
    if facet.surface.pattern.is_none() {
        let first = facet.edge(0).unit();
        return [first, normal.cross(first)];
    }
    let [a, b] = [1, 3].map(|to| facet.corners[to] - facet.corners[0]);
    let gradient = |i: usize| {
        b.cross(normal) * (at[1][i] - at[0][i]) + normal.cross(a) * (at[3][i] - at[0][i])
    };
    let second = gradient(1).unit();
    let first = second.cross(normal);
    [first * first.dot(gradient(0)).signum(), second]
}

#[inline(always)]
fn whole<S: Simd>(values: f32x16<S>) -> u32x16<S> {
    values.to_int::<i32x16<S>>().cast_unsigned()
}

#[inline(always)]
fn mixed<S: Simd>(key: u32x16<S>) -> u32x16<S> {
    let key = (key ^ (key >> 15)) * 0x2c1b_3c6d;
    key ^ (key >> 13)
}

/// From −1 to 1, out of the byte at a place in a key.
#[inline(always)]
fn chance<S: Simd>(key: u32x16<S>, shift: u32) -> f32x16<S> {
    ((key >> shift) & 0xff).cast_signed().to_float::<f32x16<S>>().mul_add(1.0 / 127.5, -1.0)
}
