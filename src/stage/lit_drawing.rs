//! A lit picture that follows its scene: the mesh, its light, and the faces that show.

use std::mem::{replace, take};

use super::{
    damage::Damage,
    troupe::{Liveliness, Set, Troupe},
};
use crate::{
    board::{BlockId, Finish},
    light::{Detail, Effort, Lighting},
    raster::{LitPicture, Supersample},
    scene::{Area, Breeze, Conditions, Extent, LitFrame, LitLook, MOST_FACETS},
    world::{Pose, Vector},
};

/// When bloom and mirrors follow a change. They carry it far, so a quick answer leaves them for later.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effects {
    Now,
    Later,
}

pub(super) struct LitDrawing {
    extent: Extent,
    lighting: Lighting,
    picture: LitPicture,
    troupe: Troupe,
    /// How a solid is turned in the picture.
    seen: Option<Pose>,
    /// What has changed since bloom and mirrors were last brought up to date, with its images in
    /// the water.
    lagging: Damage,
}

impl LitDrawing {
    /// The drawing of a look, and what must be drawn again. None if it has too many facets. With
    /// `changed`, the world differs from that of the drawing before only in those blocks.
    pub fn following(
        before: Option<Box<Self>>,
        look: LitLook,
        changed: Option<&[BlockId]>,
        (detail, supersample): (Detail, Supersample),
    ) -> Option<(Box<Self>, Damage)> {
        let (scene, extent) = (look.scene, look.extent());
        let (seen, whole) = (scene.pose(), scene.size().area());
        let has_same_extent = before.as_ref().is_some_and(|it| it.extent == extent);
        let remade = look.chunks(extent, changed.filter(|_| has_same_extent))?;
        let is_unturned = before.as_ref().is_some_and(|it| it.seen == seen && it.pose() == seen);
        let (mut lighting, picture, mut troupe, mut lagging) = before.map_or_else(
            || (Lighting::new(), None, Troupe::default(), Damage::default()),
            |it| (it.lighting, Some(it.picture), it.troupe, it.lagging),
        );
        match has_same_extent && changed.is_some_and(<[_]>::is_empty) {
            true => troupe.relight(),
            false => troupe.dismiss(),
        }
        lighting.set_conditions(look.sky(), detail);
        let changes = lighting.set_chunks(remade);
        if lighting.mesh().facet_count() > MOST_FACETS {
            return None;
        }
        let frame = look.frame(extent);
        let is_still = is_unturned
            && picture.as_ref().is_some_and(|it| {
                (&it.frame.conditions, it.supersample) == (&frame.conditions, supersample)
            });
        let renewed: Vec<_> = if is_still {
            changes.renewed().collect()
        } else {
            lighting.mesh().indexes().collect()
        };
        lighting.set_viewer(frame.conditions.eye.toward);
        lighting.set_visibilities(renewed, |facet| frame.conditions.visibility(facet));

        let mut damage = Damage::of(whole);
        let picture = match picture {
            Some(mut picture) => {
                if is_still {
                    let facets =
                        changes.renewed().map(|it| lighting.mesh().facets[it as usize].corners);
                    damage = Damage::default();
                    for corners in facets.chain(changes.vacated.iter().copied()) {
                        add_facet(corners, &frame.conditions, [&mut damage, &mut lagging]);
                    }
                    let signs = moved_signs([&picture.frame, &frame]);
                    signs.into_iter().for_each(|area| damage.add(area, whole));
                }
                (picture.frame.conditions, picture.frame.signs) = (frame.conditions, frame.signs);
                picture.supersample = supersample;
                picture
            }
            None => LitPicture::new(frame, supersample),
        };
        Some((Box::new(Self { extent, lighting, picture, troupe, seen, lagging }), damage))
    }

    /// The turn of a solid that its light is for.
    pub fn pose(&self) -> Option<Pose> {
        if let Extent::Solid(pose, _) = self.extent { Some(pose) } else { None }
    }

    /// Whether a solid still has the light of another turn.
    pub fn has_light_of_other_turn(&self) -> bool {
        self.pose() != self.seen
    }

    /// Works on the light, and tells whether it has settled.
    pub fn advance(&mut self, effort: Effort) -> bool {
        self.lighting.advance(effort)
    }

    /// See [`Lighting::keep_up`].
    pub fn keep_up(&mut self, lag: usize) {
        self.lighting.keep_up(lag);
    }

