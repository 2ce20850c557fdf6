//! Arithmetic on the corners of cells.

/// x and y, in block lengths.
pub(super) type TilingPoint = [f64; 2];

pub(super) fn minus(a: TilingPoint, b: TilingPoint) -> TilingPoint {
    [a[0] - b[0], a[1] - b[1]]
}

pub(super) fn dot(a: TilingPoint, b: TilingPoint) -> f64 {
    a[0] * b[0] + a[1] * b[1]
}

pub(super) fn cross(a: TilingPoint, b: TilingPoint) -> f64 {
    a[0] * b[1] - a[1] * b[0]
}

/// The point that lies a share of the way from `a` to `b`.
pub(super) fn between(a: TilingPoint, b: TilingPoint, share: f64) -> TilingPoint {
    [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * share)
}

pub(super) fn mean(points: &[TilingPoint]) -> TilingPoint {
    [0, 1].map(|axis| points.iter().map(|point| point[axis]).sum::<f64>() / points.len() as f64)
}

/// Each corner of a polygon with the next.
pub(super) fn edges<T: Copy>(corners: &[T]) -> impl Iterator<Item = (T, T)> + Clone {
    let next = |index: usize| corners[if index + 1 == corners.len() { 0 } else { index + 1 }];
    corners.iter().enumerate().map(move |(index, &corner)| (corner, next(index)))
}

/// Positive for a polygon that is wound like (0,0), (1,0), (1,1), (0,1).
pub(super) fn area(corners: &[TilingPoint]) -> f64 {
    edges(corners).map(|(a, b)| cross(minus(a, corners[0]), minus(b, corners[0]))).sum::<f64>()
        / 2.0
}

/// A number that rises with the angle of a direction.
pub(super) fn bearing([x, y]: TilingPoint) -> f64 {
    let slant = x / (x.abs() + y.abs());
    if y < 0.0 { slant - 1.0 } else { 1.0 - slant }
}
