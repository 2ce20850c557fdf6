//! What water does to the colours beneath it, and its waves.

use fearless_simd::{Simd, f32x16, prelude::*};

use super::shape::{Points, within_one};
use crate::{
    raster::pane::Rgb,
    scene::{Conditions, Water},
};

/// The depth of the pale line where water meets a wall, in block sizes.
const FOAM: f32 = 0.07;
/// How much of the sun a shadow takes from deep water.
const SHADE: f32 = 0.6;

/// Sinks colours to a depth, and returns the share of each pixel that is under water.
#[inline(always)]
pub(super) fn submerge<S: Simd>(
    light: &mut Rgb<S>,
    (depth, sunlit): (f32x16<S>, f32x16<S>),
    (water, setting): (&Water, &Conditions),
) -> f32x16<S> {
    let wet = within_one(depth.mul_add(setting.block_size, 0.5));
    let clear = depth.max(0.0).mul_add(0.5 / water.clarity, 1.0).recip();
    let clear = (clear * clear) * (clear * clear);
    let foam = within_one(depth.mul_add(-FOAM.recip(), 1.0)) * 0.5;
    let sun = sunlit.mul_add(SHADE, 1.0 - SHADE) * setting.sky.toward_sun.z();
    for (i, light) in light.iter_mut().enumerate() {
        let open = sun.mul_add(setting.sky.sun.0[i], setting.sky.above.0[i]);
        let (deep, shallow) =
            (open * water.deep.0[i], open.mul_add(0.3, *light * 0.8) * water.shallows.0[i]);
        let under = (shallow - deep).mul_add(clear, deep);
        *light = ((open - under).mul_add(foam, under) - *light).mul_add(wet, *light);
    }
    wet
}

/// The height of the waves at some pixels of the picture, from −1 to 1.
#[inline(always)]
pub(super) fn waves<S: Simd>([x, y]: Points<S>, water: &Water, block_size: f32) -> f32x16<S> {
    let (x, y) = ((x - water.pin[0]) * block_size.recip(), (y - water.pin[1]) * block_size.recip());
    let drift = swing(x.mul_add(0.083, y * 0.21)) + swing(x.mul_add(-0.147, y * 0.37)) * 0.6;
    let crests = swing(drift.mul_add(0.5, y.mul_add(1.1, x * 0.05)))
        + swing(drift.mul_add(-0.4, y.mul_add(0.63, x * -0.11)));
    // The waves come in patches, with calm between.
    crests * swing(drift.mul_add(0.12, x.mul_add(0.021, y * 0.093))).mul_add(0.2, 0.3)
}

/// Much like a sine, with a period of 1.
#[inline(always)]
fn swing<S: Simd>(turns: f32x16<S>) -> f32x16<S> {
    let part = turns - turns.round_ties_even();
    part * part.abs().mul_add(-16.0, 8.0)
}