    /// Puts the light that has been found into the picture, and adds what that changes to `damage`.
    pub fn apply_light(&mut self, damage: &mut Damage, effects: Effects) {
        let (whole, relit) = (self.whole(), self.lighting.pack());
        if !relit.is_empty() {
            self.troupe.relight();
        }
        let (mesh, conditions) = (self.lighting.mesh(), &self.picture.frame.conditions);
        for index in relit {
            add_facet(mesh.facets[index].corners, conditions, [damage, &mut self.lagging]);
        }
        damage.areas().iter().for_each(|&area| self.lagging.add(area, whole));
        let is_due = !self.lagging.areas().is_empty()
            && (effects == Effects::Now || damage.areas() == [whole]);
        if is_due {
            let facets = mesh.indexes().map(|index| &mesh.facets[index as usize]);
            for facet in facets.filter(|it| it.surface.finish != Finish::Matt) {
                add_facet(facet.corners, conditions, [damage, &mut self.lagging]);
            }
            take(&mut self.lagging).areas().iter().for_each(|&area| damage.add(area, whole));
        }
        let mut further = Vec::new();
        if is_due || conditions.film.blur > 0.0 && !damage.areas().is_empty() {
            further = self.picture.update_blur(&self.lighting, damage.areas());
        }
        if is_due {
            further.extend(self.picture.update_bloom());
        }
        further.into_iter().for_each(|area| damage.add(area, whole));
    }

    /// Brings what moves to the look's moment, and gives the areas that this changes.
    pub fn perform(&mut self, look: LitLook, direction: (&[BlockId], Liveliness)) -> Vec<Area> {
        let set = Set { look, extent: self.extent, lighting: &self.lighting };
        self.troupe.perform(set, direction, &mut self.picture.frame)
    }

    pub fn has_breeze(&self) -> bool {
        self.picture.frame.breeze.is_some()
    }

    pub fn areas_of_movers(&self) -> Vec<Area> {
        self.picture.frame.movers.iter().flat_map(|it| it.footprint.areas()).collect()
    }

    /// All of its pixels in another breeze, and without its movers.
    pub fn fill_set(&mut self, breeze: Option<Breeze>, pixels: &mut [u32]) {
        let frame = &mut self.picture.frame;
        let own = (take(&mut frame.movers), replace(&mut frame.breeze, breeze));
        self.fill_all(&[self.whole()], pixels);
        (self.picture.frame.movers, self.picture.frame.breeze) = own;
    }

    /// All the pixels of a smaller picture of the same, with the light that has been found. Its
    /// own picture must then be drawn again as a whole.
    #[cfg(feature = "app")]
    pub fn draft(&mut self, smaller: LitLook, effects: Effects, pixels: &mut [u32]) {
        self.lighting.pack();
        let whole = smaller.area;
        let mut picture =
            LitPicture::new(smaller.frame(self.extent), Supersample::new(2).unwrap_or_default());
        if effects == Effects::Now {
            picture.update_blur(&self.lighting, &[whole]);
            picture.update_bloom();
        }
        picture.fill(&self.lighting, (whole, &[whole]), pixels, whole.width() as usize);
    }

    pub fn fill(&self, area: Area, pixels: &mut [u32], stride: usize) {
        let area = area.intersection(self.whole());
        self.picture.fill(&self.lighting, (area, &[area]), pixels, stride);
    }

    /// Some areas, among the pixels of all of the picture.
    pub fn fill_all(&self, areas: &[Area], pixels: &mut [u32]) {
        self.picture.fill(
            &self.lighting,
            (self.whole(), areas),
            pixels,
            self.whole().width() as usize,
        );
    }

    fn whole(&self) -> Area {
        self.picture.frame.conditions.bare.size.area()
    }
}

/// Notes the pixels that a facet can change: its own, and those of its image in the water.
fn add_facet(corners: [Vector; 4], conditions: &Conditions, [own, image]: [&mut Damage; 2]) {
    let whole = conditions.bare.size.area();
    own.add(conditions.area_of(corners), whole);
    image.add(conditions.image_of(corners).unwrap_or_default(), whole);
}

/// The areas of the signs and outlines of two frames, unless they are the same in both.
fn moved_signs(frames: [&LitFrame; 2]) -> Vec<Area> {
    let [before, after] = frames.map(|frame| &frame.signs);
    let is_moved = |at: usize| before.len() != after.len() || before[at] != after[at];
    let both = before.iter().enumerate().chain(after.iter().enumerate());
    both.filter(|&(at, _)| is_moved(at)).map(|(_, (face, _))| face.area).collect()
}
