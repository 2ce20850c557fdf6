//! Arithmetic for going from one picture to another. A pixel is `0x00RRGGBB`.

use rayon::prelude::*;

/// Fills `pixels` with the picture that lies a share of the way from one to another.
pub fn blend([from, to]: [&[u32]; 2], share: f32, pixels: &mut [u32]) {
    const PIECE: usize = 1 << 16;
    let pieces = (pixels.par_chunks_mut(PIECE), from.par_chunks(PIECE), to.par_chunks(PIECE));
    pieces.into_par_iter().for_each(|(pixels, from, to)| {
        for (pixel, (&from, &to)) in pixels.iter_mut().zip(from.iter().zip(to)) {
            *pixel = mixed(from, to, share);
        }
    });
}

/// How far along something is, that starts and stops gently, after a share of its time.
pub fn eased(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

#[inline]
pub fn mixed(from: u32, to: u32, share: f32) -> u32 {
    let weight = (share * 256.0 + 0.5) as u32;
    let two_bytes = |shift: u32| {
        let [from, to] = [from, to].map(|pixel| pixel >> shift & 0xff_00ff);
        ((from * (256 - weight) + to * weight + 0x80_0080) >> 8 & 0xff_00ff) << shift
    };
    two_bytes(0) | two_bytes(8)
}

#[cfg(feature = "app")]
#[inline]
pub fn halfway(one: u32, other: u32) -> u32 {
    (one | other) - ((one ^ other) >> 1 & 0x7f7f_7f7f)
}

/// The most levels by which two rows of pixels differ.
#[cfg(feature = "app")]
pub fn distance(one: &[u32], other: &[u32]) -> u8 {
    let [one, other] = [one, other].map(bytemuck::cast_slice::<_, u8>);
    one.iter().zip(other).map(|(a, b)| a.abs_diff(*b)).fold(0, u8::max)
}
