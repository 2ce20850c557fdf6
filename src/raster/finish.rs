//! The final pass: backdrop, sRGB, tint and dither turn a pane's light into pixels.
//!
//! Each kind of patch has a loop of its own, free of branches that are hard to predict. A pixel
//! gets the same value whichever kind its neighbours make its patch.

use fearless_simd::{Level, Simd, dispatch, f32x16, i32x16, prelude::*, u32x16};

use super::{
    dither,
    pane::{COLUMNS, HEIGHT, PATCH, Pane, Patch, ROWS, WIDTH, each},
    srgb,
    veils::{Rgb, Sheet},
};
use crate::scene::{Area, Frame, Light};

static BLANK: Patch = Patch { light: [[0.0; 16]; 3], bare: [1f32.to_bits(); 16] };

pub(super) struct Finish<'a> {
    frame: &'a Frame,
    level: Level,
    background: Light,
    /// The veils that show on the pane at hand.
    backdrop: Vec<Sheet>,
    tint: Vec<Sheet>,
    packed: Box<Aligned>,
}

#[repr(align(64))]
struct Aligned([[u32; 16]; COLUMNS * ROWS]);

impl<'a> Finish<'a> {
    pub fn new(frame: &'a Frame, level: Level) -> Self {
        let (background, backdrop, tint) = (frame.background.into(), Vec::new(), Vec::new());
        Self { frame, level, background, backdrop, tint, packed: Box::new(Aligned([[0; 16]; _])) }
    }

    /// Writes the wanted pixels of the pane, the first to `pixels[0]`.
    pub fn write(&mut self, pane: &mut Pane, pixels: &mut [u32], stride: usize) {
        let frame = self.frame;
        for (sheets, veils) in
            [(&mut self.backdrop, &frame.backdrop), (&mut self.tint, &frame.tint)]
        {
            sheets.clear();
            sheets.extend(veils.iter().filter_map(|veil| Sheet::over_pane(veil, pane.origin())));
        }
        dispatch!(self.level, simd => {
            self.pack(simd, pane);
            self.unpack(simd, pane.wanted, pixels, stride);
        });
    }

    #[inline(always)]
    fn pack<S: Simd>(&mut self, simd: S, pane: &mut Pane) {
        let mut open = pane.open;
        if self.backdrop.is_empty() {
            let untouched = open & !pane.painted;
            open &= pane.painted;
            for (channel, light) in pane.flat_light.iter_mut().zip(self.background.0) {
                for (row, lights) in channel.as_chunks_mut().0.iter_mut().enumerate() {
                    let mask = SimdMask::from_bitmask(simd, (untouched >> (row * COLUMNS)) as u64);
                    let mask: fearless_simd::mask32x16<S> = mask;
                    mask.select(f32x16::splat(simd, light), f32x16::load_array_ref(simd, lights))
                        .store_array(lights);
                }
            }
            pane.flat |= untouched;
        }
        self.pack_flat(simd, pane);
        for index in each(pane.painted & !open) {
            let mut levels = loaded(simd, &pane.patches[index]);
            for level in &mut levels {
                *level = srgb::encode(*level);
            }
            self.finish(simd, levels, pane, index);
        }
        for index in each(open) {
            let patch = pane.painted_or(index, &BLANK);
            let bare = f32x16::from_bits(u32x16::load_array_ref(simd, &patch.bare));
            let mut levels = loaded(simd, patch);
            for (level, behind) in levels.iter_mut().zip(self.backdrop_light(simd, pane, index)) {
                *level = srgb::encode(behind.mul_add(bare, *level));
            }
            self.finish(simd, levels, pane, index);
        }
    }

    /// Encodes the colours of a whole row of flat patches at once.
    #[inline(always)]
    fn pack_flat<S: Simd>(&mut self, simd: S, pane: &Pane) {
        if pane.flat == 0 {
            return;
        }
        let mut levels = [[0.0; COLUMNS * ROWS]; 3];
        let mut plain = [0; COLUMNS * ROWS];
        for first in (0..COLUMNS * ROWS).step_by(COLUMNS) {
            let mut row = [f32x16::splat(simd, 0.0); 3];
            for i in 0..3 {
                row[i] =
                    srgb::encode(f32x16::from_slice(simd, &pane.flat_light[i][first..][..COLUMNS]));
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
                self.finish(simd, splat(simd, [0, 1, 2].map(|i| levels[i][index])), pane, index);
            }
        }
    }

