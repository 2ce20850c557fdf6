//! The samples that a face covers in one pane.
//!
//! A pane has 64 rows of samples, so the ends of a face's spans are two vectors of bytes. It also
//! has 64 patches, so comparing such a vector gives a set of patches.

use fearless_simd::{Simd, f32x16, i16x32, i32x16, prelude::*, u8x16, u8x64, u32x16};

use super::{
    outline::{Edges, SAMPLES, Spans},
    pane::{COLUMNS, PATCH, Patches, ROWS, WIDTH},
};

/// Samples along each side of a patch.
const SPAN: u32 = PATCH * SAMPLES;
/// The centre of each row of samples, from the top of its patch.
const SAMPLE_Y: [f32; 16] =
    [0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5, 8.5, 9.5, 10.5, 11.5, 12.5, 13.5, 14.5, 15.5];
/// The first sample of each column of patches.
const PATCH_X: [u8; 16] = [0, 16, 32, 48, 64, 80, 96, 112, 128, 144, 160, 176, 192, 208, 224, 240];
/// The bits left of a row's four when 0 to 4 are cut from its left, and from its right.
const CUT_LEFT: [u8; 16] = [15, 14, 12, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
const CUT_RIGHT: [u8; 16] = [15, 7, 3, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
/// For each column of patches, the first sample of each byte of the masks.
static FIRST_SAMPLES: Aligned = {
    let mut columns = [[0; 64]; COLUMNS];
    let mut byte = 0;
    while byte < COLUMNS * 64 {
        columns[byte / 64][byte % 64] = (byte / 16 * SAMPLES as usize) as u8;
        byte += 1;
    }
    Aligned(columns)
};

#[repr(align(64))]
struct Aligned([[u8; 64]; COLUMNS]);

#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Trace {
    /// The first sample that is covered on each row of samples, by rows of patches.
    first: [[u8; 16]; ROWS],
    /// The last. On a row that is missed, it comes before the first.
    last: [[u8; 16]; ROWS],
    /// The patches that may have a covered sample.
    pub touched: Patches,
    /// The patches whose samples are all covered. Found only for a face of one colour.
    pub whole: Patches,
}

impl Trace {
    pub const EMPTY: Self = Self { first: [[0; _]; _], last: [[0; _]; _], touched: 0, whole: 0 };

    /// Traces a face in the pane at `origin`, from the left of the picture and the top of the band.
    #[inline(always)]
    pub fn set<S: Simd>(&mut self, simd: S, outline: &Edges, origin: [u32; 2]) {
        let [left, top] = origin.map(|pixels| (pixels * SAMPLES) as f32);
        let y = f32x16::load_array(simd, SAMPLE_Y) + top;
        let step = SPAN as f32;
        let rows = [y, y + step, y + 2.0 * step, y + 3.0 * step];
        let right = left + (WIDTH * SAMPLES) as f32;
        let [a, b, c, d] = outline.spans(rows, [right.simd_into(simd), left.simd_into(simd)]);
        let [upper_first, upper_last] =
            first_and_last(simd, ends(a, left, right), ends(b, left, right));
        let [lower_first, lower_last] =
            first_and_last(simd, ends(c, left, right), ends(d, left, right));
        let first = upper_first.cast_unsigned().narrow(lower_first.cast_unsigned());
        let last = upper_last.cast_unsigned().narrow(lower_last.cast_unsigned());
        first.store_slice(self.first.as_flattened_mut());
        last.store_slice(self.last.as_flattened_mut());

        let own_first = repeated(simd, &PATCH_X);
        let own_last = own_first + (SPAN as u8 - 1);
        // The greatest of some bytes is the complement of the least of their complements.
        self.touched =
            (least(first).simd_le(own_last) & least(!last).simd_le(!own_first)).to_bitmask();
        if outline.ramp.is_none() {
            self.whole =
                (least(!first).simd_ge(!own_first) & least(last).simd_ge(own_last)).to_bitmask();
        }
    }

    /// The mask of the covered samples in each pixel of a patch.
    #[inline(always)]
    pub fn coverage<S: Simd>(&self, simd: S, patch: usize) -> u32x16<S> {
        let (row, column) = (patch / COLUMNS, patch % COLUMNS);
        let own_first = u8x64::load_array_ref(simd, &FIRST_SAMPLES.0[column]);
        let own_last = own_first + (SAMPLES as u8 - 1);
        let cut_left =
            repeated(simd, &self.first[row]).saturating_sub(own_first).min(SAMPLES as u8);
        let cut_right = own_last.saturating_sub(repeated(simd, &self.last[row])).min(SAMPLES as u8);
        let kept = repeated(simd, &CUT_LEFT).swizzle_dyn_within_blocks(cut_left)
            & repeated(simd, &CUT_RIGHT).swizzle_dyn_within_blocks(cut_right);
        kept.bitcast()
    }
}

/// The first sample of each span and the one past its last, in a pane from `left` to `right`.
#[inline(always)]
fn ends<S: Simd>([from, to]: Spans<S>, left: f32, right: f32) -> [i32x16<S>; 2] {
    // A span holds the samples whose centres lie in it, so its ends round to the nearest.
    let first = from.max(left) + (0.5 - left);
    let end = to.min(right) + (0.5 - left);
    [first.to_int(), end.to_int()]
}

/// The same for two rows of patches, as numbers that fit a byte.
#[inline(always)]
fn first_and_last<S: Simd>(
    simd: S,
    upper: [i32x16<S>; 2],
    lower: [i32x16<S>; 2],
) -> [i16x32<S>; 2] {
    let (first, end) = (upper[0].narrow(lower[0]), upper[1].narrow(lower[1]));
    let covers = first.simd_lt(end);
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
fn repeated<S: Simd>(simd: S, bytes: &[u8; 16]) -> u8x64<S> {
    u8x64::block_splat(u8x16::load_array_ref(simd, bytes))
}
