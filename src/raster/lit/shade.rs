//! The colour of a lit face at each pixel.

use fearless_simd::{Simd, f32x16, prelude::*, u32x16};

use super::{
    bevel::Bevels,
    shape::{Blend, FaceGeometry, Points},
    water::submerge,
};
use crate::{
    light::Lightmap,
    raster::pane::{Rgb, splat},
    scene::{Conditions, LitFace},
    theme::LinearColor,
    world::{Facet, Vector},
};

/// How much more of the sky a normal sees for each unit that it is bent upward.
const SKYWARD: f32 = 0.5;

/// What a face gives a patch.
pub(super) struct Shaded<S: Simd> {
    pub light: Rgb<S>,
    pub haze: f32x16<S>,
    /// The share of each pixel that is under water.
    pub wet: f32x16<S>,
}

impl<S: Simd> Shaded<S> {
    #[inline(always)]
    pub fn flat(simd: S, light: LinearColor) -> Self {
        let zero = f32x16::splat(simd, 0.0);
        Self { light: splat(simd, light.0), haze: zero, wet: zero }
    }
}

/// A facet, ready to be shaded.
pub(super) struct Shader<'a> {
    map: &'a Lightmap,
    colors: [Blend; 3],
    haze: Blend,
    /// Below the water, if any of it is.
    depth: Option<Blend>,
    /// The v at which its image in the water begins.
    waterline: f32,
    /// Along the sun, straight up, and halfway between the sun and the eye.
    bevels: Bevels,
    gloss: f32,
    shine: f32,
    /// Whether it glows from within, like a paper lantern.
    is_lantern: bool,
    /// The share of the range below white in which highlights roll off.
    shoulder: f32,
}

impl<'a> Shader<'a> {
    /// The same for the facet's image in the water, which leaves out its drowned part.
    pub fn mirrored(self) -> Self {
        let waterline = self.depth.map_or(0.0, Blend::root_along_v);
        Self { depth: None, waterline, ..self }
    }

