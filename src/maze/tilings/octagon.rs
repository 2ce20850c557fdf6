//! Regular octagons, with a small square between each four.

use std::f64::consts::SQRT_2;

use super::pattern::Pattern;

/// How much of a repeat each corner of the octagon cuts off, and what is left.
const A: f64 = 1.0 / (2.0 + SQRT_2);
const B: f64 = 1.0 - A;

pub(super) const OCTAGONS: Pattern = Pattern {
    period: [3.7, 3.7],
    cells: &[
        &[[A, 0.0], [B, 0.0], [1.0, A], [1.0, B], [B, 1.0], [A, 1.0], [0.0, B], [0.0, A]],
        &[[B, 1.0], [1.0, B], [1.0 + A, 1.0], [1.0, 1.0 + A]],
    ],
};
