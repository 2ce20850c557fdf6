//! The piece of the picture that a filler hands to the final pass.

use std::{array, hint::select_unpredictable};

use fearless_simd::{Simd, f32x16, i32x16, prelude::*, u32x16};

use super::srgb::Encoder;
use crate::scene::Area;

/// Pixels along each side of a [`Patch`].
pub(super) const PATCH: u32 = 4;
/// Pixels in a row of a [`Pane`]. At 4×4 a sample's column then fits a byte.
pub(super) const WIDTH: u32 = 64;
/// Pixels in a column of a [`Pane`].
pub(super) const HEIGHT: u32 = 16;
/// Patches in a row of a [`Pane`].
pub(super) const COLUMNS: usize = (WIDTH / PATCH) as usize;
/// Patches in a column of a [`Pane`].
pub(super) const ROWS: usize = (HEIGHT / PATCH) as usize;
/// Patches in a [`Pane`].
pub(super) const PATCHES: usize = COLUMNS * ROWS;

/// A set of a pane's patches: a bit for each, row by row.
pub(super) type Patches = u64;

/// The index of each patch in a set.
#[inline(always)]
pub(super) fn each(mut set: Patches) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (set != 0).then(|| set.trailing_zeros() as usize % PATCHES)?;
        set &= set - 1;
        Some(index)
    })
}

/// 4×4 pixels, column by column: one vector. A small face meets fewer squares than runs of 16.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Patch {
    /// The red, green and blue that faces give each pixel, in linear light.
    pub light: [[f32; 16]; 3],
    /// The share of each pixel that no face covers.
    pub bare: [f32; 16],
}

impl Patch {
    #[inline(always)]
    pub fn light<S: Simd>(&self, simd: S) -> Rgb<S> {
        let [red, green, blue] = self.light;
        [red.simd_into(simd), green.simd_into(simd), blue.simd_into(simd)]
    }

    #[inline(always)]
    pub fn bare<S: Simd>(&self, simd: S) -> f32x16<S> {
        self.bare.simd_into(simd)
    }

    #[inline(always)]
    pub fn set<S: Simd>(&mut self, [red, green, blue]: Rgb<S>, bare: f32x16<S>) {
        self.light = [red.to_array(), green.to_array(), blue.to_array()];
        self.bare = bare.to_array();
    }

    /// Itself, or one that no face meets.
    #[inline(always)]
    pub fn or_blank(&self, is_painted: bool) -> &Self {
        static BLANK: Patch = Patch { light: [[0.0; 16]; 3], bare: [1.0; 16] };
        select_unpredictable(is_painted, self, &BLANK)
    }
}

/// The red, green and blue of a patch.
pub(super) type Rgb<S> = [f32x16<S>; 3];

/// One colour in every pixel.
#[inline(always)]
pub(super) fn splat<S: Simd>(simd: S, [red, green, blue]: [f32; 3]) -> Rgb<S> {
    [red.simd_into(simd), green.simd_into(simd), blue.simd_into(simd)]
}

/// The colour of whole patches, encoded once for them all.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(super) struct FlatColor {
    /// Red, green and blue, from 0 to 255.
    pub levels: [f32; 3],
    /// The nearest `0x00RRGGBB`.
    pub pixel: u32,
}

impl FlatColor {
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, encoder: Encoder, [red, green, blue]: [f32; 3]) -> Self {
        let light = f32x16::block_splat([red, green, blue, 0.0].simd_into(simd));
        let levels = encoder.encode(light);
        let rounded: u32x16<S> = (levels + 0.5).to_int::<i32x16<S>>().cast_unsigned();
        let pixel = rounded[0] << 16 | rounded[1] << 8 | rounded[2];
        Self { levels: [levels[0], levels[1], levels[2]], pixel }
    }
}

