//! The final pass: backdrop, sRGB, tint and dither turn a pane's sums into pixels.

use fearless_simd::{Level, Simd, dispatch, f32x16, i32x16, prelude::*, u32x16};

use super::{
    Supersample, dither,
    pane::{COLUMNS, LANE_X, LANE_Y, PATCH, Pane, Patch, WIDTH},
    srgb,
};
use crate::scene::{Frame, Veil, VeilShape};

/// Red, green and blue of a patch.
type Rgb<S> = [f32x16<S>; 3];

pub(super) struct Finish<'a> {
    frame: &'a Frame,
    /// In each pixel.
    samples: u32,
    level: Level,
}

impl<'a> Finish<'a> {
    pub fn new(frame: &'a Frame, supersample: Supersample, level: Level) -> Self {
        Self { frame, samples: u32::from(supersample.get()).pow(2), level }
    }

    /// Writes the wanted pixels of the pane, the first to `pixels[0]`.
    pub fn write(&self, pane: &Pane, pixels: &mut [u32], stride: usize) {
        dispatch!(self.level, simd => self.write_with(simd, pane, pixels, stride));
    }

    #[inline(always)]
    fn write_with<S: Simd>(&self, simd: S, pane: &Pane, pixels: &mut [u32], stride: usize) {
        let ([left, top], wanted) = (pane.origin(), pane.wanted);
        let patches = pane.patches_in(wanted);
        let mut packed = [u32x16::splat(simd, 0); COLUMNS];
        let mut lines = [[0; WIDTH as usize]; PATCH as usize];
        for row in patches.top..patches.bottom {
            let y = top + row * PATCH;
            for column in patches.left..patches.right {
                let patch = &pane.patches[row as usize * COLUMNS + column as usize];
                packed[column as usize] = self.pixels(simd, patch, [left + column * PATCH, y]);
            }
            for (group, &[a, b, c, d]) in packed.as_chunks().0.iter().enumerate() {
                let ((ab_even, ab_odd), (cd_even, cd_odd)) = (a.deinterleave(b), c.deinterleave(d));
                let (first, third) = ab_even.deinterleave(cd_even);
                let (second, fourth) = ab_odd.deinterleave(cd_odd);
                for (line, run) in lines.iter_mut().zip([first, second, third, fourth]) {
                    run.store_slice(&mut line[group * 16..][..16]);
                }
            }
            for y in y.max(wanted.top)..(y + PATCH).min(wanted.bottom) {
                let line = &lines[(y % PATCH) as usize];
                let target = &mut pixels[(y - wanted.top) as usize * stride..];
                match wanted.width() {
                    // A copy of known length needs no call.
                    WIDTH => target[..WIDTH as usize].copy_from_slice(line),
                    width => target[..width as usize]
                        .copy_from_slice(&line[(wanted.left - left) as usize..][..width as usize]),
                }
            }
        }
    }

    /// The pixels of the patch whose top left corner is `at`.
    #[inline(always)]
    fn pixels<S: Simd>(&self, simd: S, patch: &Patch, at: [u32; 2]) -> u32x16<S> {
        let x = f32x16::load_array(simd, LANE_X) + at[0] as f32;
        let y = f32x16::load_array(simd, LANE_Y) + at[1] as f32;
        let mut levels = self.over_backdrop(simd, patch, x, y);
        for veil in &self.frame.tint {
            levels = veiled(levels, veil, x, y);
        }
        let threshold = match self.frame.dither {
            true => dither::thresholds(simd, at),
            false => f32x16::splat(simd, 0.5),
        };
        let mut packed = i32x16::splat(simd, 0);
        for level in levels {
            packed = (packed << 8) | (level + threshold).max(0.0).min(255.0).to_int::<i32x16<S>>();
        }
        packed.cast_unsigned()
    }

    /// Levels from 0 to 255. The short cuts give a pixel the same value as the long way.
    #[inline(always)]
    fn over_backdrop<S: Simd>(&self, simd: S, patch: &Patch, x: f32x16<S>, y: f32x16<S>) -> Rgb<S> {
        let share = 1.0 / self.samples as f32;
        let bare = u32x16::load_array(simd, patch.bare);
        let mut levels = [f32x16::splat(simd, 0.0); 3];
        if bare.simd_eq(0).all_true() {
            for (level, light) in levels.iter_mut().zip(&patch.light) {
                *level = srgb::encode(f32x16::load_array_ref(simd, light) * share);
            }
            return levels;
        }
        for (level, background) in levels.iter_mut().zip(self.frame.background.0) {
            *level = f32x16::splat(simd, background.into());
        }
        for veil in &self.frame.backdrop {
            levels = veiled(levels, veil, x, y);
        }
        let is_bare = bare.simd_eq(self.samples);
        if !is_bare.all_true() {
            let bare: f32x16<S> = bare.cast_signed().to_float();
            for (level, light) in levels.iter_mut().zip(&patch.light) {
                let sum = srgb::decode(*level).mul_add(bare, f32x16::load_array_ref(simd, light));
                *level = is_bare.select(*level, srgb::encode(sum * share));
            }
        }
        levels
    }
}

/// Lays a veil over the pixels at (x, y), as [`Veil::opacity_at`] describes.
#[inline(always)]
fn veiled<S: Simd>(mut levels: Rgb<S>, veil: &Veil, x: f32x16<S>, y: f32x16<S>) -> Rgb<S> {
    let position = match veil.shape {
        VeilShape::Line([from, to]) => {
            let (dx, dy) = (to[0] - from[0], to[1] - from[1]);
            (x - from[0]).mul_add(dx, (y - from[1]) * dy) * (dx * dx + dy * dy).recip()
        }
        VeilShape::Ellipse { center, radii, inner } => {
            let (dx, dy) = ((x - center[0]) * radii[0].recip(), (y - center[1]) * radii[1].recip());
            (dx.mul_add(dx, dy * dy).sqrt() - inner) * (1.0 - inner).recip()
        }
    };
    let t = position.max(0.0).min(1.0);
    let [from, to] = veil.opacity;
    let opacity = (t * t * t.mul_add(-2.0, 3.0)).mul_add(to - from, from);
    for (level, color) in levels.iter_mut().zip(veil.color.0) {
        *level = (-*level + f32::from(color)).mul_add(opacity, *level);
    }
    levels
}
