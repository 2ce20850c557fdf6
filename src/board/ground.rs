//! Coordinates on the ground that blocks stand on.

/// A point on the ground, in block lengths. Block (x, y) of a square board covers x..x+1 by y..y+1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ground {
    /// Runs down and to the right in an unrotated picture.
    pub x: f64,
    /// Runs down and to the left in an unrotated picture.
    pub y: f64,
}

impl Ground {
    /// The point (x, y).
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }
}

/// A rectangle along the ground's diagonals: what a picture sees at any quarter turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Region {
    /// Least and greatest x − y.
    pub across: [f64; 2],
    /// Least and greatest x + y.
    pub along: [f64; 2],
}
