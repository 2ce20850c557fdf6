//! Hexagons and triangles, for the mazes of those shapes that repeat as a tile. Neither has an edge
//! along y, which a picture would show end on.

use super::pattern::Pattern;

const SQRT_3: f64 = 1.732_050_807_568_877_2;
const SIXTH: f64 = 1.0 / 6.0;

const fn hexagon(x: f64, y: f64) -> [[f64; 2]; 6] {
    let (near, far) = (SIXTH, 2.0 * SIXTH);
    [
        [x - near, y - 0.5],
        [x + near, y - 0.5],
        [x + far, y],
        [x + near, y + 0.5],
        [x - near, y + 0.5],
        [x - far, y],
    ]
}

pub(super) const HEXAGONS: Pattern =
    Pattern { period: [2.4 * SQRT_3, 2.4], cells: &[&hexagon(0.0, 0.0), &hexagon(0.5, 0.5)] };

pub(super) const TRIANGLES: Pattern = Pattern {
    period: [3.1, 3.1 * SQRT_3],
    cells: &[
        &[[0.0, 0.0], [1.0, 0.0], [0.5, 0.5]],
        &[[1.0, 0.0], [1.5, 0.5], [0.5, 0.5]],
        &[[0.5, 0.5], [1.0, 1.0], [0.0, 1.0]],
        &[[0.5, 0.5], [1.5, 0.5], [1.0, 1.0]],
    ],
};
