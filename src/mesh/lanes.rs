//! Sixteen points or directions at once.
//!
//! Vector code is inlined into the function that has chosen the instruction set. WebAssembly has
//! only one, so there the larger pieces stand alone, and a browser optimises each once, and sooner.

use fearless_simd::{Simd, f32x16, i32x16, mask32x16, prelude::*};

use crate::world::Vector;

/// The x, y and z of each, as they are stored.
pub(crate) type StoredVectors = [[f32; 16]; 3];

#[derive(Clone, Copy)]
pub(crate) struct Vectors<S: Simd>(pub [f32x16<S>; 3]);

impl<S: Simd> Vectors<S> {
    #[inline(always)]
    pub fn splat(simd: S, Vector([x, y, z]): Vector) -> Self {
        Self([x.simd_into(simd), y.simd_into(simd), z.simd_into(simd)])
    }

    #[inline(always)]
    pub fn load(simd: S, &[x, y, z]: &StoredVectors) -> Self {
        Self([x.simd_into(simd), y.simd_into(simd), z.simd_into(simd)])
    }

    #[inline(always)]
    pub fn from_fn(simd: S, vector: impl Fn(usize) -> Vector) -> Self {
        let [mut x, mut y, mut z] = StoredVectors::default();
        for lane in 0..16 {
            Vector([x[lane], y[lane], z[lane]]) = vector(lane);
        }
        Self::load(simd, &[x, y, z])
    }

    #[inline(always)]
    pub fn stored(self) -> StoredVectors {
        [self.0[0].to_array(), self.0[1].to_array(), self.0[2].to_array()]
    }

    #[inline(always)]
    pub fn dot(self, Vector([x, y, z]): Vector) -> f32x16<S> {
        self.0[0].mul_add(x, self.0[1].mul_add(y, self.0[2] * z))
    }

    #[inline(always)]
    pub fn dot_each(self, Self([x, y, z]): Self) -> f32x16<S> {
        self.0[0].mul_add(x, self.0[1].mul_add(y, self.0[2] * z))
    }

    #[inline(always)]
    pub fn cross_each(self, Self([x, y, z]): Self) -> Self {
        let [a, b, c] = self.0;
        Self([b * z - c * y, c * x - a * z, a * y - b * x])
    }

    #[inline(always)]
    pub fn minus_each(self, Self([x, y, z]): Self) -> Self {
        Self([self.0[0] - x, self.0[1] - y, self.0[2] - z])
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        Self([self.0[0].abs(), self.0[1].abs(), self.0[2].abs()])
    }

    #[inline(always)]
    pub fn minus(self, Vector([x, y, z]): Vector) -> Self {
        Self([self.0[0] - x, self.0[1] - y, self.0[2] - z])
    }

    /// Each of these, plus its own multiple of `step`.
    #[inline(always)]
    pub fn plus(self, Vector([x, y, z]): Vector, times: f32x16<S>) -> Self {
        let [a, b, c] = self.0;
        Self([times.mul_add(x, a), times.mul_add(y, b), times.mul_add(z, c)])
    }

    #[inline(always)]
    pub fn scaled(self, factor: f32x16<S>) -> Self {
        Self([self.0[0] * factor, self.0[1] * factor, self.0[2] * factor])
    }

    /// Each of these, plus its own multiple of its own step.
    #[inline(always)]
    pub fn along(self, Self([x, y, z]): Self, times: f32x16<S>) -> Self {
        let [a, b, c] = self.0;
        Self([times.mul_add(x, a), times.mul_add(y, b), times.mul_add(z, c)])
    }

    /// The same coordinates, along other axes.
    #[inline(always)]
    pub fn in_basis(self, [x, y, z]: [Vector; 3]) -> Self {
        let none = Self::splat(self.0[0].simd, Vector::default());
        none.plus(x, self.0[0]).plus(y, self.0[1]).plus(z, self.0[2])
    }

    /// The points at (u, v) of a quadrilateral.
    #[inline(always)]
    pub fn on([a, b, c, d]: [Vector; 4], [u, v]: [f32x16<S>; 2]) -> Self {
        Self::splat(u.simd, a).plus(b - a, u).plus(d - a, v).plus(a - b + c - d, u * v)
    }
}

/// Zero where the mask is clear. In WebAssembly a choice between two vectors takes three times as long.
#[inline(always)]
pub(crate) fn masked<S: Simd>(mask: mask32x16<S>, values: f32x16<S>) -> f32x16<S> {
    (mask.to_vector() & values.bitcast::<i32x16<S>>()).bitcast()
}

#[inline(always)]
pub(crate) fn in_lane([x, y, z]: &StoredVectors, lane: usize) -> Vector {
    Vector([x[lane], y[lane], z[lane]])
}

/// The place of each bit that is set.
#[inline(always)]
pub(crate) fn each_bit(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}
