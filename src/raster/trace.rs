//! The samples that a face covers in one pane.
//!
//! A pane has 64 rows of samples, so the ends of a face's spans are two vectors of bytes. It also
//! has 64 patches, so comparing such a vector gives a set of patches.

use std::array;

use fearless_simd::{Simd, f32x16, i16x32, i32x16, prelude::*, u8x16, u8x32, u8x64};

use super::{
    outline::{FaceEdges, SAMPLES},
    pane::{COLUMNS, PATCH, Patches, ROWS, WIDTH},
};

/// Samples along each side of a patch.
const SPAN: u32 = PATCH * SAMPLES;
/// A bit for each sample of a patch. A byte holds four samples of a row in its low half, and the
/// four that lie two pixels further right in its high half. The 16 rows of the first and third
/// column of pixels come first, and then those of the second and fourth.
pub(super) type Samples<S> = u8x32<S>;
/// From a byte's first sample to its last.
const LAST: u8 = 11;
/// The bits that are left of a byte when some samples are cut from its left, and from its right.
const CUT_LEFT: [u8; 16] = [255, 254, 252, 248, 240, 240, 240, 240, 240, 224, 192, 128, 0, 0, 0, 0];
const CUT_RIGHT: [u8; 16] = [255, 127, 63, 31, 15, 15, 15, 15, 15, 7, 3, 1, 0, 0, 0, 0];
/// For each column of patches, the first sample of each byte.
static FIRST_SAMPLES: Aligned = {
    let mut columns = [[0; 32]; COLUMNS];
    let mut byte = 0;
    while byte < COLUMNS * 32 {
        columns[byte / 32][byte % 32] = (byte / 32 * 16 + byte / 16 % 2 * 4) as u8;
        byte += 1;
    }
    Aligned(columns)
};

#[repr(align(64))]
struct Aligned([[u8; 32]; COLUMNS]);

#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Trace {
    /// The first sample that is covered on each row of samples, by rows of patches.
    first: [[u8; 16]; ROWS],
    /// The last. On a row that is missed, it comes before the first.
    last: [[u8; 16]; ROWS],
    /// The patches that may have a covered sample.
    pub touched: Patches,
    /// The patches whose samples are all covered.
    pub whole: Patches,
}

impl Trace {
    pub const EMPTY: Self = Self { first: [[0; _]; _], last: [[0; _]; _], touched: 0, whole: 0 };

    /// Traces a face in the pane at `origin`, from the left of the picture and the top of the band.
    #[inline(always)]
    pub fn set<S: Simd>(&mut self, simd: S, edges: &FaceEdges, origin: [u32; 2]) {
        let origin = origin.map(|pixels| pixels * SAMPLES);
        let [first, end] = edges.spans(simd, origin, WIDTH * SAMPLES);
        let rows = edges.rows.map(|row| row - origin[1] as i16);
        let spans = |half: usize| [[first[half], first[half + 1]], [end[half], end[half + 1]]];
        let [upper_first, upper_last] = first_and_last(simd, spans(0), rows, 0);
        let [lower_first, lower_last] = first_and_last(simd, spans(2), rows, 32);
        let first = upper_first.cast_unsigned().relaxed_narrow(lower_first.cast_unsigned());
        let last = upper_last.cast_unsigned().relaxed_narrow(lower_last.cast_unsigned());
        first.store_slice(self.first.as_flattened_mut());
        last.store_slice(self.last.as_flattened_mut());

        let own_first = repeated(simd, array::from_fn(|column| (column as u32 * SPAN) as u8));
        let own_last = own_first + (SPAN as u8 - 1);
        // The greatest of some bytes is the complement of the least of their complements.
        self.touched =
            (least(first).simd_le(own_last) & least(!last).simd_le(!own_first)).to_bitmask();
        // A convex face that covers a patch's top and bottom rows covers those between.
        let (top, bottom) = (u8x64::splat(simd, 0), u8x64::splat(simd, SPAN as u8 - 1));
        let first =
            first.swizzle_dyn_within_blocks(top).max(first.swizzle_dyn_within_blocks(bottom));
        let last = last.swizzle_dyn_within_blocks(top).min(last.swizzle_dyn_within_blocks(bottom));
        self.whole = (first.simd_le(own_first) & last.simd_ge(own_last)).to_bitmask();
    }

    /// The covered samples of a patch.
    #[inline(always)]
    pub fn coverage<S: Simd>(&self, simd: S, patch: usize) -> Samples<S> {
        let (row, column) = (patch / COLUMNS, patch % COLUMNS);
        let own_first = u8x32::load_array_ref(simd, &FIRST_SAMPLES.0[column]);
        let cut_left = twice(simd, &self.first[row]).saturating_sub(own_first);
        let cut_right = (own_first + LAST).saturating_sub(twice(simd, &self.last[row]));
        twice(simd, &CUT_LEFT).swizzle_dyn_within_blocks(cut_left.min(LAST + 1))
            & twice(simd, &CUT_RIGHT).swizzle_dyn_within_blocks(cut_right.min(LAST + 1))
    }
}

/// How many of each pixel's samples are in a set.
#[inline(always)]
pub(super) fn counted<S: Simd>(simd: S, samples: Samples<S>) -> f32x16<S> {
    #[cfg(target_arch = "x86_64")]
    if simd.level().as_avx512().is_some() {
        // It counts bits in one instruction.
        let halves =
            samples.combine(samples) & u8x32::splat(simd, 15).combine(u8x32::splat(simd, 240));
        return halves.bitcast::<fearless_simd::u32x16<S>>().count_ones().cast_signed().to_float();
    }
    let ones = twice(simd, &[0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]);
    let in_rows = (ones.swizzle_dyn_within_blocks(samples & 15))
        .combine(ones.swizzle_dyn_within_blocks(samples >> 4));
    in_rows.pairwise_widening_add().cast_signed().pairwise_widening_add().to_float()
}

/// The first and last sample of the spans on 32 rows from `top`, as numbers that fit a byte. The
/// face lies on `rows`.
#[inline(always)]
fn first_and_last<S: Simd>(
    simd: S,
    [first, end]: [[i32x16<S>; 2]; 2],
    rows: [i16; 2],
    top: i16,
) -> [i16x32<S>; 2] {
    let (first, end) = (first[0].saturating_narrow(first[1]), end[0].saturating_narrow(end[1]));
    let row = i16x32::from_fn(simd, |row| top + row as i16);
    let covers = first.simd_lt(end) & row.simd_ge(rows[0]) & row.simd_lt(rows[1]);
    [covers.select(first, i16x32::splat(simd, 255)), covers.select(end - 1, i16x32::splat(simd, 0))]
}

/// In each byte, the least of its row of patches.
#[inline(always)]
fn least<S: Simd>(bytes: u8x64<S>) -> u8x64<S> {
    let bytes = bytes.min(bytes.slide_within_blocks::<8>(bytes));
    let bytes = bytes.min(bytes.slide_within_blocks::<4>(bytes));
    let bytes = bytes.min(bytes.slide_within_blocks::<2>(bytes));
    bytes.min(bytes.slide_within_blocks::<1>(bytes))
}

/// The same 16 bytes four times.
#[inline(always)]
fn repeated<S: Simd>(simd: S, bytes: [u8; 16]) -> u8x64<S> {
    u8x64::block_splat(u8x16::load_array(simd, bytes))
}

#[inline(always)]
fn twice<S: Simd>(simd: S, bytes: &[u8; 16]) -> u8x32<S> {
    u8x32::block_splat(u8x16::load_array_ref(simd, bytes))
}
