//! A coarse look at a facet's surroundings, which is enough to bounce light between facets.

use fearless_simd::{Simd, f32x16, prelude::*};

use super::{
    Sky,
    directions::{Fan, NormalBasis},
    lamps::{self, Lamp},
    lanes::Vectors,
    mesh::Mesh,
    nodes::Nodes,
    radiance::{Radiance, TERMS, fit},
    sun,
    trace::{Hits, Reach, totals},
    tree::BoundingBox,
};
use crate::world::{Facet, Vector};

/// A facet that has less than this share of its sky hidden is lit almost evenly.
const OPEN: f32 = 0.04;

pub(super) struct Probe {
    /// What falls on it straight from the sky, the sun and the lamps.
    pub direct: Radiance,
    /// The facets that it faces, in order, each with the share of its sky that it fills.
    pub links: Vec<(u32, f32)>,
    /// How the hidden share of its sky varies over it, with a mean of 1. Bounced light does likewise.
    pub shelter: [f32; TERMS],
    pub reach: Reach,
}

impl Probe {
    pub const FAN: Fan = Fan(2);

    #[inline(always)]
    pub fn new<S: Simd>(
        simd: S,
        facet: &Facet,
        lamps: &[Lamp],
        (mesh, sky): (&Mesh, &Sky),
    ) -> Self {
        let (nodes, turn) = (Nodes::sixteenths(facet), NormalBasis::to(facet.normal));
        let points = nodes.points(simd, [0, 0]);
        let origin = BoundingBox::around_each(points);
        let (mut hits, mut tally, mut reach) = (Hits::new(simd), Vec::new(), Reach::new(Self::FAN));
        let mut escaped = [f32x16::splat(simd, 0.0); 2];
        for (index, bundle) in Self::FAN.upright().iter().enumerate() {
            let directions = turn.of(simd, bundle);
            hits.trace(mesh, (points, origin), directions);
            hits.tally(&mut tally);
            hits.count_escaped(directions, &mut escaped);
            reach.extend(index, &hits);
        }

        let ray = (Self::FAN.directions() as f32).recip();
        let mut direct = Vectors::load(simd, &lamps::on_nodes(simd, &nodes, lamps, mesh)[0])
            .plus(Vector(sky.above.0), escaped[0] * ray)
            .plus(Vector(sky.below.0), escaped[1] * ray);
        if sky.shines_on(facet) {
            let shares = match sun::on_nodes(simd, (facet, &nodes), (mesh, sky), 1) {
                Some(shares) => f32x16::from_fn(simd, |lane| shares[lane].into()),
                None => f32x16::splat(simd, 255.0),
            };
            direct =
                direct.plus(Vector(sky.sun.0), shares * (facet.normal.dot(sky.toward_sun) / 255.0));
        }
        let links =
            totals(tally).iter().map(|&(other, rays)| (other, rays as f32 * ray / 16.0)).collect();
        let hidden = fit(((escaped[0] + escaped[1]) * -ray + 1.0).max(1e-6));
        let shelter = hidden.map(|term| term / hidden[0]);
        Self { direct: Radiance::fitted(direct), links, shelter, reach }
    }

    /// The share of its sky that other facets hide.
    pub fn hidden(&self) -> f32 {
        self.links.iter().map(|&(_, share)| share).sum()
    }

    pub fn is_open(&self) -> bool {
        self.hidden() < OPEN
    }
}
