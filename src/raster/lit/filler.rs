//! Fills panes with the faces of a mesh.

use std::borrow::Cow;

use fearless_simd::{Level, Simd, dispatch, f32x16, prelude::*};

use super::{
    bevel::Bevels,
    cover::{Cover, PaneFace, SampleOffsets},
    look_up::Texels,
    mirror::Mirror,
    passing,
    shade::{Shader, roll_off, shoulder},
    shape::{Blend, FaceGeometry, Points},
    water::{WaterSurface, submerge},
};
use crate::{
    board::Finish,
    light::{Lighting, Lightmap},
    raster::{
        Supersample,
        pane::{HEIGHT, Lanes, PATCHES, Pane, Patches, Rgb, WIDTH, each, splat},
    },
    scene::{Area, Breeze, Conditions, LitFace, LitFrame, Mover},
    theme::LinearColor,
    world::{Facet, Vector},
};

/// Bloom is too soft to miss a face of fewer square blocks than this, unless that shines.
const LEAST_IN_BLOOM: f32 = 0.04;

/// How a frame is to be drawn.
#[derive(Clone, Copy)]
pub(super) struct FillSetup<'a> {
    pub frame: &'a LitFrame,
    pub lighting: &'a Lighting,
    pub supersample: Supersample,
    /// Above 1, this draws the small copy, with one pixel on every so many corners of the
    /// picture's pixels, and light of any strength.
    pub shrink: u32,
}

impl<'a> FillSetup<'a> {
    /// The small copy has no life in it, so that bloom and blur stay as they are.
    fn life(&self) -> (&'a [Mover], Option<Breeze>) {
        if self.shrink == 1 { (&self.frame.movers, self.frame.breeze) } else { (&[], None) }
    }

    /// The pixels of this job that an area of the picture bears on.
    pub fn area(&self, area: Area) -> Area {
        let (shrink, more) = (self.shrink, u32::from(self.shrink > 1));
        let (left, top) = (area.left / shrink, area.top / shrink);
        Area {
            left,
            top,
            right: area.right.div_ceil(shrink) + more,
            bottom: area.bottom.div_ceil(shrink) + more,
        }
    }

    /// The reverse.
    fn in_picture(&self, area: Area) -> Area {
        let shrink = self.shrink;
        let [left, top] = [area.left, area.top].map(|side| (side * shrink).saturating_sub(shrink));
        Area { left, top, right: area.right * shrink, bottom: area.bottom * shrink }
    }

    /// How far its pixels lie from the picture's.
    fn shift(&self) -> f32 {
        if self.shrink > 1 { 0.5 } else { 0.0 }
    }

    fn shoulder(&self) -> Option<f32> {
        (self.shrink == 1).then(|| shoulder(&self.frame.conditions))
    }
}

/// A face that meets the band.
struct BandFace<'a> {
    shape: FaceGeometry,
    corners: [[f32; 2]; 4],
    area: Area,
    coat: Coat<'a>,
}

#[derive(Clone, Copy)]
enum Coat<'a> {
    Sign(LinearColor),
    /// The index of a facet that has not yet been seen to show.
    Facet(u32),
    /// A mover's, likewise.
    Moving(&'a Facet, &'a Lightmap),
    /// A place among the paints.
    Paint(usize),
}

/// All that is painted on a facet which is seen straight.
struct LitPaint<'a> {
    shader: Shader<'a>,
    bevels: Bevels,
    /// Whether it is a part of the mesh, which movers shade.
    is_still: bool,
    /// Below the water, if any of it is.
    depth: Option<Blend>,
    /// The steps over it for a pixel across and down, if it mirrors.
    mirror_steps: Option<[Vector; 2]>,
}

/// Fills the panes of one band after another.
pub(super) struct LitFiller<'a> {
    job: FillSetup<'a>,
    band: Area,
    faces: Vec<BandFace<'a>>,
    /// The movers that shade or light something in the band.
    passers: Vec<&'a Mover>,
    paints: Vec<LitPaint<'a>>,
    /// For each pane of the band, row by row, the faces that meet it.
    panes: Vec<Vec<u32>>,
    cover: Cover,
    painter: Box<Painter<'a>>,
}

