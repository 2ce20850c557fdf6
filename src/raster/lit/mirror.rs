//! Reflections. Metal, polish and water send a ray from each pixel, which reads the light where it
//! lands.

use fearless_simd::{Simd, f32x16, prelude::*, u32x16};

use super::{
    look_up::Texels,
    relief::Relief,
    shade::{Shader, roll_off},
    shape::{Points, within_one},
};
use crate::{
    board::Finish,
    light::{Lighting, Sky},
    mesh::{Beam, BoundingBox, Extremes, FARTHEST, NOTHING, Vectors, masked},
    raster::pane::{Rgb, splat},
    scene::Conditions,
    world::Vector,
};

/// Rays that fan out end once they are this many blocks apart, which bounds what each patch costs.
const WIDEST: f32 = 3.0;
/// The shaders that are kept, each in the place that its facet's index names.
const KEPT: usize = 128;
/// Where rays start within a pixel that shows an edge.
const OFFSETS: [[f32; 2]; 4] = [[-0.375, 0.125], [-0.125, -0.375], [0.125, 0.375], [0.375, -0.125]];
/// How much a face of metal bulges. A flat one would mirror one even colour.
const BULGE: f32 = 0.5;

/// Rays that leave sixteen pixels.
#[derive(Clone, Copy)]
pub(super) struct MirrorRays<S: Simd> {
    pub points: Vectors<S>,
    pub directions: Vectors<S>,
    /// The steps from a point to those of the next pixel across, and down.
    pub steps: [Vector; 2],
}

/// What they see.
pub(super) struct Image<S: Simd> {
    pub light: Rgb<S>,
    /// The share of each that sees the sky, or haze.
    pub bare: f32x16<S>,
}

pub(super) struct Mirror<'a> {
    lighting: &'a Lighting,
    conditions: &'a Conditions,
    /// None if light keeps its true strength.
    shoulder: Option<f32>,
    candidates: Vec<u32>,
    shaders: Vec<Option<(u32, Shader<'a>)>>,
}

impl<'a> Mirror<'a> {
    pub fn new(lighting: &'a Lighting, conditions: &'a Conditions, shoulder: Option<f32>) -> Self {
        Self { lighting, conditions, shoulder, candidates: Vec::new(), shaders: Vec::new() }
    }

    /// Whether rays from one box may meet any facet, if their directions lie in another.
    #[inline(always)]
    pub fn may_meet<S: Simd>(
        &mut self,
        simd: S,
        origin: BoundingBox,
        directions: BoundingBox,
    ) -> bool {
        self.aim(simd, (origin, directions), FARTHEST)
    }

    /// The same within a reach. It keeps those facets as candidates.
    #[inline(always)]
    fn aim<S: Simd>(
        &mut self,
        simd: S,
        (origin, directions): (BoundingBox, BoundingBox),
        reach: f32,
    ) -> bool {
        let spread = directions.extent().length();
        let beam = Beam::new(origin, directions, reach).facing(-directions.center(), spread);
        self.lighting.mesh().tree.find(simd, &beam, &mut self.candidates);
        !self.candidates.is_empty()
    }

    /// Out of line, as few patches need it and the others' loop should stay small.
    #[inline(never)]
    pub fn image<S: Simd>(&mut self, rays: &MirrorRays<S>) -> Image<S> {
        rays.points.0[0].simd.vectorize(
            #[inline(always)]
            || self.trace(rays),
        )
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn trace<S: Simd>(&mut self, rays: &MirrorRays<S>) -> Image<S> {
        let (simd, [across, down]) = (rays.points.0[0].simd, rays.steps);
        let mut image = Image { light: splat(simd, [0.0; 3]), bare: f32x16::splat(simd, 1.0) };
        let origin =
            BoundingBox::around_each(rays.points).grown((across.abs() + down.abs()).length() / 2.0);
        let directions = BoundingBox::around_each(rays.directions);
        let reach = FARTHEST.min(WIDEST / (2.0 * directions.extent().length()));
        if !self.aim(simd, (origin, directions), reach) {
            return image;
        }
        let mut met = [u32x16::splat(simd, NOTHING); OFFSETS.len()];
        for (sample, [x, y]) in OFFSETS.into_iter().enumerate() {
            met[sample] = self.first_met(rays.points.minus(across * x + down * y), rays.directions);
            if sample == 0 && met[0].simd_eq(met[0][0]).all_true() {
                met = [met[0]; _];
                break;
            }
        }
        loop {
            let index = met[0].min(met[1]).min(met[2].min(met[3])).reduce_min();
            if index == NOTHING {
                return image;
            }
            let mut share = f32x16::splat(simd, 0.0);
            for met in &mut met {
                let is_it = met.simd_eq(index);
                share = is_it.select(share + 1.0 / OFFSETS.len() as f32, share);
                *met = is_it.select(u32x16::splat(simd, NOTHING), *met);
            }
            self.add_facet(index, share, rays, &mut image);
        }
    }

    #[inline(always)]
    fn first_met<S: Simd>(&self, points: Vectors<S>, directions: Vectors<S>) -> u32x16<S> {
        let simd = points.0[0].simd;
        let (mut nearest, mut met) = (f32x16::splat(simd, FARTHEST), u32x16::splat(simd, NOTHING));
        for &index in &self.candidates {
            let meeting = self.lighting.mesh().targets[index as usize].meet(points, directions);
            let hits = meeting.lands_on_front & meeting.distance.simd_lt(nearest);
            nearest = hits.select(meeting.distance, nearest);
            met = hits.select(u32x16::splat(simd, index), met);
        }
        met
    }

    #[inline(always)]
    fn add_facet<S: Simd>(
        &mut self,
        index: u32,
        share: f32x16<S>,
        rays: &MirrorRays<S>,
        image: &mut Image<S>,
    ) {
        let (simd, conditions, shoulder) = (share.simd, self.conditions, self.shoulder);
        let [u, v] =
            self.lighting.mesh().targets[index as usize].meet(rays.points, rays.directions).places;
        // A ray that missed may have no number for its place.
        let places = [unit_range(u.mul_add(0.5, 0.5)), unit_range(v.mul_add(0.5, 0.5))];
        let (shader, mut texels) = (self.shader(index), Texels::default());
        if shader.map.texels.len() > 1 {
            texels.aim(&shader.map, places);
            texels.fetch(&shader.map);
        }
        let relief = shader.relief(places);
        let mut light =
            shader.shade(places, texels.blended(simd, &shader.map), Some(&relief), conditions);
        roll_off(&mut light, shoulder.unwrap_or(0.0));
        let share = shader.haze.at(places).mul_add(-share, share);
        for (sum, light) in image.light.iter_mut().zip(light) {
            *sum = light.mul_add(share, *sum);
        }
        image.bare -= share;
    }

    fn shader(&mut self, index: u32) -> &Shader<'a> {
        self.shaders.resize_with(KEPT, || None);
        let kept = &mut self.shaders[index as usize % KEPT];
        kept.take_if(|(own, _)| *own != index);
        let made = || {
            let facet = &self.lighting.mesh().facets[index as usize];
            // As large as it would be if it faced the viewer squarely, less a little.
            let [width, height] =
                facet.axes().map(|it| 0.8 * it.length() * self.conditions.block_size);
            let corners = [[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]];
            let lit = (facet, self.lighting.lightmap(index as usize));
            (index, Shader::new(lit, corners, self.conditions, self.shoulder.is_none()))
        };
        &kept.get_or_insert_with(made).1
    }

