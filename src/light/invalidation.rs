//! Works out which light a change has put out of date.

use std::collections::BTreeMap;

use fearless_simd::dispatch;
use rayon::prelude::*;

use super::{
    Detail, Lighting, Sky, Visibility,
    bounce::DARK,
    probe::Probe,
    radiance::Radiance,
    reach::{Reach, touches},
    records::{Record, Steps},
    sight::Sight,
    sun,
};
use crate::{
    mesh::{BoundingBox, Item, MeshChanges, Remade, Tree},
    theme::LinearColor,
    world::{Facet, Vector},
};

/// Light that was found under a sky within this factor of the new one still serves meanwhile.
const LIKE_SKY: f32 = 1.3;
/// What a facet sends out may change by this share before others hear of it.
const UNNOTICED: f32 = 0.004;

impl Lighting {
    pub fn set_conditions(&mut self, sky: Sky, detail: Detail) {
        let change = sky.in_the_open().luminance() / self.sky.in_the_open().luminance();
        if sky != self.sky || detail != self.detail {
            for index in self.mesh.indexes().map(|index| index as usize) {
                let facet = &self.mesh.facets[index];
                let is_kept =
                    sky == self.sky && detail.is_speck(facet) == self.detail.is_speck(facet);
                self.stale[index].add(if is_kept { Steps::FINE } else { Steps::ALL });
            }
        }
        if sky != self.sky {
            match (LIKE_SKY.recip()..LIKE_SKY).contains(&change) {
                true => self.records.iter_mut().for_each(|record| record.sight = None),
                false => self.records.fill_with(Record::default),
            }
        }
        if detail != self.detail {
            self.occlusion.forget_all();
        }
        (self.sky, self.detail) = (sky, detail);
    }

    pub fn set_chunks(&mut self, remade: Remade) -> MeshChanges {
        let changes = self.mesh.update(remade);
        let count = self.mesh.facets.len();
        self.records.resize_with(count, Record::default);
        self.stale.resize(count, Steps::default());
        self.visibilities.resize(count, Visibility::default());
        self.radiances.resize(count, Radiance::default());
        self.occlusion.resize(count);
        for index in changes.removed.iter().chain(&changes.relamped).chain(&changes.moved) {
            self.set_sight(*index as usize, None);
            self.stale[*index as usize].add(Steps::SIGHT);
        }
        for index in changes.removed.iter().map(|&index| index as usize) {
            (self.records[index], self.stale[index], self.visibilities[index]) = Default::default();
        }
        let (mesh, taken) = (&self.mesh, changes.added.iter().chain(&changes.moved).copied());
        // Where most is new, to find what that bears on would take longer than it saves.
        let is_all_new = taken.clone().count() > mesh.facet_count() / 4 * 3;
        let renewed: Vec<_> = if is_all_new { mesh.indexes().collect() } else { taken.collect() };
        renewed.iter().for_each(|&index| self.stale[index as usize] = Steps::ALL);
        self.occlusion.doubt(&renewed);
        if !is_all_new {
            let shapes = lumped(changes.reshaped(&mesh.facets).map(BoundingBox::around));
            self.occlusion.doubt_behind(&shapes, (mesh, self.level));
            self.invalidate_in_shadow_of(shapes);
        }
        self.has_bounced &= changes.reshaped_count() + changes.recolored.len() == 0;
        changes
    }

    /// Takes the unit direction toward the viewer.
    pub fn set_viewer(&mut self, toward: Vector) {
        let Some(occlusion) = self.occlusion.seen_from(toward) else { return };
        for index in self.mesh.indexes().map(|index| index as usize) {
            let facet = &self.mesh.facets[index];
            if occlusion.is_turned_away(facet) != self.occlusion.is_turned_away(facet) {
                self.stale[index].add(Steps::PROBE);
            }
        }
        self.occlusion = occlusion;
    }

    /// Takes how some facets show, and those that the last chunks may have hidden or laid bare.
    /// `of` tells that for a facet with nothing before it.
    pub fn set_visibilities(
        &mut self,
        mut indexes: Vec<u32>,
        of: impl Fn(&Facet) -> Visibility + Sync,
    ) {
        if indexes.len() < self.mesh.facet_count() {
            indexes.extend(&self.occlusion.in_doubt);
            indexes.sort_unstable();
            indexes.dedup();
        }
        self.occlusion.in_doubt = Vec::new();
        let of = |found: &mut Vec<u32>, &index: &u32| {
            let in_the_open = match &self.mesh.facets[index as usize] {
                facet if self.detail.is_speck(facet) => Visibility::Slight,
                facet if self.detail.is_small(facet) => of(facet).min(Visibility::Dim),
                facet => of(facet),
            };
            let is_lost = in_the_open == Visibility::Slight
                || self.occlusion.hides((index, self.detail), (&self.mesh, self.level), found);
            if is_lost { Visibility::Slight } else { in_the_open }
        };
        let all: Vec<_> = indexes.par_iter().with_min_len(256).map_init(Vec::new, of).collect();
        for (&index, now) in indexes.iter().zip(all) {
            if std::mem::replace(&mut self.visibilities[index as usize], now) != now {
                self.stale[index as usize].add(Steps::FINE);
            }
        }
    }