/// Shades the patches of one face after another.
struct Painter<'a> {
    conditions: &'a Conditions,
    shoulder: f32,
    mirror: Mirror<'a>,
    /// Those of the pane in hand.
    passers: Vec<&'a Mover>,
    /// For each patch of the face in hand, in the order in which they are shaded.
    texels: [Texels; PATCHES],
    /// The patches with any water, and the share of each of their pixels that is under it.
    wet_patches: Patches,
    wet: [Lanes; PATCHES],
}

impl<'a> LitFiller<'a> {
    pub fn new(job: FillSetup<'a>) -> Self {
        let conditions = &job.frame.conditions;
        let painter = Box::new(Painter {
            conditions,
            shoulder: job.shoulder().unwrap_or(0.0),
            mirror: Mirror::new(job.lighting, conditions, job.shoulder()),
            passers: Vec::new(),
            texels: [Texels::default(); _],
            wet_patches: 0,
            wet: [Lanes([0.0; 16]); _],
        });
        let (band, faces, passers, paints, panes) = Default::default();
        let cover = Cover::new(SampleOffsets::new(job.supersample));
        Self { job, band, faces, passers, paints, panes, cover, painter }
    }

    /// Finds the faces of a band.
    pub fn enter(&mut self, band: Area, level: Level) {
        let (FillSetup { frame, lighting, .. }, mut found) = (self.job, Vec::new());
        self.band = band;
        self.faces.clear();
        self.paints.clear();
        self.panes.iter_mut().for_each(Vec::clear);
        self.panes.resize(self.pane_at(band.right - 1, band.bottom - 1) + 1, Vec::new());
        let has_two_eyes = frame.conditions.turned.is_some();
        let ((movers, breeze), seen) = (self.job.life(), self.job.in_picture(band));
        let seen = breeze.map_or(seen, |breeze| breeze.reach(seen));
        for (eye, slabs) in frame.conditions.slabs(seen).enumerate() {
            dispatch!(level, simd => lighting.mesh().tree.find(simd, &slabs, &mut found));
            if self.job.shrink > 1 && frame.conditions.film.blur == 0.0 {
                let adds_glow = |it: &Facet| it.surface.shine > 0.0 || it.area() > LEAST_IN_BLOOM;
                found.retain(|&index| adds_glow(&lighting.mesh().facets[index as usize]));
            }
            // Where faces tie, the first wins, however the mesh came about.
            found.sort_by_cached_key(|&index| lighting.mesh().facets[index as usize].name);
            for &index in &found {
                let facet = &lighting.mesh().facets[index as usize];
                if (!has_two_eyes || facet.is_ground == (eye == 0))
                    && let Some(mut face) = frame.conditions.face(facet)
                {
                    breeze.into_iter().for_each(|breeze| breeze.stir(facet, &mut face));
                    self.add(&face, Coat::Facet(index));
                }
            }
        }
        self.passers.clear();
        for mover in movers.iter().filter(|it| !it.area.intersection(band).is_empty()) {
            self.passers.extend((mover.shadow.is_some() || mover.glow.is_some()).then_some(mover));
            mover
                .faces
                .iter()
                .for_each(|(face, facet, map)| self.add(face, Coat::Moving(facet, map)));
        }
        frame.signs.iter().for_each(|(face, light)| self.add(face, Coat::Sign(*light)));
    }

    fn add(&mut self, face: &LitFace, coat: Coat<'a>) {
        let (area, scale) =
            (self.job.area(face.area).intersection(self.band), (self.job.shrink as f32).recip());
        let shape = (!area.is_empty()).then(|| FaceGeometry::new(face, scale, self.job.shift()));
        let Some(shape) = shape.flatten() else { return };
        for y in (area.top / HEIGHT * HEIGHT..area.bottom).step_by(HEIGHT as usize) {
            let panes = self.pane_at(area.left, y)..=self.pane_at(area.right - 1, y);
            self.panes[panes].iter_mut().for_each(|pane| pane.push(self.faces.len() as u32));
        }
        let corners = face.corners.map(|corner| corner.map(|it| it * scale));
        self.faces.push(BandFace { shape, corners, area, coat });
    }

    #[inline(always)]
    fn pane_at(&self, x: u32, y: u32) -> usize {
        let (first, columns) = (self.band.left / WIDTH, self.band.right.div_ceil(WIDTH));
        ((y / HEIGHT - self.band.top / HEIGHT) * (columns - first) + x / WIDTH - first) as usize
    }

