//! Water: what it does to the colours beneath it, and what its waves mirror.

use fearless_simd::{Simd, f32x16, prelude::*};

use super::{
    mirror::{Image, Mirror, MirrorRays, reflected},
    shape::{Points, within_one},
};
use crate::{
    mesh::{BoundingBox, Extremes, Vectors},
    raster::pane::{HEIGHT, Lanes, PATCHES, Pane, Patches, Rgb, WIDTH, each, splat},
    scene::{Breeze, Conditions, Pixel, Water},
    world::Vector,
};

/// The waves that cross each other: so many crests to a block length along x and along y.
const CRESTS: [[f32; 2]; 4] = [[0.53, 0.31], [-0.27, 0.83], [1.21, 0.67], [0.41, 1.73]];
/// How much brighter waves make water where they face the sky.
const SHEEN: f32 = 1.0;
/// The depth of the pale line where water meets a wall, in block sizes.
const FOAM: f32 = 0.07;
/// How much of the sun a shadow takes from deep water.
const SHADE: f32 = 0.6;

/// Sinks colours to a depth, and returns the share of each pixel that is under water.
#[inline(always)]
pub(super) fn submerge<S: Simd>(
    light: &mut Rgb<S>,
    (depth, sunlit): (f32x16<S>, f32x16<S>),
    (water, conditions): (&Water, &Conditions),
) -> f32x16<S> {
    let wet = within_one(depth.mul_add(conditions.block_size, 0.5));
    let clear = depth.at_least(0.0).mul_add(0.5 / water.clarity, 1.0).recip();
    let clear = (clear * clear) * (clear * clear);
    let foam = within_one(depth.mul_add(-FOAM.recip(), 1.0)) * 0.5;
    let sun = sunlit.mul_add(SHADE, 1.0 - SHADE) * conditions.sky.toward_sun.z();
    for (i, light) in light.iter_mut().enumerate() {
        let open = sun.mul_add(conditions.sky.sun.0[i], conditions.sky.above.0[i]);
        let (deep, shallow) =
            (open * water.deep.0[i], open.mul_add(0.3, *light * 0.8) * water.shallows.0[i]);
        let under = (shallow - deep).mul_add(clear, deep);
        *light = ((open - under).mul_add(foam, under) - *light).mul_add(wet, *light);
    }
    wet
}

/// The surface of the water over one pane.
pub(super) struct WaterSurface<'a> {
    water: &'a Water,
    breeze: Breeze,
    conditions: &'a Conditions,
    /// The picture's pixel at the pane's origin, and how many of those one of the pane's spans.
    origin: [f32; 2],
    scale: f32,
    /// The point that is seen at the origin, and the steps to those a pixel across and down.
    corner: Vector,
    steps: [Vector; 2],
}

impl<'a> WaterSurface<'a> {
    pub fn new(
        (water, breeze): (&'a Water, Breeze),
        conditions: &'a Conditions,
        origin: [f32; 2],
        scale: f32,
    ) -> Self {
        let point =
            |[x, y]: [f32; 2]| conditions.eye.point(Pixel::new(x.into(), y.into()), water.level);
        let corner = point(origin);
        let step = |x: f32, y: f32| {
            (point([origin[0] + 256.0 * x, origin[1] + 256.0 * y]) - corner) * (scale / 256.0)
        };
        Self {
            water,
            breeze,
            conditions,
            origin,
            scale,
            corner,
            steps: [step(1.0, 0.0), step(0.0, 1.0)],
        }
    }

    /// Lays reflections over some patches, given the share of each pixel that is under water.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn reflect<S: Simd>(
        &self,
        simd: S,
        pane: &mut Pane,
        (patches, wet): (Patches, &[Lanes; PATCHES]),
        mirror: &mut Mirror,
    ) {
        let (water, conditions, [across, down]) = (self.water, self.conditions, self.steps);
        let (eye, sway) = (conditions.eye.toward, water.sway / self.scale);
        let [right, below] = [across * WIDTH as f32, down * HEIGHT as f32];
        let seen = [Vector::default(), right, right + below, below].map(|step| self.corner + step);
        let origin = BoundingBox::around(seen).grown((sway + 1.0) * across.length());
        let directions = BoundingBox::at(-eye.mirrored()).grown(2.0 * water.waves);
        // Most of a lake mirrors only the sky.
        let is_open = conditions.turned.is_none() && !mirror.may_meet(simd, origin, directions);
        // Waves of less than a few pixels would shimmer.
        let waves =
            water.waves * ((conditions.block_size / self.scale - 3.0) / 9.0).clamp(0.0, 1.0);
        let tint = water.tint().0;
        for patch in each(patches) {
            let [x, y] = pane.centers(simd, patch);
            let pixels =
                [x.mul_add(self.scale, self.origin[0]), y.mul_add(self.scale, self.origin[1])];
            let mut strength = f32x16::splat(simd, water.reflection);
            let mut points = Vectors::splat(simd, self.corner).plus(across, x).plus(down, y);
            if water.ripple > 0.0 {
                let ripples = ripples(pixels, (water, self.breeze), conditions.block_size);
                strength *= ripples.mul_add(0.3 * water.ripple, 1.0);
                points = points.plus(across, ripples * sway);
            }
            let mut normals = Vectors::splat(simd, Vector::UP);
            let (mut light, bare) =
                (pane.patches[patch].light(simd), pane.patches[patch].bare(simd));
            let wet = f32x16::load_array_ref(simd, &wet[patch].0);
            if waves > 0.0 {
                let [slope_x, slope_y] = slopes(points, self.breeze);
                (normals.0[0], normals.0[1]) = (slope_x * waves, slope_y * waves);
                // A slope that is turned from the viewer mirrors more of the sky, and is brighter.
                let away = slope_x.mul_add(eye.0[0], slope_y * eye.0[1]) * (-SHEEN * waves.sqrt());
                let away = away.at_least(0.0).mul_add(away * 9.0, away) * wet;
                for light in &mut light {
                    *light = light.mul_add(away, *light);
                }
            }
            let image = match is_open {
                true => Image { light: splat(simd, [0.0; 3]), bare: f32x16::splat(simd, 1.0) },
                false => mirror.image(&self.rays(points, normals)),
            };
            // The sky is mirrored more faintly than the land, which keeps the water's own colour.
            let share = (wet * strength * image.bare.mul_add(-0.55, 1.0)).at_most(1.0);
            for ((light, image), tint) in light.iter_mut().zip(image.light).zip(tint) {
                *light = (image * tint - *light).mul_add(share, *light);
            }
            pane.patches[patch].set(light, (image.bare - bare).mul_add(share, bare));
        }
    }