    /// Replaces a lamp's sight. This puts out of date the facets whose share has changed, and those that
    /// a facet may shade which has come into sight, gone or moved.
    pub(super) fn set_sight(&mut self, lamp: usize, sight: Option<Box<Sight>>) {
        let before = std::mem::replace(&mut self.records[lamp].sight, sight);
        let sights = [&before, &self.records[lamp].sight].map(Option::as_deref);
        let (boxes, lit) =
            (&self.mesh.boxes, sights.into_iter().flatten().flat_map(|it| &it.facets));
        let shares = |facet: u32| sights.map(|sight| sight?.share_of(facet));
        let is_renewed = sights.iter().all(Option::is_some);
        let reach = lit.clone().fold(boxes[lamp], |all, it| all.union(boxes[it.0 as usize]));
        let new_or_gone =
            lit.clone().filter(|it| shares(it.0).contains(&None)).map(|it| boxes[it.0 as usize]);
        let reshaped = self.unseen_by_lamps.iter().copied().filter(|it| it.meets(reach));
        let blockers: Vec<_> =
            if is_renewed { reshaped.chain(new_or_gone).collect() } else { Vec::new() };
        for &(facet, _) in lit {
            let ([before, after], index) = (shares(facet), facet as usize);
            let both = boxes[index].union(boxes[lamp]);
            if before != after || blockers.iter().any(|blocker| blocker.meets(both)) {
                // An index that is not in use has no probe, and needs none.
                if self.records[index].probe.is_some() {
                    self.stale[index].add(Steps::PROBE | Steps::LAMPS);
                }
            }
        }
    }

    fn invalidate_in_shadow_of(&mut self, shapes: Vec<BoundingBox>) {
        let mut found = Vec::new();
        for &shape in shapes.iter().filter(|_| self.sky.sun != LinearColor::default()) {
            let shadow = sun::shadow_of(shape, &self.sky);
            dispatch!(self.level, simd => self.mesh.tree.find(simd, &shadow, &mut found));
            found.iter().for_each(|&it| self.stale[it as usize].add(Steps::SUN | Steps::PROBE));
        }
        self.unseen_by_lamps.extend(&shapes);
        self.reshaped.extend(shapes);
    }

    /// Visits every facet with its record and its stale steps, on all cores.
    fn revise(&mut self, visit: impl Fn(&Facet, &mut Record, &mut Steps) + Sync) {
        let all = (&self.mesh.facets, &mut self.records, &mut self.stale).into_par_iter();
        all.with_max_len(512).for_each(|(facet, record, stale)| visit(facet, record, stale));
    }

    /// Marks as out of date whatever rays could have met a shape that has come or gone.
    pub(super) fn invalidate_in_sight_of_shapes(&mut self) {
        if self.reshaped.is_empty() {
            return;
        }
        let shapes = self.reshaped.drain(..).map(|shape| Item::boxed(0, shape));
        let (shapes, level) = (Tree::new(shapes.collect()), self.level);
        self.revise(|facet, record, stale| {
            let gathered = record.fine.as_ref().and_then(|fine| fine.gathered.as_ref());
            let steps: [(Steps, Option<&[Reach]>); 3] = [
                (Steps::SIGHT, record.sight.as_ref().map(|it| &it.reaches[..])),
                (Steps::PROBE, record.probe.as_ref().map(Probe::reaches)),
                (Steps::GATHER, gathered.map(|it| &it.reaches[..])),
            ];
            for (step, reaches) in steps {
                if let Some(reaches) = reaches.filter(|_| !stale.has_any(step))
                    && dispatch!(level, simd => touches(simd, (facet, reaches), &shapes, |_, _| true))
                {
                    stale.add(step);
                }
            }
        });
    }