/// Patches row by row, few enough to stay in the first-level cache.
pub(super) struct Pane {
    /// The pixels that are wanted. The others hold nothing of use.
    pub wanted: Area,
    /// The patches that are of one colour, which is in `flat_colors`.
    pub flat: Patches,
    /// The patches whose pixels are in `patches`. No face meets those that are in neither set.
    pub painted: Patches,
    /// The patches with a sample that no face covers. Only their `bare` means anything.
    pub open: Patches,
    pub patches: [Patch; PATCHES],
    pub flat_colors: [FlatColor; PATCHES],
    /// The centres of the pixels in each column of patches, from the pane's left edge.
    x: [Lanes; COLUMNS],
    /// The centres of the pixels in each row of patches, from the pane's top edge.
    y: [Lanes; ROWS],
}

/// A number for each pixel of a patch.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Lanes(pub [f32; 16]);

impl Pane {
    pub fn new() -> Box<Self> {
        let centers = |patch: usize, within: fn(usize) -> usize| {
            Lanes(array::from_fn(|lane| (patch * PATCH as usize + within(lane)) as f32 + 0.5))
        };
        Box::new(Self {
            wanted: Area::default(),
            flat: 0,
            painted: 0,
            open: 0,
            patches: [Patch { light: [[0.0; 16]; 3], bare: [0.0; 16] }; _],
            flat_colors: [FlatColor::default(); _],
            x: array::from_fn(|column| centers(column, |lane| lane / PATCH as usize)),
            y: array::from_fn(|row| centers(row, |lane| lane % PATCH as usize)),
        })
    }

    /// The first column and row of the pane in the picture.
    #[inline(always)]
    pub fn origin(&self) -> [u32; 2] {
        [self.wanted.left / WIDTH * WIDTH, self.wanted.top / HEIGHT * HEIGHT]
    }

    /// The x and y of the centres of a patch's pixels, from the origin.
    #[inline(always)]
    pub fn centers<S: Simd>(&self, simd: S, index: usize) -> [f32x16<S>; 2] {
        [self.x[index % COLUMNS].0.simd_into(simd), self.y[index / COLUMNS].0.simd_into(simd)]
    }

    /// The patches that hold the wanted pixels of `area`, of which there must be one.
    #[inline(always)]
    pub fn patches_in(&self, area: Area) -> Patches {
        const FIRST_COLUMN: Patches = Patches::MAX / ((1 << COLUMNS) - 1);
        let ([left, top], area) = (self.origin(), area.intersection(self.wanted));
        let run = |from: u32, to: u32, step: u32| {
            let (first, last) = (from / PATCH * step, (to - 1) / PATCH * step + step - 1);
            (Patches::MAX << first) & (Patches::MAX >> (Patches::BITS - 1 - last))
        };
        let columns = run(area.left - left, area.right - left, 1) * FIRST_COLUMN;
        columns & run(area.top - top, area.bottom - top, COLUMNS as u32)
    }

    /// Sets the light and the bare share of the picture's pixel (x, y).
    pub fn set_pixel(&mut self, x: u32, y: u32, light: [f32; 3], bare: f32) {
        let (patch, lane) = place_of(x, y);
        let patch = &mut self.patches[patch];
        patch.bare[lane] = bare;
        for (channel, light) in patch.light.iter_mut().zip(light) {
            channel[lane] = light;
        }
    }

    /// The red, green, blue and bare share of the picture's pixel (x, y).
    #[inline]
    pub fn pixel(&self, x: u32, y: u32) -> [f32; 4] {
        let (patch, lane) = place_of(x, y);
        let Patch { light: [red, green, blue], bare } = &self.patches[patch];
        [red[lane], green[lane], blue[lane], bare[lane]]
    }
}

/// The patch of a pixel in its pane, and its lane in that.
#[inline]
fn place_of(x: u32, y: u32) -> (usize, usize) {
    let (row, column) = ((y % HEIGHT / PATCH) as usize, (x % WIDTH / PATCH) as usize);
    (row * COLUMNS + column, (x % PATCH * PATCH + y % PATCH) as usize)
}

/// The parts of an area on a grid of cells `width` by `height`, row by row.
pub(super) fn cut(area: Area, width: u32, height: u32) -> impl Iterator<Item = Area> {
    (area.top / height..area.bottom.div_ceil(height)).flat_map(move |row| {
        (area.left / width..area.right.div_ceil(width)).map(move |column| {
            let (left, top) = (column * width, row * height);
            Area { left, top, right: left + width, bottom: top + height }.intersection(area)
        })
    })
}