    #[inline(always)]
    fn backdrop_light<S: Simd>(&self, simd: S, pane: &Pane, index: usize) -> Rgb<S> {
        if self.backdrop.is_empty() {
            return splat(simd, self.background.0);
        }
        let mut levels = splat(simd, self.frame.background.0.map(f32::from));
        cover(simd, &self.backdrop, &mut levels, pane, index);
        for level in &mut levels {
            *level = srgb::decode(*level);
        }
        levels
    }

    /// Tints and dithers the levels of a patch.
    #[inline(always)]
    fn finish<S: Simd>(&mut self, simd: S, mut levels: Rgb<S>, pane: &Pane, index: usize) {
        cover(simd, &self.tint, &mut levels, pane, index);
        let [left, top] = pane.origin();
        let at = [left + (index % COLUMNS) as u32 * PATCH, top + (index / COLUMNS) as u32 * PATCH];
        let threshold = match self.frame.dither {
            true => dither::thresholds(simd, at),
            false => f32x16::splat(simd, 0.5),
        };
        quantized(levels, threshold).store_array(&mut self.packed.0[index]);
    }

    /// Turns patches into rows of pixels.
    #[inline(always)]
    fn unpack<S: Simd>(&self, simd: S, wanted: Area, pixels: &mut [u32], stride: usize) {
        if (wanted.width(), wanted.height()) == (WIDTH, HEIGHT) {
            return self.unpack_whole(simd, pixels, stride);
        }
        let mut whole = [[0; WIDTH as usize]; HEIGHT as usize];
        self.unpack_whole(simd, whole.as_flattened_mut(), WIDTH as usize);
        let (left, width) = ((wanted.left % WIDTH) as usize, wanted.width() as usize);
        for (y, target) in (wanted.top..wanted.bottom).zip(pixels.chunks_mut(stride)) {
            target[..width].copy_from_slice(&whole[(y % HEIGHT) as usize][left..][..width]);
        }
    }

    #[inline(always)]
    fn unpack_whole<S: Simd>(&self, simd: S, pixels: &mut [u32], stride: usize) {
        for (group, [a, b, c, d]) in self.packed.0.as_chunks().0.iter().enumerate() {
            let (ab_even, ab_odd) =
                u32x16::load_array_ref(simd, a).deinterleave(u32x16::load_array_ref(simd, b));
            let (cd_even, cd_odd) =
                u32x16::load_array_ref(simd, c).deinterleave(u32x16::load_array_ref(simd, d));
            let (first, third) = ab_even.deinterleave(cd_even);
            let (second, fourth) = ab_odd.deinterleave(cd_odd);
            let (x, y) =
                (group * 16 % WIDTH as usize, (group * 16 / WIDTH as usize) * PATCH as usize);
            for (row, run) in [first, second, third, fourth].into_iter().enumerate() {
                run.store_slice(&mut pixels[(y + row) * stride + x..][..16]);
            }
        }
    }
}

#[inline(always)]
fn cover<S: Simd>(simd: S, sheets: &[Sheet], levels: &mut Rgb<S>, pane: &Pane, index: usize) {
    for sheet in sheets {
        let x = f32x16::load_array_ref(simd, &pane.x[index % COLUMNS].0);
        sheet.cover(levels, x, f32x16::load_array_ref(simd, &pane.y[index / COLUMNS].0));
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

#[inline(always)]
fn splat<S: Simd>(simd: S, [red, green, blue]: [f32; 3]) -> Rgb<S> {
    [f32x16::splat(simd, red), f32x16::splat(simd, green), f32x16::splat(simd, blue)]
}

#[inline(always)]
fn loaded<S: Simd>(simd: S, Patch { light: [red, green, blue], .. }: &Patch) -> Rgb<S> {
    [
        f32x16::load_array_ref(simd, red),
        f32x16::load_array_ref(simd, green),
        f32x16::load_array_ref(simd, blue),
    ]
}