    /// In the space of the mesh.
    #[inline(always)]
    fn rays<S: Simd>(&self, points: Vectors<S>, normals: Vectors<S>) -> MirrorRays<S> {
        let directions = reflected(normals, self.conditions.eye.toward).0;
        let Some((axes, _)) = self.conditions.turned else {
            return MirrorRays { points, directions, steps: self.steps };
        };
        let back = Vector::AXES.map(|axis| Vector(axes.map(|turned| turned.dot(axis))));
        MirrorRays {
            points: points.in_basis(back),
            directions: directions.in_basis(back),
            steps: self.steps,
        }
    }
}

/// The slope of the waves along x and along y. Together they are never steeper than 1.
#[inline(always)]
fn slopes<S: Simd>(Vectors([x, y, _]): Vectors<S>, breeze: Breeze) -> Points<S> {
    // Bent, so that no crest runs straight, and with calm patches between.
    let bends = [swing(x.mul_add(0.043, y * 0.131)), swing(x.mul_add(0.157, y * -0.061))];
    let (x, y) = (bends[0].mul_add(0.5, x), bends[1].mul_add(0.45, y));
    let mut slopes = [f32x16::splat(x.simd, 0.0); 2];
    let mut last = bends[0];
    for ([along_x, along_y], phase) in CRESTS.into_iter().zip(breeze.phases) {
        last = swing(last.mul_add(0.17, x.mul_add(along_x, y.mul_add(along_y, -phase))));
        let weight = 0.3 / along_x.hypot(along_y);
        slopes =
            [last.mul_add(along_x * weight, slopes[0]), last.mul_add(along_y * weight, slopes[1])];
    }
    let gusts = (bends[0] * bends[1]).mul_add(0.25, 0.58);
    [slopes[0] * gusts, slopes[1] * gusts]
}

/// How far reflections sway at some pixels of the picture, from −1 to 1.
#[inline(always)]
fn ripples<S: Simd>(
    [x, y]: Points<S>,
    (water, breeze): (&Water, Breeze),
    block_size: f32,
) -> f32x16<S> {
    let (x, y) = ((x - water.pin[0]) * block_size.recip(), (y - water.pin[1]) * block_size.recip());
    let drift = swing(x.mul_add(0.083, y * 0.21)) + swing(x.mul_add(-0.147, y * 0.37)) * 0.6;
    let crests = swing(drift.mul_add(0.5, y.mul_add(1.1, x.mul_add(0.05, -breeze.phases[3]))))
        + swing(drift.mul_add(-0.4, y.mul_add(0.63, x.mul_add(-0.11, -breeze.phases[1]))));
    // The waves come in patches, with calm between.
    crests * swing(drift.mul_add(0.12, x.mul_add(0.021, y * 0.093))).mul_add(0.2, 0.3)
}

/// Much like a sine, with a period of 1.
#[inline(always)]
fn swing<S: Simd>(turns: f32x16<S>) -> f32x16<S> {
    let part = turns - turns.round_ties_even();
    part * part.abs().mul_add(-16.0, 8.0)
}
