//! A coarse look at a facet's surroundings, which is enough to bounce light between facets.

use arrayvec::ArrayVec;
use fearless_simd::{Simd, f32x16, prelude::*, u32x16};

use super::{
    Sky,
    directions::{Fan, rays},
    grid::NodeGrid,
    lamps,
    nodes::Nodes,
    radiance::{Radiance, fit, fit_bits},
    reach::{self, Reach},
    sight::Lamps,
    sun,
    trace::wins,
};
use crate::{
    mesh::{BoundingBox, Mesh, NOTHING, Vectors, each_bit, masked},
    theme::LinearColor,
    world::Facet,
};

/// A facet that has less than this share of its sky hidden is lit almost evenly.
const OPEN: f32 = 0.04;
/// The most that a probe has.
const BUNDLES: usize = 4;
const RAYS: usize = 16 * BUNDLES;

/// A facet that is faced: its index, and in the low bits the 64ths of the sky that it fills.
#[derive(Clone, Copy)]
pub(super) struct Link(u32);

impl Link {
    const COUNT_BITS: u32 = RAYS.ilog2() + 1;

    #[inline(always)]
    pub fn facet(self) -> usize {
        (self.0 >> Self::COUNT_BITS) as usize
    }

    /// The share of the sky that it fills.
    #[inline(always)]
    pub fn share(self) -> f32 {
        (self.0 % (1 << Self::COUNT_BITS)) as f32 / RAYS as f32
    }
}

pub(super) struct Probe {
    pub links: Box<[Link]>,
    /// The shares of its rays that escape upward and downward: their means, and how they grow
    /// along v. So few rays tell no more than how the sky opens up a wall.
    escaped: [[f32; 2]; 2],
    /// A bit for each sixteenth that the sun reaches.
    sunlit: u16,
    lamplight: Option<Box<Radiance>>,
    fan: Fan,
    reaches: [Reach; BUNDLES],
}

impl Probe {
    /// Enough for bouncing, and for a facet that is painted from its probe.
    pub const COARSE: Fan = Fan(2);
    pub const FINE: Fan = Fan(BUNDLES as u8);
    /// The lamps whose light it works out one by one.
    pub const LAMPS: usize = 2;

    /// `found` is room to work in.
    #[inline(always)]
    pub fn new<S: Simd>(
        simd: S,
        ((facet, lamps), fan): ((&Facet, &Lamps), Fan),
        (mesh, sky): (&Mesh, &Sky),
        found: &mut Vec<u32>,
    ) -> Self {
        let nodes = Nodes::sixteenths(facet);
        let points = nodes.points(simd, [0, 0]);
        let mut rays = rays(simd, fan.groups().next().unwrap_or(&[]), facet.normal);
        let mut facets = [u32x16::splat(simd, NOTHING); BUNDLES];
        let origin = BoundingBox::around_each(points);
        rays.start_at(points.minus(origin.center()));
        let mut walk = mesh.tree.walk(simd, origin, (nodes.corners[0], facet.normal));
        while let Some((index, near)) = walk.next(&rays) {
            for bundle in each_bit(near.bundles(simd)).map(|bundle| bundle % BUNDLES) {
                let meeting = mesh.targets[index as usize].meet(points, rays.directions[bundle]);
                let nearest = f32x16::load_array_ref(simd, &rays.reaches[bundle]);
                let hits = meeting.lands_on_front
                    & wins((meeting.distance, index), (nearest, facets[bundle]));
                rays.reaches[bundle] = hits.select(meeting.distance, nearest).to_array();
                facets[bundle] = hits.select(u32x16::splat(simd, index), facets[bundle]);
            }
        }

        let (zero, mut reaches) = (f32x16::splat(simd, 0.0), [[0; 16]; BUNDLES]);
        reach::extend(simd, &mut reaches, &rays.reaches);
        let (mut escaped, share) = ([zero; 2], zero + f32::from(fan.0).recip());
        for (facets, directions) in facets.iter().zip(&rays.directions) {
            let (is_free, is_down) = (facets.simd_eq(NOTHING), directions.0[2].simd_lt(0.0));
            escaped[0] += masked(is_free & !is_down, share);
            escaped[1] += masked(is_free & is_down, share);
        }
        let uprightness = facet.axes()[1].unit().z().abs();
        let lamplight = match lamps.is_empty() {
            true => None,
            false => {
                let light = Vectors::load(simd, &lamps::on_nodes(simd, &nodes, lamps, mesh)[0]);
                Some(Box::new(Radiance::fitted(light)))
            }
        };
        Self {
            links: links(facets, fan),
            fan,
            escaped: [fit(escaped[0]), fit(escaped[1])].map(|it| [it[0], it[2] * uprightness]),
            sunlit: sun::on_points(facet, points, (mesh, sky), found),
            lamplight,
            reaches,
        }
    }