    /// With `is_raw`, light keeps its true strength, however great.
    pub fn new(
        (face, shape): (&LitFace, &FaceGeometry),
        (facet, map): (&Facet, &'a Lightmap),
        setting: &Conditions,
        is_raw: bool,
    ) -> Self {
        let (sun, eye) = (setting.sky.toward_sun, setting.eye.toward);
        let depths =
            setting.water.map(|water| facet.corners.map(|corner| water.level - corner.z()));
        let is_lantern = facet.shine > 0.0 && setting.film.rolloff > 0.0 && !is_raw;
        // A lamp at its true strength would be a white blot with no faces.
        let strength = facet.emission().brightest().max(1.0);
        let facing = 0.62
            + 0.38 * facet.normal.z().max(0.0)
            + 0.16 * facet.normal.dot(eye.cross(Vector::UP).unit());
        Self {
            map,
            colors: [0, 1, 2].map(|i| Blend::of(facet.colors.map(|color| color.0[i]))),
            haze: Blend::of(face.haze),
            depth: depths.filter(|depths| depths.iter().any(|&depth| depth > 0.0)).map(Blend::of),
            waterline: 0.0,
            bevels: Bevels::new(
                facet,
                shape,
                &setting.material,
                [sun, Vector::UP, (sun + eye).unit()],
            ),
            // What suits a pale wall is far too strong on a dark one.
            gloss: setting.material.gloss.f32() * (0.15 + facet.color().luminance().sqrt()),
            shine: if is_lantern {
                facet.shine * facing * strength.powf(-0.62)
            } else {
                facet.shine
            },
            is_lantern,
            shoulder: if is_raw { 0.0 } else { shoulder(setting) },
        }
    }

    #[inline(always)]
    pub fn shade<S: Simd>(
        &self,
        shape: &FaceGeometry,
        points: Points<S>,
        setting: &Conditions,
    ) -> Shaded<S> {
        let ([u, v], zero) = (shape.places(points), f32x16::splat(points[0].simd, 0.0));
        let places = [u, v.mul_add(1.0 - self.waterline, self.waterline)];
        let [red, green, blue, sunlit] = look_up(self.map, places);
        let [to_sun, up, to_glint] = self.bevels.flat;
        let (mut sun, mut sky, mut glint, mut sheen) =
            (zero + to_sun, zero + 1.0, zero + to_glint, zero);
        let mut shine = zero + self.shine;
        if let Some(bent) = self.bevels.bend(points) {
            (sun, sky) =
                (bent.parts[0] * bent.open, (bent.parts[1] - up).mul_add(SKYWARD, 1.0) * bent.open);
            (glint, sheen) = (bent.parts[2], bent.amount * bent.open * self.gloss);
        }
        let sun = sun.max(0.0) * sunlit;
        // The 32nd power.
        glint = glint.max(0.0);
        for _ in 0..5 {
            glint *= glint;
        }
        let glint = glint * sunlit * self.gloss;
        if self.is_lantern {
            let [u, v] = [places[0] - 0.5, places[1] - 0.5];
            shine *= u.mul_add(u, v * v).mul_add(-1.5, 1.3);
        }

        let mut light = [red, green, blue];
        for (i, light) in light.iter_mut().enumerate() {
            let falling = sun.mul_add(setting.sky.sun.0[i], light.mul_add(sky, shine));
            *light = self.colors[i]
                .at(places)
                .mul_add(falling, glint.mul_add(setting.sky.sun.0[i], *light * sheen));
        }
        let wet = match (self.depth, &setting.water) {
            (Some(depth), Some(water)) => {
                submerge(&mut light, (depth.at(places), sunlit), (water, setting))
            }
            _ => zero,
        };
        for light in &mut light {
            *light = rolled_off(*light, self.shoulder);
        }
        Shaded { light, haze: self.haze.at(places), wet }
    }
}

pub(super) fn shoulder(setting: &Conditions) -> f32 {
    0.6 * setting.film.rolloff
}

/// Bends light that comes within `shoulder` of white, so that it never passes it.
#[inline(always)]
pub(super) fn rolled_off<S: Simd>(light: f32x16<S>, shoulder: f32) -> f32x16<S> {
    let over = light - (1.0 - shoulder);
    if shoulder == 0.0 || over.simd_gt(0.0).all_false() {
        return light;
    }
    let bent = over * shoulder / over.mul_add(over, shoulder * shoulder).sqrt() + (1.0 - shoulder);
    over.simd_gt(0.0).select(bent, light)
}

/// The red, green and blue of all light but the sun's, and the share of the sun.
#[inline(always)]
fn look_up<S: Simd>(map: &Lightmap, [u, v]: Points<S>) -> [f32x16<S>; 4] {
    let (simd, [columns, rows]) = (u.simd, map.counts);
    let mut bytes = [f32x16::splat(simd, 0.0); 4];
    if let [only] = map.texels[..] {
        bytes[3] += (only >> 24) as f32;
    } else {
        let (x, y) = (u * (columns - 1) as f32, v * (rows - 1) as f32);
        let (column, row) = (x.floor().min((columns - 2) as f32), y.floor().min((rows - 2) as f32));
        let firsts: u32x16<S> = row.mul_add(columns as f32, column).to_int();
        // Each texel comes with the one beside it.
        let mut pairs = [[[0; 2]; 16]; 2];
        for (lane, first) in firsts.to_array().into_iter().enumerate() {
            let texels = &map.texels[first as usize..][..columns + 2];
            (pairs[0][lane], pairs[1][lane]) =
                ([texels[0], texels[1]], [texels[columns], texels[columns + 1]]);
        }
        let ((a, b), (c, d)) = (parted(simd, &pairs[0]), parted(simd, &pairs[1]));
        let (across, down) = (x - column, y - row);
        for (shift, value) in (0..).step_by(8).zip(&mut bytes) {
            let [a, b, c, d] = [byte(a, shift), byte(b, shift), byte(c, shift), byte(d, shift)];
            let (upper, lower) = ((b - a).mul_add(across, a), (d - c).mul_add(across, c));
            *value = (lower - upper).mul_add(down, upper);
        }
    }
    for (i, value) in bytes[..3].iter_mut().enumerate() {
        let root = value.mul_add(map.step[i], map.least[i]);
        *value = root * root;
    }
    bytes[3] *= 1.0 / 255.0;
    bytes
}

#[inline(always)]
fn parted<S: Simd>(simd: S, pairs: &[[u32; 2]; 16]) -> (u32x16<S>, u32x16<S>) {
    let (first, second) = pairs.as_flattened().split_at(16);
    u32x16::from_slice(simd, first).deinterleave(u32x16::from_slice(simd, second))
}

#[inline(always)]
fn byte<S: Simd>(texels: u32x16<S>, shift: u32) -> f32x16<S> {
    ((texels >> shift) & 0xff).cast_signed().to_float()
}
