//! Boxes along the axes.

use fearless_simd::Simd;

use super::{Extremes, lanes::Vectors};
use crate::world::Vector;

/// Boxes are this much too large, which covers rounding.
const SLACK: f32 = 3e-4;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct BoundingBox {
    pub min: Vector,
    pub max: Vector,
}

impl BoundingBox {
    #[inline]
    pub fn around(corners: [Vector; 4]) -> Self {
        let [a, b, c, d] = corners.map(Self::at);
        a.union(b).union(c.union(d)).grown(SLACK)
    }

    #[inline(always)]
    pub fn at(point: Vector) -> Self {
        Self { min: point, max: point }
    }

    #[inline(always)]
    pub fn around_each<S: Simd>(Vectors([x, y, z]): Vectors<S>) -> Self {
        Self {
            min: Vector([x.least(), y.least(), z.least()]),
            max: Vector([x.greatest(), y.greatest(), z.greatest()]),
        }
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        // One branch, as each of six would be hard to predict.
        let along =
            |i: usize| (self.min.0[i] <= other.max.0[i]) & (other.min.0[i] <= self.max.0[i]);
        along(0) & along(1) & along(2)
    }

    #[inline(always)]
    pub fn union(self, other: Self) -> Self {
        // Unlike `f32::min`, these are one instruction, for they need not mind a NaN.
        Self {
            min: self.min.zip(other.min, |a, b| if a < b { a } else { b }),
            max: self.max.zip(other.max, |a, b| if a > b { a } else { b }),
        }
    }

    #[inline(always)]
    pub fn center(self) -> Vector {
        (self.min + self.max) * 0.5
    }

    /// How far it reaches from its centre.
    #[inline(always)]
    pub fn extent(self) -> Vector {
        (self.max - self.min) * 0.5
    }

    #[inline(always)]
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - Vector([margin; 3]), max: self.max + Vector([margin; 3]) }
    }
}
