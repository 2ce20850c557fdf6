//! Rounded edges. They bend the normal and leave the shape alone, so clicks stay exact.

use arrayvec::ArrayVec;
use fearless_simd::{Simd, f32x16, prelude::*};

use super::shape::{FaceGeometry, Linear, Points};
use crate::{
    theme::lit::Material,
    world::{Facet, Rim, Vector},
};

/// A bevel that would be narrower than this many pixels is widened, and is fainter for it.
const NARROWEST: f32 = 1.6;
/// How dark the bottom of a joint is.
const GROOVE: f32 = 0.5;

struct BevelEdge {
    /// 1 on the edge, and 0 where the bevel ends.
    nearness: Linear,
    /// How far the normal leans outward on the edge, and how dark it is there.
    lean: f32,
    groove: f32,
    /// The parts of the outward direction along each of the three that matter.
    outward: [f32; 3],
}

#[derive(Default)]
pub(super) struct Bevels {
    edges: ArrayVec<BevelEdge, 4>,
    /// The parts of the facet's normal along the three directions.
    pub flat: [f32; 3],
}

/// A normal that has been bent.
pub(super) struct Bent<S: Simd> {
    /// Its parts along the three directions.
    pub parts: [f32x16<S>; 3],
    /// How far it is bent, from 0 to about 1.
    pub amount: f32x16<S>,
    /// The share of the light that a joint leaves.
    pub open: f32x16<S>,
}

impl Bevels {
    pub fn new(
        facet: &Facet,
        shape: &FaceGeometry,
        material: &Material,
        directions: [Vector; 3],
    ) -> Self {
        let edge = |index: usize| {
            let (lean, groove) = match facet.rims[index] {
                Rim::Flush => return None,
                Rim::Joint => (material.joints.f32(), material.joints.f32() * GROOVE),
                Rim::Outer => (1.0, 0.0),
            };
            let (outward, inside) =
                (facet.edge(index).cross(facet.normal).unit(), shape.edges[index]);
            let pixels_in_block =
                inside.at_one(shape.middle) / outward.dot(facet.corners[index] - facet.center());
            let width = Some(material.bevel.f32() * pixels_in_block)
                .filter(|&it| it * lean > 0.01 && it < 1e5)?;
            let (faint, [a, b, c]) =
                ((width / NARROWEST).min(1.0), inside.0.map(|it| it / width.max(NARROWEST)));
            let outward = directions.map(|direction| direction.dot(outward));
            Some(BevelEdge {
                nearness: Linear([-a, -b, 1.0 - c]),
                lean: lean * faint,
                groove: groove * faint,
                outward,
            })
        };
        Self {
            edges: (0..4).filter(|_| material.bevel.0 > 0.0).filter_map(edge).collect(),
            flat: directions.map(|direction| direction.dot(facet.normal)),
        }
    }

    /// None if no point is on a bevel.
    #[inline(always)]
    pub fn bend<S: Simd>(&self, points: Points<S>) -> Option<Bent<S>> {
        let zero = f32x16::splat(points[0].simd, 0.0);
        let mut bent = None;
        for edge in &self.edges {
            let nearness = edge.nearness.at(points).max(0.0).min(1.0);
            if nearness.simd_gt(0.0).any_true() {
                let parts = [zero + self.flat[0], zero + self.flat[1], zero + self.flat[2]];
                let bent = bent.get_or_insert(Bent { parts, amount: zero, open: zero + 1.0 });
                let lean = nearness * edge.lean;
                for (part, outward) in bent.parts.iter_mut().zip(edge.outward) {
                    *part = lean.mul_add(outward, *part);
                }
                bent.amount = lean.mul_add(lean, bent.amount);
                bent.open *= (nearness * nearness * nearness).mul_add(-edge.groove, 1.0);
            }
        }
        let mut bent = bent?;
        let shrink = (bent.amount + 1.0).sqrt().recip();
        for part in &mut bent.parts {
            *part *= shrink;
        }
        Some(bent)
    }
}