    /// Gives some patches of a pane their light, which may pass 1, and their bare share.
    #[inline(always)]
    pub fn fill<S: Simd>(&mut self, simd: S, pane: &mut Pane, patches: Patches) {
        let origin = pane.origin().map(|it| it as f32);
        self.cover.clear();
        for &index in &self.panes[self.pane_at(pane.wanted.left, pane.wanted.top)] {
            let BandFace { shape, area, .. } = &self.faces[index as usize];
            self.cover.add(simd, (index as usize, shape), origin, pane.patches_in(*area) & patches);
        }
        self.cover.resolve(simd, pane);
        self.painter.passers.clear();
        let is_near = |mover: &&&Mover| !mover.area.intersection(pane.wanted).is_empty();
        self.painter.passers.extend(self.passers.iter().filter(is_near));
        for patch in &mut pane.patches {
            patch.set(splat(simd, [0.0; 3]), f32x16::splat(simd, 1.0));
        }
        for shown in self.cover.faces.iter().filter(|face| face.shown != 0) {
            let face = &mut self.faces[shown.face];
            if let Some(paint) = LitPaint::new(self.job, face) {
                face.coat = Coat::Paint(self.paints.len());
                self.paints.push(paint);
            }
            match face.coat {
                Coat::Paint(place) => {
                    let paint = (&self.paints[place], &face.shape);
                    self.painter.paint(simd, paint, (&self.cover, shown), pane);
                }
                Coat::Sign(light) => {
                    for patch in each(shown.shown) {
                        add(
                            pane,
                            patch,
                            splat(simd, light.0),
                            self.cover.share(simd, shown, patch),
                        );
                    }
                }
                Coat::Facet(_) | Coat::Moving(..) => {}
            }
        }
        let Painter { conditions, mirror, wet_patches, wet, .. } = &mut *self.painter;
        if let Some(water) = conditions.water.as_ref().filter(|_| *wet_patches != 0) {
            let scale = self.job.shrink as f32;
            let surface = WaterSurface::new(
                (water, self.job.life().1.unwrap_or_default()),
                conditions,
                origin.map(|it| (it - self.job.shift()) * scale),
                scale,
            );
            surface.reflect(simd, pane, (*wet_patches, wet), mirror);
            each(std::mem::take(wet_patches)).for_each(|patch| wet[patch] = Lanes([0.0; 16]));
        }
    }
}

impl<'a> LitPaint<'a> {
    /// None if the face has its paint, or needs none.
    #[inline]
    fn new(job: FillSetup<'a>, face: &BandFace<'a>) -> Option<Self> {
        let lit = match face.coat {
            Coat::Facet(index) => {
                (&job.lighting.mesh().facets[index as usize], job.lighting.lightmap(index as usize))
            }
            Coat::Moving(facet, map) => (facet, Cow::Borrowed(map)),
            Coat::Sign(_) | Coat::Paint(_) => return None,
        };
        Some(Self::of(lit, job, face))
    }

    fn of(lit: (&'a Facet, Cow<'a, Lightmap>), job: FillSetup<'a>, face: &BandFace) -> Self {
        let (facet, conditions) = (lit.0, &job.frame.conditions);
        let shader = Shader::new(lit, face.corners, conditions, job.shoulder().is_none());
        let depths = conditions.water.map(|it| facet.corners.map(|corner| it.level - corner.z()));
        Self {
            is_still: matches!(face.coat, Coat::Facet(_)),
            bevels: Bevels::new(facet, &face.shape, &conditions.material, shader.tangents),
            depth: depths.filter(|depths| depths.iter().any(|&depth| depth > 0.0)).map(Blend::of),
            mirror_steps: (facet.surface.finish != Finish::Matt).then(|| {
                let [[ax, ay], [bx, by]] =
                    [1, 3].map(|to| [0, 1].map(|i| face.corners[to][i] - face.corners[0][i]));
                let [a, b] = [1, 3].map(|to| facet.corners[to] - facet.corners[0]);
                // Bounded, for a facet that is seen nearly edge on.
                let area = (ax * by - ay * bx).abs().max(ax.hypot(ay).max(bx.hypot(by))).max(1e-3);
                [a * by - b * ay, b * ax - a * bx].map(|step| step * area.recip())
            }),
            shader,
        }
    }
}

