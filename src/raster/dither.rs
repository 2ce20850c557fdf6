//! Noise that hides the steps between 8-bit levels.

use fearless_simd::{Simd, f32x16, prelude::*, u32x16};

use super::srgb;

/// What to add to the levels of a patch before rounding them down: about a half on average.
///
/// It stays clear of 0 and 1, so a colour that lies on a level stays on it.
#[inline(always)]
pub(super) fn thresholds<S: Simd>(simd: S, [x, y]: [u32; 2]) -> f32x16<S> {
    let lanes = u32x16::load_array(simd, std::array::from_fn(|lane| lane as u32));
    let mut hash = (lanes + ((y << 15) + x * 4)) * 0x9e37_79b1;
    hash = (hash ^ (hash >> 15)) * 0x85eb_ca6b;
    hash = (hash ^ (hash >> 13)) * 0xc2b2_ae35;
    let noise: f32x16<S> = (hash >> 16).cast_signed().to_float();
    noise.mul_add((1.0 - 2.0 * srgb::ERROR) / 65536.0, srgb::ERROR)
}
