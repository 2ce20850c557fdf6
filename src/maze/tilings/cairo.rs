//! The pentagons that pave streets in Cairo, four to a pinwheel.

use super::pattern::Pattern;

/// Half the short edge, along each axis. It gives each pentagon three angles of 120°.
const A: f64 = 0.25 - 0.25 / 1.732_050_807_568_877_2;
const B: f64 = 0.5 - A;
const C: f64 = 0.5 + A;

pub(super) const PENTAGONS: Pattern = Pattern {
    period: [5.1, 5.1],
    cells: &[
        &[[0.5, 0.5], [A, B], [0.0, 0.0], [B, -A], [C, A]],
        &[[0.5, 0.5], [C, A], [1.0, 0.0], [1.0 + A, B], [1.0 - A, C]],
        &[[0.5, 0.5], [B, 1.0 - A], [0.0, 1.0], [-A, C], [A, B]],
        &[[0.5, 0.5], [1.0 - A, C], [1.0, 1.0], [C, 1.0 + A], [B, 1.0 - A]],
    ],
};