impl Painter<'_> {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn paint<S: Simd>(
        &mut self,
        simd: S,
        (paint, shape): (&LitPaint, &FaceGeometry),
        (cover, face): (&Cover, &PaneFace),
        pane: &mut Pane,
    ) {
        let [left, top] = pane.origin().map(|it| it as f32);
        let (origin, shader) = ([left - shape.corner[0], top - shape.corner[1]], &paint.shader);
        let is_bent_all_over =
            shader.texture.is_some() || shader.curve.is_some() || paint.mirror_steps.is_some();
        let bent =
            face.shown & if is_bent_all_over { !0 } else { paint.bevels.patches(simd, origin) };
        let (map, mut count) = (&*shader.map, 0);
        if map.texels.len() > 1 {
            for patches in [face.shown & !bent, bent] {
                for patch in each(patches) {
                    self.texels[count % PATCHES]
                        .aim(map, shape.places(points(simd, pane, patch, origin)));
                    count += 1;
                }
            }
            self.texels[..count].iter_mut().for_each(|texels| texels.fetch(map));
        }
        count = 0;
        for patch in each(face.shown & !bent) {
            let places = shape.places(points(simd, pane, patch, origin));
            let stored = self.stored(paint, count, places);
            let light = shader.shade(places, stored, None, self.conditions);
            self.lay(
                paint,
                (places, light, stored[3]),
                (patch, cover.share(simd, face, patch)),
                pane,
            );
            count += 1;
        }
        for patch in each(bent) {
            let points = points(simd, pane, patch, origin);
            let places = shape.places(points);
            let stored = self.stored(paint, count, places);
            let mut relief = shader.relief(places);
            paint.bevels.bend(points, &mut relief);
            let mut light = shader.shade(places, stored, Some(&relief), self.conditions);
            if let Some(steps) = paint.mirror_steps {
                self.mirror.reflect((shader, steps), (places, &relief, stored[3]), &mut light);
            }
            self.lay(
                paint,
                (places, light, stored[3]),
                (patch, cover.share(simd, face, patch)),
                pane,
            );
            count += 1;
        }
    }

    /// The light on the patch that is shaded in some turn, as [`Texels::blended`] gives it.
    #[inline(always)]
    fn stored<S: Simd>(&self, paint: &LitPaint, turn: usize, places: Points<S>) -> [f32x16<S>; 4] {
        let stored = self.texels[turn % PATCHES].blended(places[0].simd, &paint.shader.map);
        if self.passers.is_empty() || !paint.is_still {
            return stored;
        }
        let mut relit = stored;
        passing::relight(&self.passers, (paint.shader.facet, places), &mut relit);
        relit
    }

    /// Adds a face's light to a patch, as it is seen through water and air.
    #[inline(always)]
    fn lay<S: Simd>(
        &mut self,
        paint: &LitPaint,
        (places, mut light, sunlit): (Points<S>, Rgb<S>, f32x16<S>),
        (patch, share): (usize, f32x16<S>),
        pane: &mut Pane,
    ) {
        let share = paint.shader.haze.at(places).mul_add(-share, share);
        if let (Some(depth), Some(water)) = (paint.depth, &self.conditions.water) {
            let wet = submerge(&mut light, (depth.at(places), sunlit), (water, self.conditions));
            let before = f32x16::load_array_ref(share.simd, &self.wet[patch].0);
            self.wet[patch].0 = wet.mul_add(share, before).to_array();
            self.wet_patches |= 1 << patch;
        }
        roll_off(&mut light, self.shoulder);
        add(pane, patch, light, share);
    }
}

/// The centres of a patch's pixels, in a pane that lies at `origin`.
#[inline(always)]
fn points<S: Simd>(simd: S, pane: &Pane, patch: usize, origin: [f32; 2]) -> Points<S> {
    let [x, y] = pane.centers(simd, patch);
    [x + origin[0], y + origin[1]]
}

#[inline(always)]
fn add<S: Simd>(pane: &mut Pane, patch: usize, light: Rgb<S>, share: f32x16<S>) {
    let patch = &mut pane.patches[patch];
    let mut sums = patch.light(share.simd);
    for (sum, light) in sums.iter_mut().zip(light) {
        *sum = light.mul_add(share, *sum);
    }
    patch.set(sums, patch.bare(share.simd) - share);
}
