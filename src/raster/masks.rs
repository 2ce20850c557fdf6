//! The tuned filler for 4×4 samples: coverage masks.
//!
//! Faces come front to back. Each sample has a bit that says it is still bare, so a face adds its
//! light only for the bits that it takes, and a patch with no bare sample is never visited again.
//! A patch's 16 rows of samples are one vector of spans, and its 16 pixels one vector of masks.

use fearless_simd::{Level, Simd, dispatch, f32x16, i32x16, prelude::*, u8x16, u8x64, u32x16};

use super::{
    band::Band,
    outline::{Outline, SAMPLES, overlap_for},
    pane::{COLUMNS, LANE_X, LANE_Y, PATCH, Pane, Patch, ROWS, WIDTH},
    renderer::Filler,
};
use crate::scene::Size;

/// A set of a pane's patches: a bit for each, row by row.
type Patches = u128;
const _: () = assert!(COLUMNS * ROWS == Patches::BITS as usize);

/// Samples along each side of a patch.
const SPAN: u32 = PATCH * SAMPLES;
/// A pixel's mask has a byte for each row of samples, and uses its low four bits.
const ALL_BARE: u32 = 0x0f0f_0f0f;
/// The bits left of a row's four when 0 to 4 are cut from its left, and from its right.
const CUT_LEFT: [u8; 16] = [15, 14, 12, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
const CUT_RIGHT: [u8; 16] = [15, 7, 3, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
/// The centre of each row of samples, from the top of its patch.
const SAMPLE_Y: [f32; 16] =
    [0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5, 8.5, 9.5, 10.5, 11.5, 12.5, 13.5, 14.5, 15.5];

/// What the lanes of one column of patches need to know about their place in the pane.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Column {
    /// For each byte of the masks, its first sample.
    first_sample: [u8; 64],
    /// The centre of each pixel.
    x: [f32; 16],
}

static COLUMN_LANES: [Column; COLUMNS] = {
    let mut columns = [Column { first_sample: [0; 64], x: [0.0; 16] }; COLUMNS];
    let mut index = 0;
    while index < COLUMNS * 64 {
        let (column, byte) = (index / 64, index % 64);
        columns[column].first_sample[byte] = (index / 16 * SAMPLES as usize) as u8;
        columns[column].x[byte / 4] = (column * PATCH as usize) as f32 + LANE_X[byte / 4];
        index += 1;
    }
    columns
};

/// The first and the last sample that a face covers on each row of samples of a row of patches.
type Spans = [[u8; 16]; 2];

pub(super) struct MaskFiller {
    level: Level,
    overlap: f32,
    /// The band's faces, front to back.
    outlines: Vec<Outline>,
    /// For each pane from the left of the picture, the outlines that meet it.
    panes: Vec<Vec<u32>>,
}

impl MaskFiller {
    pub fn new(size: Size, level: Level) -> Self {
        Self { level, overlap: overlap_for(size), outlines: Vec::new(), panes: Vec::new() }
    }

    #[inline(always)]
    fn prepare(&mut self, band: Band<'_>) {
        self.outlines.clear();
        self.panes.resize(band.area.right.div_ceil(WIDTH) as usize, Vec::new());
        self.panes.iter_mut().for_each(Vec::clear);
        for placed in band.faces().rev() {
            for pane in placed.bounds.left / WIDTH..placed.bounds.right.div_ceil(WIDTH) {
                self.panes[pane as usize].push(self.outlines.len() as u32);
            }
            self.outlines.push(Outline::new(placed, band.top(), self.overlap));
        }
    }

    #[inline(always)]
    fn fill_with<S: Simd>(&self, simd: S, pane: &mut Pane) {
        pane.patches.fill(Patch { light: [[0.0; 16]; 3], bare: [ALL_BARE; 16] });
        let mut open = patches_within(pane, pane.wanted);
        let mut spans = [Spans::default(); ROWS];
        for &index in &self.panes[(pane.wanted.left / WIDTH) as usize] {
            let outline = &self.outlines[index as usize];
            if open & patches_within(pane, outline.bounds) == 0 {
                continue;
            }
            let touched = trace(simd, outline, pane, &mut spans);
            open &= !paint(simd, outline, &spans, touched & open, pane);
        }
        for patch in &mut pane.patches {
            u32x16::load_array(simd, patch.bare).count_ones().store_array(&mut patch.bare);
        }
    }
}

impl Filler<'_> for MaskFiller {
    fn begin(&mut self, band: Band<'_>) {
        dispatch!(self.level, _ => self.prepare(band));
    }

    fn fill(&mut self, pane: &mut Pane) {
        dispatch!(self.level, simd => self.fill_with(simd, pane));
    }
}