    pub fn reaches(&self) -> &[Reach] {
        &self.reaches[..self.fan.bundles()]
    }

    /// The share of its sky that other facets hide.
    fn hidden(&self) -> f32 {
        1.0 - self.escaped[0][0] - self.escaped[1][0]
    }

    pub fn is_open(&self) -> bool {
        self.hidden() < OPEN
    }

    /// The mean of what falls on it straight from the sky and the lamps.
    pub fn ambient(&self, sky: &Sky) -> LinearColor {
        let lamplight = self.lamplight.as_ref().map_or_else(Default::default, |it| it.0[0]);
        lamplight + sky.above * self.escaped[0][0] + sky.below * self.escaped[1][0]
    }

    /// The same, with the sun.
    pub fn direct(&self, facet: &Facet, sky: &Sky) -> LinearColor {
        let share = self.sunlit.count_ones() as f32 / 16.0;
        self.ambient(sky) + sky.sun * (share * facet.normal.dot(sky.toward_sun))
    }

    /// All that falls on it, given the mean of what other facets send it.
    pub fn irradiance(&self, facet: &Facet, sky: &Sky, bounced: LinearColor) -> Radiance {
        let [[_, up], [_, down]] = self.escaped;
        let mut light = self.lamplight.as_deref().copied().unwrap_or_default();
        let sun = sky.sun * facet.normal.dot(sky.toward_sun);
        for (light, share) in light.0.iter_mut().zip(fit_bits(self.sunlit)) {
            *light = *light + sun * share;
        }
        // Bounced light grows as the hidden share of the sky does.
        let shelter = (-(up + down) / self.hidden().max(1e-6)).clamp(-1.0, 1.0);
        light.0[0] = self.direct(facet, sky) + bounced;
        light.0[2] = light.0[2] + sky.above * up + sky.below * down + bounced * shelter;
        light
    }

    /// The share of the sun on each sixteenth, out of 255.
    pub fn sun(&self) -> NodeGrid<u8> {
        match self.sunlit {
            0 => NodeGrid::even(0),
            u16::MAX => NodeGrid::even(u8::MAX),
            bits => NodeGrid::new([4, 4], (0..16).map(|it| 255 * (bits >> it & 1) as u8).collect()),
        }
    }
}

/// One for each facet that any ray has met.
#[inline(always)]
fn links<S: Simd>(mut facets: [u32x16<S>; BUNDLES], fan: Fan) -> Box<[Link]> {
    let mut links = ArrayVec::<Link, RAYS>::new();
    loop {
        let facet = facets[0].min(facets[1]).min(facets[2].min(facets[3])).reduce_min();
        if facet == NOTHING {
            return links.as_slice().into();
        }
        let mut count = 0;
        for facets in &mut facets {
            let is_it = facets.simd_eq(facet);
            count += is_it.to_bitmask().count_ones();
            *facets = is_it.select(u32x16::splat(facets.simd, NOTHING), *facets);
        }
        links.push(Link(facet << Link::COUNT_BITS | (count * (BUNDLES / fan.bundles()) as u32)));
    }
}
