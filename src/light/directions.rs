//! Even spreads of points: over a disc, and so over the directions that leave a facet.

use std::{array, f64::consts::TAU, sync::OnceLock};

use fearless_simd::Simd;

use crate::{
    mesh::{MOST_BUNDLES, Rays, StoredVectors, Vectors},
    world::Vector,
};

const GOLDEN_TURN: f64 = 0.381_966_011_250_105;

/// Point `index` of `count` on the unit disc, on a sunflower's spiral.
pub(super) fn on_disc(index: usize, count: usize) -> [f32; 2] {
    let radius = ((index as f64 + 0.5) / count as f64).sqrt();
    let (sin, cos) = (TAU * GOLDEN_TURN * index as f64).sin_cos();
    [(radius * cos) as f32, (radius * sin) as f32]
}

/// Point `index` of an endless, even spread over the unit square.
pub(super) fn on_square(index: usize) -> [f32; 2] {
    [0.754_877_666_246_693, 0.569_840_290_998_053]
        .map(|step: f64| (0.5 + step * index as f64).fract() as f32)
}

/// The directions that leave a facet, each standing for the same share of its light. They come in
/// this many bundles of sixteen, which lie round the normal like the slices of a cake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fan(pub u8);

impl Fan {
    pub const MOST_BUNDLES: u8 = 128;

    pub fn bundles(self) -> usize {
        self.0.into()
    }

    pub fn directions(self) -> usize {
        16 * self.bundles()
    }

    /// The bundles that are traced together, with z along the normal.
    pub fn groups(self) -> impl Iterator<Item = &'static [StoredVectors]> {
        static FANS: [OnceLock<Vec<StoredVectors>>; Fan::MOST_BUNDLES as usize] =
            [const { OnceLock::new() }; _];
        FANS[self.bundles() - 1].get_or_init(|| self.upright()).chunks(MOST_BUNDLES)
    }

    fn upright(self) -> Vec<StoredVectors> {
        let count = self.directions();
        let mut points: Vec<_> = (0..count).map(|index| on_disc(index, count)).collect();
        points.sort_by(|a, b| a[1].atan2(a[0]).total_cmp(&b[1].atan2(b[0])));
        let lifted = |[x, y]: [f32; 2]| [x, y, (1.0 - x * x - y * y).sqrt()];
        // Shuffled, for a probe pairs each lane with a point of its own.
        let bundle = |(index, points): (usize, &[[f32; 2]])| {
            let shuffled = |lane: usize| points[(index + lane * [7, 5, 9, 3, 11][index % 5]) % 16];
            array::from_fn(|axis| array::from_fn(|lane| lifted(shuffled(lane))[axis]))
        };
        points.chunks(16).enumerate().map(bundle).collect()
    }
}

/// A group of upright bundles, turned to face along a normal.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn rays<S: Simd>(simd: S, group: &[StoredVectors], normal: Vector) -> Rays<S> {
    let ([first, second], mut rays) = (normal.tangents(), Rays::new(simd));
    for bundle in group {
        rays.push(Vectors::load(simd, bundle).in_basis([first, second, normal]));
    }
    rays
}
