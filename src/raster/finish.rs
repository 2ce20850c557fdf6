//! The final pass: backdrop, sRGB, tint and dither turn a pane's light into pixels.
//!
//! Each kind of patch has a loop of its own, free of branches that are hard to predict. A pixel
//! gets the same value whichever kind its neighbours make its patch.

use fearless_simd::{Level, Simd, dispatch, f32x16, i32x16, mask32x16, prelude::*, u32x16};

use super::{
    dither::Thresholds,
    packed::{Packed, prefetch},
    pane::{COLUMNS, HEIGHT, PATCHES, Pane, Rgb, WIDTH, each, splat},
    srgb,
    veils::Veils,
};
use crate::{scene::Frame, theme::LinearColor};

pub(super) struct Finish<'a> {
    frame: &'a Frame,
    level: Level,
    background: LinearColor,
    backdrop: Veils,
    tint: Veils,
    encoder: srgb::Encoder,
    thresholds: Thresholds,
    packed: Box<Packed>,
}

impl<'a> Finish<'a> {
    pub fn new(frame: &'a Frame, level: Level) -> Self {
        Self {
            frame,
            level,
            background: frame.background.into(),
            backdrop: Veils::default(),
            tint: Veils::default(),
            encoder: srgb::Encoder::new(),
            thresholds: Thresholds::new(frame.dither),
            packed: Box::new(Packed([[0; 16]; PATCHES])),
        }
    }

    /// Writes the wanted pixels of the pane, the first to `pixels[0]`.
    pub fn write(&mut self, pane: &mut Pane, pixels: &mut [u32], stride: usize) {
        self.backdrop.lay(if pane.open == 0 { &[] } else { &self.frame.backdrop }, pane.origin());
        self.tint.lay(&self.frame.tint, pane.origin());
        // A third of a pane at a time, as a core can wait for only so many lines at once.
        prefetch(pixels, stride, 0, HEIGHT / 3..2 * HEIGHT / 3);
        dispatch!(self.level, simd => {
            if self.backdrop.is_empty() && !self.frame.is_transparent {
                self.flatten_background(simd, pane);
            }
            self.pack_flat(simd, pane);
            prefetch(pixels, stride, 0, 2 * HEIGHT / 3..HEIGHT);
            self.pack_covered(simd, pane);
            match self.frame.is_transparent {
                true => self.pack_see_through(simd, pane),
                false => self.pack_open(simd, pane),
            }
            self.packed.write(simd, pane.wanted, pixels, stride);
        });
        prefetch(pixels, stride, WIDTH, 0..HEIGHT / 3);
    }

    /// Makes the patches that no face meets flat.
    #[inline(always)]
    fn flatten_background<S: Simd>(&self, simd: S, pane: &mut Pane) {
        let untouched = pane.open & !pane.painted;
        for (channel, background) in pane.flat_light.iter_mut().zip(splat(simd, self.background.0))
        {
            for (row, lights) in channel.as_chunks_mut().0.iter_mut().enumerate() {
                let is_untouched = mask32x16::from_bitmask(simd, untouched >> (row * COLUMNS));
                let before = f32x16::load_array_ref(simd, lights);
                is_untouched.select(background, before).store_array(lights);
            }
        }
        pane.flat |= untouched;
        pane.open &= !untouched;
    }

