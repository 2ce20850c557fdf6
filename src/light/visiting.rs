//! The light on something that moves through the world, and is no part of its mesh.

use fearless_simd::{Simd, dispatch, f32x16, prelude::*, u32x16};

use super::{Lighting, Lightmap, directions::on_disc, grid::NodeGrid, sun};
use crate::{
    mesh::{Beam, BoundingBox, Extremes, NOTHING, Vectors},
    theme::LinearColor,
    world::{Facet, Vector},
};

/// It shares the light of what lies beneath it within this radius, and less so the farther down.
const SPREAD: f32 = 0.45;
const DEPTH: f32 = 2.5;

#[derive(Default)]
pub(crate) struct VisitorLight {
    /// One for each of its facets.
    pub maps: Vec<Lightmap>,
    /// How far its middle lies above the lowest ground beneath it, if that is near.
    pub clearance: Option<f32>,
}

impl Lighting {
    /// It changes smoothly as that moves.
    pub fn on_visitor(&self, facets: &[Facet], up: Vector) -> VisitorLight {
        if facets.is_empty() {
            return VisitorLight::default();
        }
        let (ambient, sunlit, clearance) =
            dispatch!(self.level, simd => self.light_round(simd, facets, up));
        let sun = NodeGrid::even((sunlit * 255.0) as u8);
        let bounced = (ambient + self.sky.sun * (sunlit * self.sky.toward_sun.z().max(0.0))) * 0.2;
        let light = |facet: &Facet| {
            let rise = facet.normal.dot(up);
            Lightmap::even(ambient * (0.7 + 0.3 * rise) + bounced * (1.0 - rise), &sun)
        };
        VisitorLight { maps: facets.iter().map(light).collect(), clearance }
    }

    /// All light but the sun's, the share of the sun, and its clearance.
    #[inline(always)]
    fn light_round<S: Simd>(
        &self,
        simd: S,
        facets: &[Facet],
        up: Vector,
    ) -> (LinearColor, f32, Option<f32>) {
        let own = Vectors::from_fn(simd, |lane| facets[lane * facets.len() / 16].center());
        let mut found = Vec::new();
        let sunlit = sun::reaches(own, (&self.mesh, &self.sky), &mut found).count_ones();

        let (middle, [first, second]) = (BoundingBox::around_each(own).center(), up.tangents());
        let points = Vectors::from_fn(simd, |lane| {
            let [x, y] = on_disc(lane, 16);
            middle + (first * x + second * y) * SPREAD
        });
        let beam = Beam::new(BoundingBox::around_each(points), BoundingBox::at(-up), DEPTH);
        self.mesh.tree.find(simd, &beam.facing(up, 0.0), &mut found);
        let (mut depths, mut met) = (f32x16::splat(simd, DEPTH), u32x16::splat(simd, NOTHING));
        for &index in &found {
            let meeting = self.mesh.targets[index as usize].meet(points, Vectors::splat(simd, -up));
            let hits = meeting.lands_on_front & meeting.distance.simd_lt(depths);
            depths = hits.select(meeting.distance, depths);
            met = hits.select(u32x16::splat(simd, index), met);
        }
        let light = |lane: usize| match met[lane] {
            NOTHING => self.sky.above,
            index => self.mean_light(index as usize).mix(self.sky.above, depths[lane] / DEPTH),
        };
        let sum = (0..16).map(light).fold(LinearColor::default(), |sum, light| sum + light);
        (sum * (1.0 / 16.0), sunlit as f32 / 16.0, Some(depths.greatest()).filter(|&it| it < DEPTH))
    }
}
