//! The finished pixels of a pane, and their way from patches into rows.

use std::ops::Range;

use fearless_simd::{Simd, prelude::*, u32x16};
use prefetch_index::prefetch_index;

use super::pane::{COLUMNS, HEIGHT, PATCH, PATCHES, WIDTH};
use crate::scene::Area;

/// `0x00RRGGBB` for each pixel of each patch.
#[repr(align(64))]
pub(super) struct Packed(pub [[u32; 16]; PATCHES]);

impl Packed {
    /// Writes the wanted pixels, the first to `pixels[0]`.
    #[inline(always)]
    pub fn write<S: Simd>(&self, simd: S, wanted: Area, pixels: &mut [u32], stride: usize) {
        if (wanted.width(), wanted.height()) == (WIDTH, HEIGHT) {
            return self.write_all(simd, pixels, stride);
        }
        let mut whole = [[0; WIDTH as usize]; HEIGHT as usize];
        self.write_all(simd, whole.as_flattened_mut(), WIDTH as usize);
        let (left, width) = ((wanted.left % WIDTH) as usize, wanted.width() as usize);
        for (y, target) in (wanted.top..wanted.bottom).zip(pixels.chunks_mut(stride)) {
            target[..width].copy_from_slice(&whole[(y % HEIGHT) as usize][left..][..width]);
        }
    }

    /// Four patches side by side hold four runs of 16 pixels, interleaved.
    #[inline(always)]
    fn write_all<S: Simd>(&self, simd: S, pixels: &mut [u32], stride: usize) {
        for (index, &[a, b, c, d]) in (0..).step_by(4).zip(self.0.as_chunks().0) {
            let (left_even, left_odd) = u32x16::load_array(simd, a).deinterleave(b);
            let (right_even, right_odd) = u32x16::load_array(simd, c).deinterleave(d);
            let (first, third) = left_even.deinterleave(right_even);
            let (second, fourth) = left_odd.deinterleave(right_odd);
            let corner = (index / COLUMNS * stride + index % COLUMNS) * PATCH as usize;
            for (row, run) in [first, second, third, fourth].into_iter().enumerate() {
                run.store_slice(&mut pixels[corner + row * stride..][..16]);
            }
        }
    }
}

/// Fetches some rows of the pane that begins at `pixels[left]`, so that storing them need not wait
/// for memory.
#[inline(always)]
pub(super) fn prefetch(pixels: &[u32], stride: usize, left: u32, rows: Range<u32>) {
    for row in rows {
        // A run may straddle two cache lines, but the run before it has brought in the first.
        for last_of_run in (left + 15..left + WIDTH).step_by(16) {
            prefetch_index(pixels, row as usize * stride + last_of_run as usize);
        }
    }
}