    /// Encodes the colours of a whole row of flat patches at once.
    #[inline(always)]
    fn pack_flat<S: Simd>(&mut self, simd: S, pane: &Pane) {
        if pane.flat == 0 {
            return;
        }
        let (mut levels, mut plain) = ([[0.0; PATCHES]; 3], [0; PATCHES]);
        for first in (0..PATCHES).step_by(COLUMNS) {
            if (pane.flat >> first).trailing_zeros() >= COLUMNS as u32 {
                continue;
            }
            let mut row = splat(simd, [0.0; 3]);
            for i in 0..3 {
                let light = f32x16::from_slice(simd, &pane.flat_light[i][first..][..COLUMNS]);
                row[i] = self.encoder.encode(light);
                row[i].store_slice(&mut levels[i][first..][..COLUMNS]);
            }
            quantized(row, f32x16::splat(simd, 0.5)).store_slice(&mut plain[first..][..COLUMNS]);
        }
        if self.tint.is_empty() && !self.frame.dither {
            for index in each(pane.flat) {
                u32x16::splat(simd, plain[index]).store_array(&mut self.packed.0[index]);
            }
        } else {
            for index in each(pane.flat) {
                self.pack(simd, splat(simd, [0, 1, 2].map(|i| levels[i][index])), pane, index);
            }
        }
    }

    #[inline(always)]
    fn pack_covered<S: Simd>(&mut self, simd: S, pane: &Pane) {
        for index in each(pane.painted & !pane.open) {
            let mut levels = pane.patches[index].light(simd);
            for level in &mut levels {
                *level = self.encoder.encode(*level);
            }
            self.pack(simd, levels, pane, index);
        }
    }

    #[inline(always)]
    fn pack_open<S: Simd>(&mut self, simd: S, pane: &Pane) {
        for index in each(pane.open) {
            let patch = pane.patches[index].or_blank(pane.painted >> index & 1 == 1);
            let (mut levels, bare) = (patch.light(simd), patch.bare(simd));
            for (level, behind) in levels.iter_mut().zip(self.backdrop_light(simd, pane, index)) {
                *level = self.encoder.encode(behind.mul_add(bare, *level).min(1.0));
            }
            self.pack(simd, levels, pane, index);
        }
    }

    /// Gives each pixel the colour of its faces alone, and its bare share as the top byte.
    #[inline(always)]
    fn pack_see_through<S: Simd>(&mut self, simd: S, pane: &Pane) {
        for index in each(pane.open) {
            let patch = pane.patches[index].or_blank(pane.painted >> index & 1 == 1);
            let (mut levels, bare) = (patch.light(simd), patch.bare(simd));
            for level in &mut levels {
                *level = self.encoder.encode((*level / (-bare + 1.0).max(1e-6)).min(1.0));
            }
            self.pack(simd, levels, pane, index);
            let clear: u32x16<S> = bare.mul_add(255.0, 0.5).to_int();
            (clear << 24 | u32x16::load_array(simd, self.packed.0[index]))
                .store_array(&mut self.packed.0[index]);
        }
    }

    #[inline(always)]
    fn backdrop_light<S: Simd>(&self, simd: S, pane: &Pane, index: usize) -> Rgb<S> {
        if self.backdrop.is_empty() {
            return splat(simd, self.background.0);
        }
        let background = splat(simd, self.frame.background.0.map(f32::from));
        let mut levels = self.backdrop.over(background, pane.centers(simd, index));
        for level in &mut levels {
            *level = srgb::decode(*level);
        }
        levels
    }

    /// Tints and dithers the levels of a patch.
    #[inline(always)]
    fn pack<S: Simd>(&mut self, simd: S, levels: Rgb<S>, pane: &Pane, index: usize) {
        let levels = self.tint.over(levels, pane.centers(simd, index));
        let threshold = f32x16::load_array_ref(simd, &self.thresholds.of(pane.origin(), index).0);
        quantized(levels, threshold).store_array(&mut self.packed.0[index]);
    }
}

/// Rounds levels down after adding a threshold, and packs them as `0x00RRGGBB`.
#[inline(always)]
fn quantized<S: Simd>([red, green, blue]: Rgb<S>, threshold: f32x16<S>) -> u32x16<S> {
    let red: i32x16<S> = (red + threshold).to_int();
    let green: i32x16<S> = (green + threshold).to_int();
    let blue: i32x16<S> = (blue + threshold).to_int();
    (((red << 16) | (green << 8) | blue) & 0xff_ffff).cast_unsigned()
}
