//! Follows up to 2,048 rays at once: 128 directions from each of sixteen points.
//!
//! Boxes are tested against the directions, and facets against the points.

use std::ops::{BitAnd, BitOr};

use fearless_simd::{Simd, f32x16, i32x16, mask32x16, prelude::*, u32x16};

use crate::{
    mesh::{
        BoundingBox, Extremes, FARTHEST, MOST_BUNDLES, Mesh, NOTHING, RaySet, Rays, Vectors,
        each_bit, masked,
    },
    world::Vector,
};

const MOST_DIRECTIONS: usize = 16 * MOST_BUNDLES;

/// A number for each direction.
pub(super) type PerDirection = [[f32; 16]; MOST_BUNDLES];

/// What the rays met first. A ray passes through the back of a facet, so a point that a step or a
/// figure covers is lit as if it were bare, and leaves no dark rim.
pub(super) struct Hits<S: Simd> {
    /// For each direction, from each point.
    pub distances: [f32x16<S>; MOST_DIRECTIONS],
    facets: [u32x16<S>; MOST_DIRECTIONS],
    /// Each facet that rays may have met first, with their directions.
    pub met: Vec<(u32, RaySet)>,
    /// All those directions.
    blocked: RaySet,
}

impl<S: Simd> Hits<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self {
            distances: [f32x16::splat(simd, FARTHEST); _],
            facets: [u32x16::splat(simd, NOTHING); _],
            met: Vec::with_capacity(64),
            blocked: RaySet::default(),
        }
    }

    /// The points lie in a plane with this normal. Leaves how far the rays went in their reaches.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn trace(&mut self, mesh: &Mesh, points: Vectors<S>, normal: Vector, rays: &mut Rays<S>) {
        let simd = points.0[0].simd;
        for ray in std::mem::take(&mut self.blocked).each() {
            self.distances[ray] = f32x16::splat(simd, FARTHEST);
            self.facets[ray] = u32x16::splat(simd, NOTHING);
        }
        self.met.clear();
        rays.reaches = [[FARTHEST; 16]; _];
        let first = Vector([points.0[0][0], points.0[1][0], points.0[2][0]]);
        let mut walk = mesh.tree.walk(simd, BoundingBox::around_each(points), (first, normal));
        let [mut inverse_descents, mut drifts_u, mut drifts_v]: [PerDirection; 3] =
            Default::default();
        while let Some((index, near)) = walk.next(rays) {
            let target = &mesh.targets[index as usize];
            let ([to_u, to_v], mut descending) = (target.gradients, RaySet::default());
            for bundle in each_bit(near.bundles(simd)).map(|it| it % MOST_BUNDLES) {
                let directions = rays.directions[bundle];
                let descent = directions.dot(-target.normal);
                descending.0[bundle] = descent.simd_gt(0.0).to_bitmask() as u16;
                inverse_descents[bundle] = descent.recip().to_array();
                drifts_u[bundle] = directions.dot(to_u).to_array();
                drifts_v[bundle] = directions.dot(to_v).to_array();
            }
            let from_center = points.minus(target.center);
            let height = from_center.dot(target.normal);
            let (from_u, from_v) = (from_center.dot(to_u), from_center.dot(to_v));
            let (is_before, near) = (height.simd_gt(0.0), near.zip(descending, u16::bitand));
            for ray in near.each() {
                let distance = height * inverse_descents.as_flattened()[ray];
                let u = distance.mul_add(drifts_u.as_flattened()[ray], from_u);
                let v = distance.mul_add(drifts_v.as_flattened()[ray], from_v);
                let (nearest, facet) = (&mut self.distances[ray], &mut self.facets[ray]);
                let hits =
                    target.contains(u, v) & is_before & wins((distance, index), (*nearest, *facet));
                *nearest = hits.select(distance, *nearest);
                *facet = hits.select(u32x16::splat(simd, index), *facet);
                rays.reaches.as_flattened_mut()[ray] = nearest.greatest();
            }
            self.met.push((index, near));
            self.blocked = self.blocked.zip(near, u16::bitor);
        }
    }

    /// Adds a value for each point whose ray in a direction met a facet.
    #[inline(always)]
    pub fn add_on(&self, (facet, ray): (u32, usize), sum: &mut f32x16<S>, value: f32x16<S>) {
        *sum += masked(self.facets[ray].simd_eq(facet), value);
    }

    /// For each point, how many of some rays met a facet.
    #[inline(always)]
    pub fn count_on(&self, facet: u32, rays: RaySet) -> f32x16<S> {
        let [mut count, one] = [0.0, 1.0].map(|it| f32x16::splat(self.facets[0].simd, it));
        for ray in rays.each() {
            self.add_on((facet, ray), &mut count, one);
        }
        count
    }

    /// For each point, how many rays met nothing: on their way up, and on their way down.
    #[inline(always)]
    pub fn count_escaped(&self, rays: &Rays<S>) -> [f32x16<S>; 2] {
        let [mut up, mut down] = [RaySet::default(); 2];
        for (bundle, directions) in rays.directions.iter().enumerate() {
            let sinking = directions.0[2].simd_lt(0.0).to_bitmask() as u16;
            (up.0[bundle], down.0[bundle]) = (!sinking, sinking);
        }
        let mut counts = [self.distances[0]; 2];
        for (count, rays) in counts.iter_mut().zip([up, down]) {
            let blocked = rays.zip(self.blocked, u16::bitand);
            *count = self.count_on(NOTHING, blocked) + (rays.count() - blocked.count()) as f32;
        }
        counts
    }
}

/// Where a facet is nearer than those met so far. A tie goes by index, and not by the shape of the tree.
#[inline(always)]
pub(super) fn wins<S: Simd>(
    (distance, index): (f32x16<S>, u32),
    (nearest, facets): (f32x16<S>, u32x16<S>),
) -> mask32x16<S> {
    // Few instruction sets compare without a sign.
    let is_first = facets.bitcast::<i32x16<S>>().simd_gt(index as i32);
    distance.simd_lt(nearest) | (distance.simd_eq(nearest) & is_first)
}
