//! Chance that depends only on the place, so that it can be asked for in any order.

use crate::board::Ground;

/// Mixes two numbers into one whose bits all depend on both.
pub(super) fn hash(a: u64, b: u64) -> u64 {
    let mixed = (a ^ b.wrapping_mul(0x9e37_79b9_7f4a_7c15)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 29).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 32
}

/// From 0 up to 1.
pub(super) fn chance(a: u64, b: u64) -> f64 {
    (hash(a, b) >> 11) as f64 / (1u64 << 53) as f64
}

/// From 0 at 0 to 1 at 1, and level at both.
pub(crate) fn ease(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// From −1 to 1, with about one swell in each unit of length.
pub(super) fn swell(seed: u64, Ground { x, y }: Ground) -> f64 {
    let (column, row) = (x.floor(), y.floor());
    let at = |dx: f64, dy: f64| {
        chance(hash(seed, (column + dx) as i64 as u64), (row + dy) as i64 as u64)
    };
    let along = |dy: f64| at(0.0, dy) + (at(1.0, dy) - at(0.0, dy)) * ease(x - column);
    2.0 * (along(0.0) + (along(1.0) - along(0.0)) * ease(y - row)) - 1.0
}
