//! The sRGB curve on AVX-512, which looks 16 values up in a table of 32 much faster than it takes a
//! square root. The curve is a parabola on each half of each octave from 2⁻¹⁵ up.

use std::{
    arch::x86_64::{__m512i, _mm512_permutex2var_ps},
    array,
    sync::LazyLock,
};

use fearless_simd::{f32x16, prelude::*};

/// The bits of a float below those that name its piece.
const SHIFT: u32 = 22;
const LEAST: f32 = 1.0 / 32768.0;

/// The terms of each parabola, the highest power's first.
#[repr(align(64))]
pub(super) struct Parabolas([[f32; 32]; 3]);

pub(super) static PARABOLAS: LazyLock<Parabolas> = LazyLock::new(|| {
    let start = |piece: usize| f32::from_bits(LEAST.to_bits() + ((piece as u32) << SHIFT));
    let parabolas: [_; 32] = array::from_fn(|piece| parabola(start(piece), start(piece + 1)));
    Parabolas([0, 1, 2].map(|term| parabolas.map(|terms| terms[term] as f32)))
});

/// Through three Chebyshev points of the curve.
fn parabola(from: f32, to: f32) -> [f64; 3] {
    let [a, b, c] = [0.067, 0.5, 0.933].map(|share| f64::from(from + (to - from) * share));
    let level = |light| 255.0 * palette::Srgb::<f64>::from_linear([light; 3].into()).red;
    let slope = |from: f64, to: f64| (level(to) - level(from)) / (to - from);
    let bend = (slope(b, c) - slope(a, b)) / (c - a);
    [bend, slope(a, b) - bend * (a + b), level(a) - slope(a, b) * a + bend * a * b]
}

fearless_simd::kernel!(
    #[inline(always)]
    pub(super) fn encode(simd: Avx512, parabolas: &Parabolas, light: [f32; 16]) -> [f32; 16] {
        let light = f32x16::load_array(simd, light);
        let piece: __m512i = (light.max(LEAST).to_bits() >> SHIFT).into();
        let mut level = f32x16::splat(simd, 0.0);
        for (index, terms) in parabolas.0.iter().enumerate() {
            let low = f32x16::from_slice(simd, &terms[..16]);
            let high = f32x16::from_slice(simd, &terms[16..]);
            let term: f32x16<_> =
                _mm512_permutex2var_ps(low.into(), piece, high.into()).simd_into(simd);
            level = if index == 0 { term } else { level.mul_add(light, term) };
        }
        level.to_array()
    }
);
