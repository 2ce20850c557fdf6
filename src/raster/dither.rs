//! Noise that hides the steps between 8-bit levels.
//!
//! Each patch holds 16 evenly spread thresholds, so its mean is true and the noise has no coarse
//! grain. Its place in the picture picks one of many orders for them, so nothing repeats. The three
//! channels share a threshold, and it never moves a pixel by a whole level: both keep files small.

use std::{array, sync::LazyLock};

use super::{
    pane::{COLUMNS, Lanes, PATCH},
    srgb,
};

const ORDERS: usize = 64;

static SHUFFLED: LazyLock<[Lanes; ORDERS]> = LazyLock::new(|| {
    array::from_fn(|order| {
        let mut ranks: [u8; 16] = array::from_fn(|rank| rank as u8);
        ranks.sort_by_key(|&rank| scrambled((order * 16) as u32 + u32::from(rank)));
        let within = (order as f32 + 0.5) / ORDERS as f32;
        // Clear of 0 and 1, so that a colour that lies on a level stays on it.
        let span = (1.0 - 2.0 * srgb::ERROR) / 16.0;
        Lanes(ranks.map(|rank| srgb::ERROR + (f32::from(rank) + within) * span))
    })
});

/// What to add to levels before rounding them down.
#[derive(Clone, Copy)]
pub(super) struct Thresholds(Option<&'static [Lanes; ORDERS]>);

impl Thresholds {
    pub fn new(dither: bool) -> Self {
        Self(dither.then(|| &*SHUFFLED))
    }

    /// For one patch of the pane at `origin`.
    #[inline(always)]
    pub fn of(self, [left, top]: [u32; 2], patch: usize) -> &'static Lanes {
        let Some(orders) = self.0 else { return &Lanes([0.5; 16]) };
        let column = left / PATCH + (patch % COLUMNS) as u32;
        let row = top / PATCH + (patch / COLUMNS) as u32;
        &orders[(scrambled(row << 16 | column) >> (u32::BITS - ORDERS.ilog2())) as usize]
    }
}

/// A hash whose high bits are well mixed.
#[inline(always)]
fn scrambled(value: u32) -> u32 {
    let value = value.wrapping_mul(0x9e37_79b1);
    let value = (value ^ value >> 15).wrapping_mul(0x85eb_ca6b);
    (value ^ value >> 13).wrapping_mul(0xc2b2_ae35)
}