    /// Gives a facet that is not matt its reflections. `light` is what it would show if it were.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn reflect<S: Simd>(
        &mut self,
        (shader, steps): (&Shader, [Vector; 2]),
        (places, relief, sunlit): (Points<S>, &Relief<S>, f32x16<S>),
        light: &mut Rgb<S>,
    ) {
        let (facet, simd, conditions) = (shader.facet, sunlit.simd, self.conditions);
        let is_metal = facet.surface.finish == Finish::Metal;
        let [along_u, along_v] = facet
            .axes()
            .map(|it| it.unit() * if is_metal && facet.bend.is_none() { BULGE } else { 0.0 });
        let normals = Vectors::splat(simd, facet.normal)
            .plus(shader.tangents[0], relief.lean[0])
            .plus(shader.tangents[1], relief.lean[1])
            .plus(along_u, places[0] - 0.5)
            .plus(along_v, places[1] - 0.5);
        let eye = conditions.turned.map_or(conditions.eye, |(_, eye)| eye).toward;
        let (directions, facing) = reflected(normals, eye);
        let points = Vectors::on(facet.corners, places).minus(facet.normal * -0.002);
        let image = self.image(&MirrorRays { points, directions, steps });
        let sky = sky_along(directions, sunlit, &conditions.sky);
        // Schlick's share, from a start that suits the eye better than the true one.
        let grazing = (-facing + 1.0) * (-facing + 1.0);
        let share = (grazing * grazing).mul_add(0.6, 0.15) * relief.open;
        for (i, light) in light.iter_mut().enumerate() {
            let seen = sky[i].mul_add(image.bare, image.light[i]);
            *light = match is_metal {
                true => {
                    (shader.colors[i].at(places) * relief.shade * seen).mul_add(0.9, *light * 0.3)
                }
                false => (seen - *light).mul_add(share, *light),
            };
        }
    }
}

/// The directions that mirrors with these normals send the eye's rays in, and the cosine at which
/// each is seen.
#[inline(always)]
pub(super) fn reflected<S: Simd>(normals: Vectors<S>, eye: Vector) -> (Vectors<S>, f32x16<S>) {
    let normals = normals.scaled(normals.dot_each(normals).sqrt().recip());
    let facing = normals.dot(eye).at_least(0.0);
    (Vectors::splat(facing.simd, -eye).along(normals, facing * 2.0), facing)
}

/// The sky as a mirror shows it. Metal looks like metal only if that has a horizon, clouds and a sun.
#[inline(always)]
fn sky_along<S: Simd>(directions: Vectors<S>, sunlit: f32x16<S>, sky: &Sky) -> Rgb<S> {
    let (up, mut glow) = (directions.0[2], directions.dot(sky.toward_sun).mul_add(0.5, 0.5));
    let (risen, horizon) = (within_one(up.mul_add(6.0, 0.8)), -within_one(up.abs()) + 1.0);
    let mut sun = glow * glow * 0.55;
    for _ in 0..6 {
        glow *= glow;
    }
    sun = glow.mul_add(sunlit * 3.0, sun);
    // A bank of cloud, where a top sends the eye.
    let cloud = within_one((up - 0.52).abs().mul_add(-5.5, 1.0));
    let bright = (cloud * cloud).mul_add(1.8, horizon.mul_add(1.3, 0.25));
    let mut light = [up; 3];
    for (i, light) in light.iter_mut().enumerate() {
        let above = sun.mul_add(sky.sun.0[i], bright * sky.above.0[i]);
        let below = horizon.mul_add(0.5, 0.4) * sky.below.0[i];
        *light = (above - below).mul_add(risen, below);
    }
    light
}

#[inline(always)]
fn unit_range<S: Simd>(values: f32x16<S>) -> f32x16<S> {
    masked(values.simd_gt(0.0), values.at_most(1.0))
}