/// The patches of the pane that meet `area`, which must hold a wanted pixel.
#[inline(always)]
fn patches_within(pane: &Pane, area: crate::scene::Area) -> Patches {
    const FIRST_COLUMN: Patches = Patches::MAX / ((1 << COLUMNS) - 1);
    let patches = pane.patches_in(area);
    let row = (1u32 << patches.right) - (1 << patches.left);
    let column = FIRST_COLUMN >> ((ROWS as u32 - patches.height()) * COLUMNS as u32);
    (column << (patches.top * COLUMNS as u32)) * Patches::from(row)
}

/// Finds the spans of a face in the pane, and returns the patches that they touch.
#[inline(always)]
fn trace<S: Simd>(simd: S, outline: &Outline, pane: &Pane, spans: &mut [Spans; ROWS]) -> Patches {
    const WIDE: i32 = (WIDTH * SAMPLES) as i32;
    // A span holds the samples whose centres lie in it, so its ends round to the nearest.
    let shift = 0.5 - (pane.origin()[0] * SAMPLES) as f32;
    let rows = pane.patches_in(outline.bounds);
    let mut touched = 0;
    for row in rows.top..rows.bottom {
        let y = f32x16::load_array(simd, SAMPLE_Y) + (row * SPAN) as f32;
        let [left, right] = outline.spans(simd, y);
        let first: i32x16<S> = (left + shift).max(0.0).min(WIDE as f32).to_int();
        let end: i32x16<S> = (right + shift).max(0.0).min(WIDE as f32).to_int();
        let covers = first.simd_lt(end);
        let first = covers.select(first, i32x16::splat(simd, WIDE - 1)).cast_unsigned();
        let last = covers.select(end - 1, i32x16::splat(simd, 0)).cast_unsigned();
        let (first, last) = first.narrow(last).split();
        let (first, last) = first.narrow(last).split();
        spans[row as usize % ROWS] = [first.to_array(), last.to_array()];

        let from = u32::from(first.reduce_min()) / SPAN;
        let to = u32::from(last.reduce_max()) / SPAN;
        let columns = (u32::MAX << from) & ((2 << to) - 1);
        touched |= Patches::from(columns) << (row * COLUMNS as u32);
    }
    touched
}

/// Gives a face the bare samples of its spans in some patches. Returns those that are now full.
#[inline(always)]
fn paint<S: Simd>(
    simd: S,
    outline: &Outline,
    spans: &[Spans; ROWS],
    mut patches: Patches,
    pane: &mut Pane,
) -> Patches {
    let light = outline.light;
    let [left, top] = pane.origin().map(|value| value as f32);
    let mut full = 0;
    while patches != 0 {
        let index = patches.trailing_zeros() as usize % (COLUMNS * ROWS);
        patches &= patches - 1;
        let (row, column) = (index / COLUMNS, &COLUMN_LANES[index % COLUMNS]);
        let patch = &mut pane.patches[index];

        let covered = coverage(simd, &spans[row], column);
        let bare = u32x16::load_array(simd, patch.bare);
        let taken: f32x16<S> = (bare & covered).count_ones().cast_signed().to_float();
        let bare = bare & !covered;
        bare.store_array(&mut patch.bare);
        full |= Patches::from(bare.simd_eq(0).all_true()) << index;

        if let Some(ramp) = outline.ramp {
            let x = f32x16::load_array(simd, column.x) + (left - ramp.from[0]);
            let y = f32x16::load_array(simd, LANE_Y)
                + (top + (row as u32 * PATCH) as f32 - ramp.from[1]);
            let along = taken * x.mul_add(ramp.step[0], y * ramp.step[1]).max(0.0).min(1.0);
            for i in 0..3 {
                let sum = taken.mul_add(light[i], f32x16::load_array(simd, patch.light[i]));
                along.mul_add(ramp.change[i], sum).store_array(&mut patch.light[i]);
            }
        } else {
            for (sum, light) in patch.light.iter_mut().zip(light) {
                taken.mul_add(light, f32x16::load_array(simd, *sum)).store_array(sum);
            }
        }
    }
    full
}

/// The mask of the samples in each pixel of a patch that lie within the spans.
#[inline(always)]
fn coverage<S: Simd>(simd: S, [first, last]: &Spans, column: &Column) -> u32x16<S> {
    let own_first = u8x64::load_array(simd, column.first_sample);
    let own_last = own_first + (SAMPLES as u8 - 1);
    let cut_left = repeated(simd, first).saturating_sub(own_first).min(SAMPLES as u8);
    let cut_right = own_last.saturating_sub(repeated(simd, last)).min(SAMPLES as u8);
    let kept = repeated(simd, &CUT_LEFT).swizzle_dyn_within_blocks(cut_left)
        & repeated(simd, &CUT_RIGHT).swizzle_dyn_within_blocks(cut_right);
    kept.bitcast()
}

/// The same bytes for each column of pixels.
#[inline(always)]
fn repeated<S: Simd>(simd: S, bytes: &[u8; 16]) -> u8x64<S> {
    u8x64::block_splat(u8x16::load_array_ref(simd, bytes))
}
