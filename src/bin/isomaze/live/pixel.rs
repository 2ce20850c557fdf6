//! Arithmetic for going from one picture to another. A pixel is `0x00RRGGBB`.

/// How far along something is, that starts and stops gently, after a share of its time.
pub fn eased(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

#[inline]
pub fn mixed(from: u32, to: u32, share: f32) -> u32 {
    let weight = (share * 256.0 + 0.5) as u32;
    let channels = |mask: u32| {
        let half = 0x0080_8080 & mask;
        (((from & mask) * (256 - weight) + (to & mask) * weight + half) >> 8) & mask
    };
    channels(0x00ff_00ff) | channels(0x0000_ff00)
}

/// The most levels by which two rows of pixels differ.
pub fn distance(one: &[u32], other: &[u32]) -> u8 {
    let [one, other]: [&[u8]; 2] = [one, other].map(bytemuck::cast_slice);
    one.iter().zip(other).map(|(a, b)| a.abs_diff(*b)).max().unwrap_or(0)
}
