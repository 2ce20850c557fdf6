//! The light that falls on a facet from the sky and from other facets.

use fearless_simd::{Simd, f32x16, prelude::*};

use super::{
    Sky,
    directions::{Fan, rays},
    grid::NodeGrid,
    nodes::Nodes,
    radiance::{Radiance, TERMS, terms},
    reach::{self, Reach},
    trace::{Hits, PerDirection},
};
use crate::{
    mesh::{BoundingBox, MOST_BUNDLES, Mesh, Rays, Vectors, each_bit},
    theme::LinearColor,
    world::{Facet, Vector},
};

/// Facets within this many block lengths are seen with all their shading, and others as one colour.
const NEAR: f32 = 2.5;
/// How far the light may be out before it is gathered again, in 8-bit levels. Its drift is an upper
/// bound, and about three times what is seen.
const LEEWAY: f32 = 2.6;

pub(super) struct Gathered {
    pub light: NodeGrid<LinearColor>,
    pub reaches: Box<[Reach]>,
    /// How much more the light may yet change in each channel before that shows.
    pub slack: LinearColor,
}

/// What there is to be gathered from.
#[derive(Clone, Copy)]
pub(super) struct Surroundings<'a> {
    pub mesh: &'a Mesh,
    pub sky: &'a Sky,
    pub radiances: &'a [Radiance],
}

impl Surroundings<'_> {
    #[inline(always)]
    pub fn gather<S: Simd>(&self, simd: S, facet: &Facet, nodes: &Nodes, fan: Fan) -> Gathered {
        let (mut hits, mut reaches) = (Hits::new(simd), vec![[0; 16]; fan.bundles()]);
        let near = Nodes::bounds(facet).grown(NEAR);
        let mut values = vec![LinearColor::default(); nodes.counts[0] * nodes.counts[1]];
        for (group, reaches) in fan.groups().zip(reaches.chunks_mut(MOST_BUNDLES)) {
            let mut rays = rays(simd, group, facet.normal);
            for packet in nodes.packets() {
                let points = nodes.points(simd, packet);
                hits.trace(self.mesh, points, facet.normal, &mut rays);
                reach::extend(simd, reaches, &rays.reaches);
                let [up, down] = hits.count_escaped(&rays);
                let light = self
                    .met(&hits, (points, &rays), near)
                    .plus(Vector(self.sky.above.0), up)
                    .plus(Vector(self.sky.below.0), down);
                let [red, green, blue] = light.stored();
                for lane in 0..16 {
                    let light = LinearColor([red[lane], green[lane], blue[lane]]);
                    let value = &mut values[nodes.index(packet, lane)];
                    *value = *value + light * (fan.directions() as f32).recip();
                }
            }
        }
        let slack = slack(facet, &values);
        Gathered { light: NodeGrid::new(nodes.counts, values), reaches: reaches.into(), slack }
    }

    /// The sum of the light that each point's rays have met.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn met<S: Simd>(
        &self,
        hits: &Hits<S>,
        (points, rays): (Vectors<S>, &Rays<S>),
        near: BoundingBox,
    ) -> Vectors<S> {
        let simd = points.0[0].simd;
        let mut light = Vectors::splat(simd, Vector::default());
        let [mut drifts_u, mut drifts_v]: [PerDirection; 2] = Default::default();
        for &(facet, met) in &hits.met {
            let radiance = &self.radiances[facet as usize];
            if !self.mesh.boxes[facet as usize].meets(near) {
                light = light.plus(Vector(radiance.0[0].0), hits.count_on(facet, met));
                continue;
            }
            let target = &self.mesh.targets[facet as usize];
            let ([to_u, to_v], from_center) = (target.gradients, points.minus(target.center));
            let (from_u, from_v) = (from_center.dot(to_u), from_center.dot(to_v));
            for bundle in each_bit(met.bundles(simd)).map(|it| it % MOST_BUNDLES) {
                drifts_u[bundle] = rays.directions[bundle].dot(to_u).to_array();
                drifts_v[bundle] = rays.directions[bundle].dot(to_v).to_array();
            }
            let mut sums = [f32x16::splat(simd, 0.0); TERMS];
            for ray in met.each() {
                let distance = hits.distances[ray];
                let u = distance.mul_add(drifts_u.as_flattened()[ray], from_u);
                let v = distance.mul_add(drifts_v.as_flattened()[ray], from_v);
                for (sum, term) in sums.iter_mut().zip(terms(u, v)) {
                    hits.add_on((facet, ray), sum, term);
                }
            }
            radiance.add_to(&mut light, sums);
        }
        light
    }
}

/// The change of light that moves the darkest node by [`LEEWAY`].
fn slack(facet: &Facet, values: &[LinearColor]) -> LinearColor {
    LinearColor([0, 1, 2].map(|channel| {
        let darkest = values.iter().fold(f32::MAX, |least, it| least.min(it.0[channel]));
        let albedo = facet.color().0[channel].max(0.02);
        // The light that one level of sRGB spans there.
        LEEWAY * (albedo * darkest).max(0.003).powf(0.583) / (112.0 * albedo)
    }))
}