    /// Takes what each facet now sends out. Those that see a change gather again once it adds up
    /// to enough to show.
    pub(super) fn publish_radiances(&mut self) {
        let sky = self.sky;
        let publish =
            |(index, (facet, record, published)): (usize, (&Facet, &Record, &mut Radiance))| {
                let mut sent = record.probe.as_ref()?.irradiance(facet, &sky, record.bounced);
                sent.0 = sent.0.map(|light| light * facet.color());
                sent.0[0] = sent.0[0] + sky.glow_of(facet);
                let change = sent.difference(published);
                let is_noticed = (0..3).any(|i| change.0[i] > UNNOTICED * (sent.0[0].0[i] + DARK));
                is_noticed.then(|| {
                    *published = sent;
                    (index as u32, change)
                })
            };
        let all = (&self.mesh.facets, &self.records, &mut self.radiances).into_par_iter();
        let changes: Vec<_> = all.enumerate().with_min_len(1024).filter_map(publish).collect();
        for index in changes.iter().map(|&(index, _)| index as usize) {
            if self.visibilities[index] <= Visibility::Dim {
                self.stale[index].add(Steps::PACK);
            }
        }
        if self.mesh.indexes().all(|index| self.stale[index as usize].has_any(Steps::GATHER)) {
            return;
        }
        let item = |(at, &(index, _)): (u32, &(u32, _))| {
            Item::facet(at, &self.mesh.facets[index as usize])
        };
        let (changed, level) = (Tree::new((0..).zip(&changes).map(item).collect()), self.level);
        self.revise(|facet, record, stale| {
            let gathered = record.fine.as_mut().and_then(|fine| fine.gathered.as_mut());
            let Some(gathered) = gathered.filter(|_| !stale.has_any(Steps::GATHER)) else { return };
            let (rays, slack) = ((facet, &gathered.reaches[..]), &mut gathered.slack);
            let is_spent = |at: u32, share: f32| {
                *slack = *slack + changes[at as usize].1 * -share;
                slack.0.iter().any(|&left| left < 0.0)
            };
            if dispatch!(level, simd => touches(simd, rays, &changed, is_spent)) {
                stale.add(Steps::GATHER);
            }
        });
    }
}

/// Boxes that hold these, in which those as small as leaves are taken together.
fn lumped(shapes: impl Iterator<Item = BoundingBox>) -> Vec<BoundingBox> {
    let (mut large, mut lumps) = (Vec::new(), BTreeMap::new());
    for shape in shapes {
        if shape.extent().length() < 0.25 {
            let place = shape.center().0.map(|it| it.floor() as i32);
            lumps
                .entry(place)
                .and_modify(|it: &mut BoundingBox| *it = it.union(shape))
                .or_insert(shape);
        } else {
            large.push(shape);
        }
    }
    large.into_iter().chain(lumps.into_values()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::{ChunkId, Rim, Surface};

    const TOWARD: Vector = Vector([0.6, 0.0, 0.8]);

    /// A level square of one block, from its least corner.
    fn square(name: u64, corner: [f32; 3]) -> Facet {
        let steps = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
        Facet {
            name,
            corners: steps.map(|[x, y]| Vector(corner) + Vector([x, y, 0.0])),
            normal: Vector::UP,
            colors: [LinearColor([0.5; 3]); 4],
            surface: Surface::default(),
            bend: None,
            pattern_at: Default::default(),
            rims: [Rim::Flush; 4],
            is_ground: false,
            is_remote: false,
        }
    }

    /// Whether the first square of a floor is hidden once these hang 4 blocks above it, each so far
    /// along x from straight before it.
    fn is_hidden_by(lighting: &mut Lighting, offsets: &[f32]) -> bool {
        let floor = (0..20).map(|it| square(it, [0.0, 2.0 * it as f32, 0.0]));
        let above = offsets.iter().zip(20..).map(|(x, name)| square(name, [3.0 + x, 0.0, 4.0]));
        lighting.set_conditions(Sky::default(), Detail::at(50.0));
        let chunks = vec![(ChunkId::BENEATH, floor.chain(above).collect())];
        let changes = lighting.set_chunks(Remade::All(chunks));
        lighting.set_viewer(TOWARD);
        lighting.set_visibilities(changes.renewed().collect(), |_| Visibility::Clear);
        lighting.visibilities[0] == Visibility::Slight
    }

    #[test]
    fn a_facet_is_hidden_only_while_all_of_it_is_covered() {
        let mut kept = Lighting::new();
        let cases: [(&[f32], bool); 7] = [
            (&[], false),
            (&[0.0], true),
            (&[0.02], false),
            (&[-0.5, 0.5], true),
            (&[-0.55, 0.55], false),
            (&[-0.9, 0.1], true),
            (&[], false),
        ];
        for (offsets, is_hidden) in cases {
            assert_eq!(is_hidden_by(&mut Lighting::new(), offsets), is_hidden, "{offsets:?}");
            assert_eq!(is_hidden_by(&mut kept, offsets), is_hidden, "{offsets:?} after an edit");
        }
    }
}
