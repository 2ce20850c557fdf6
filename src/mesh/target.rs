//! A facet as rays meet it.

use fearless_simd::{Simd, f32x16, mask32x16, prelude::*};

use super::{Extremes, Vectors};
use crate::world::{Facet, Vector};

/// In place of a facet's index, for a ray that has met none.
pub(crate) const NOTHING: u32 = u32::MAX;
/// Rays meet facets that are this share too large, so that none slips between two.
const OVERLAP: f32 = 1e-4;
/// Each lies up to this far behind its facet, by its name. So of two in one plane, rays meet the
/// same one however the mesh came about.
const DEEPEST: f32 = 1e-4;

/// A facet in coordinates of its own, which run from −1 to 1 over a parallelogram.
pub(crate) struct Target {
    pub center: Vector,
    pub normal: Vector,
    /// The change in each coordinate with a step in space.
    pub gradients: [Vector; 2],
    /// For any other shape, each edge as `[a, b, c]`, with a·u + b·v + c ≥ 0 inside.
    edges: Option<Box<[[f32; 3]; 4]>>,
}

/// Where sixteen rays meet a target's plane.
pub(crate) struct Meeting<S: Simd> {
    pub distance: f32x16<S>,
    pub places: [f32x16<S>; 2],
    pub lands: mask32x16<S>,
    pub lands_on_front: mask32x16<S>,
}

impl Target {
    pub fn new(facet: &Facet) -> Self {
        let (center, normal, [along_u, along_v]) = (facet.center(), facet.normal, facet.axes());
        let center = center - normal * (DEEPEST * (facet.name % 1024) as f32 / 1024.0);
        let scale = 2.0 / along_u.cross(along_v).dot(normal);
        let gradients = [along_v.cross(normal) * scale, normal.cross(along_u) * scale];
        let edge = |index: usize| {
            let [[from_u, from_v], [to_u, to_v]] = [index, (index + 1) % 4].map(|corner| {
                gradients.map(|gradient| gradient.dot(facet.corners[corner] - center))
            });
            [from_v - to_v, to_u - from_u, from_u * to_v - from_v * to_u + 2.0 * OVERLAP]
        };
        let edges = (!facet.is_parallelogram()).then(|| Box::new([0, 1, 2, 3].map(edge)));
        Self { center, normal, gradients, edges }
    }

    /// How far a ray from each point goes to its plane, and which of them land on it, from
    /// whichever side.
    #[inline(always)]
    pub fn meet<S: Simd>(&self, points: Vectors<S>, directions: Vectors<S>) -> Meeting<S> {
        let ([to_u, to_v], from_center) = (self.gradients, points.minus(self.center));
        let height = from_center.dot(self.normal);
        let distance = height / directions.dot(-self.normal);
        let u = distance.mul_add(directions.dot(to_u), from_center.dot(to_u));
        let v = distance.mul_add(directions.dot(to_v), from_center.dot(to_v));
        let lands = distance.simd_gt(0.0) & self.contains(u, v);
        Meeting { distance, places: [u, v], lands, lands_on_front: lands & height.simd_gt(0.0) }
    }

    #[inline(always)]
    pub fn contains<S: Simd>(&self, u: f32x16<S>, v: f32x16<S>) -> mask32x16<S> {
        self.margin(u, v).simd_ge(0.0)
    }

    /// Negative outside it.
    #[inline(always)]
    fn margin<S: Simd>(&self, u: f32x16<S>, v: f32x16<S>) -> f32x16<S> {
        let Some(edges) = &self.edges else {
            return f32x16::splat(u.simd, 1.0 + OVERLAP) - u.abs().at_least(v.abs());
        };
        let mut least = f32x16::splat(u.simd, 0.0);
        for &[a, b, c] in edges.iter() {
            least = least.at_most(u.mul_add(a, v.mul_add(b, c)));
        }
        least
    }
}
