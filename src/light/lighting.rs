//! Keeps the light of a changing world, and does only the work that is out of date.

use std::borrow::Cow;

use arrayvec::ArrayVec;
use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

use super::{
    Detail, Lightmap, Sky, bounce,
    gather::Surroundings,
    grid::NodeGrid,
    lamps,
    nodes::Nodes,
    occlusion::Occlusion,
    probe::Probe,
    radiance::Radiance,
    records::{FineLight, Record, Steps, Visibility},
    sight::{LampList, Lamps, MOST_LAMPS, Sight},
    sun,
};
use crate::{
    mesh::{BoundingBox, Mesh},
    theme::LinearColor,
};

/// The facets that a thread takes at a time.
const BATCH: usize = 32;
/// The most results that wait to be stored, which bounds the memory that they take twice.
const AT_ONCE: usize = 1 << 14;

/// An amount of work, in bundles of 256 rays. One takes a core about a microsecond.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort(pub usize);

impl Effort {
    pub const ALL: Self = Self(usize::MAX);

    /// As many jobs as it pays for, and whether that is all of them.
    fn spend(
        &mut self,
        mut jobs: impl Iterator<Item = usize>,
        cost: impl Fn(usize) -> usize,
    ) -> (Vec<usize>, bool) {
        let mut taken = Vec::new();
        while self.0 > 0
            && let Some(job) = jobs.next()
        {
            self.0 = self.0.saturating_sub(cost(job));
            taken.push(job);
        }
        (taken, jobs.next().is_none())
    }
}

/// Once it has settled, its light is within two levels of that of a new one that is given the same.
pub(crate) struct Lighting {
    pub(super) level: Level,
    pub(super) sky: Sky,
    pub(super) detail: Detail,
    pub(super) mesh: Mesh,
    /// These four have an entry for each index of the mesh.
    pub(super) records: Vec<Record>,
    pub(super) stale: Vec<Steps>,
    pub(super) visibilities: Vec<Visibility>,
    /// What each facet sends out, as those that gather see it.
    pub(super) radiances: Vec<Radiance>,
    pub(super) occlusion: Occlusion,
    /// Shapes that have come or gone, and have so far put only the sun's light out of date.
    pub(super) reshaped: Vec<BoundingBox>,
    /// All that have come or gone since all lamps last looked about.
    pub(super) unseen_by_lamps: Vec<BoundingBox>,
    /// While it works, the lamps of each facet that may need them.
    lamp_lists: Vec<LampList>,
    /// The facets that are painted from their probes, and have new ones that await the bounce.
    unbounced: Vec<usize>,
    /// Whether the radiances follow from the probes as they are.
    pub(super) has_bounced: bool,
    /// Gathering goes on from here, so that in a world that never rests every facet has its turn.
    turn: usize,
    /// While it keeps up, one in so many of the facets that have some light get more. They take
    /// turns by the count of those calls.
    lag: usize,
    calls: usize,
}

impl Lighting {
    pub fn new() -> Self {
        let (sky, mesh, records, stale, visibilities, radiances, reshaped) = Default::default();
        Self {
            level: Level::new(),
            sky,
            detail: Detail::at(1.0),
            mesh,
            records,
            stale,
            visibilities,
            radiances,
            occlusion: Occlusion::default(),
            reshaped,
            unseen_by_lamps: Vec::new(),
            lamp_lists: Vec::new(),
            unbounced: Vec::new(),
            has_bounced: true,
            turn: 0,
            lag: 1,
            calls: 0,
        }
    }

    pub fn mesh(&self) -> &Mesh {
        &self.mesh
    }

    /// The best that is known of a facet's light.
    pub fn lightmap(&self, index: usize) -> Cow<'_, Lightmap> {
        let Record { probe, fine, .. } = &self.records[index];
        let fine = fine.as_ref().filter(|_| self.visibilities[index] != Visibility::Slight);
        fine.and_then(|fine| fine.map.as_ref()).map(Cow::Borrowed).unwrap_or_else(|| {
            let sun = probe.as_ref().map_or_else(|| NodeGrid::even(u8::MAX / 3 * 2), Probe::sun);
            Cow::Owned(Lightmap::even(self.mean_light(index), &sun))
        })
    }

    /// All but the sun's, as far as a facet's probe tells.
    pub(super) fn mean_light(&self, index: usize) -> LinearColor {
        let Record { probe, bounced, .. } = &self.records[index];
        let guess = || self.sky.guess(&self.mesh.facets[index]);
        probe.as_ref().map_or_else(guess, |probe| probe.ambient(&self.sky) + *bounced)
    }

    /// The facets for which any of some steps is out of date.
    fn due(&self, steps: Steps) -> impl Iterator<Item = usize> {
        self.stale.iter().enumerate().filter(move |(_, it)| it.has_any(steps)).map(|it| it.0)
    }

    /// The same among those that show at least so well.
    fn due_among(&self, least: Visibility, steps: Steps) -> impl Iterator<Item = usize> {
        self.due(steps).filter(move |&index| self.visibilities[index] >= least)
    }

    /// Works out a result for each facet on all cores, and stores them in order.
    fn run<T: Send>(
        &mut self,
        jobs: &[usize],
        work: impl Fn(&Self, usize, &mut Vec<u32>) -> T + Sync,
        mut store: impl FnMut(&mut Self, usize, T),
    ) {
        for jobs in jobs.chunks(AT_ONCE) {
            let batch = |jobs: &[usize]| {
                let mut found = Vec::new();
                jobs.iter().map(|&index| work(self, index, &mut found)).collect::<Vec<_>>()
            };
            let size = (jobs.len() / 16).clamp(1, BATCH);
            let results: Vec<_> = jobs.par_chunks(size).with_max_len(1).map(batch).collect();
            for (&index, result) in jobs.iter().zip(results.into_iter().flatten()) {
                store(self, index, result);
            }
        }
    }

    /// Works on the light of the facets that show, and tells whether it has settled.
    pub fn advance(&mut self, mut effort: Effort) -> bool {
        self.invalidate_in_sight_of_shapes();
        if !self.look_from_lamps(&mut effort) {
            return false;
        }
        self.unseen_by_lamps.clear();
        let is_due = |index: usize| {
            let is_gathering = self.visibilities[index] >= Visibility::Faint;
            self.stale[index].has_any(if is_gathering {
                Steps::PROBE | Steps::LAMPS
            } else {
                Steps::PROBE
            })
        };
        self.lamp_lists = LampList::of_all(&self.mesh, |lamp| self.sight(lamp), is_due);
        if !self.probe(&mut effort) {
            return false;
        }
        if !std::mem::replace(&mut self.has_bounced, true) {
            bounce::settle(&self.mesh.facets, &mut self.records, &self.sky);
            self.publish_radiances();
            for index in std::mem::take(&mut self.unbounced) {
                // It may have gone since.
                if self.records[index].probe.is_some() {
                    self.stale[index].add(Steps::PACK);
                }
            }
        }
        // However much the steps before have cost, the light that shows makes some headway.
        self.gather(Effort(effort.0.max(2000)))
    }

    /// Finds the light of new facets, and lets that of the others lag by up to so many calls.
    pub fn keep_up(&mut self, lag: usize) {
        (self.lag, self.calls) = (lag, self.calls + 1);
        self.advance(Effort::ALL);
        self.lag = 1;
    }

    fn has_turn(&self, index: usize) -> bool {
        (index / BATCH + self.calls).is_multiple_of(self.lag)
    }

    fn look_from_lamps(&mut self, effort: &mut Effort) -> bool {
        let is_lamp = |index: usize| self.sky.is_lamp(&self.mesh.facets[index]);
        let cost = |index| {
            if is_lamp(index) {
                Sight::fan(&self.mesh.facets[index], &self.sky).bundles()
            } else {
                0
            }
        };
        let (mut jobs, is_done) = effort.spend(self.due(Steps::SIGHT), cost);
        jobs.iter().for_each(|&index| self.stale[index].remove(Steps::SIGHT));
        jobs.retain(|&index| self.sky.is_lamp(&self.mesh.facets[index]));
        let look = |Self { mesh, sky, level, .. }: &Self, index: usize, _: &mut _| dispatch!(*level, simd => Sight::new(simd, &mesh.facets[index], (mesh, sky)));
        self.run(&jobs, look, |this, index, sight| this.set_sight(index, Some(sight.into())));
        is_done
    }

    fn sight(&self, lamp: u32) -> Option<&Sight> {
        self.records[lamp as usize].sight.as_deref()
    }

    fn lamps_of(&self, index: usize, most: usize) -> Lamps<'_> {
        let list = self.lamp_lists.get(index);
        let lit = (&self.mesh.facets[index], &self.mesh);
        list.map_or(Lamps::NONE, |list| list.lighting(lit, most, |lamp| self.sight(lamp)))
    }

    fn probe(&mut self, effort: &mut Effort) -> bool {
        let is_next = |&index: &usize| self.records[index].probe.is_none() || self.has_turn(index);
        let (jobs, is_done) = effort.spend(self.due(Steps::PROBE).filter(is_next), |_| 2);
        let probe = |this @ Self { mesh, sky, .. }: &Self, index: usize, found: &mut _| {
            let lit = (&mesh.facets[index], &this.lamps_of(index, Probe::LAMPS));
            let is_little = this.detail.is_speck(lit.0) || this.detail.is_small(lit.0);
            let is_painted = is_little && !this.occlusion.is_turned_away(lit.0);
            let fan = if is_painted { Probe::FINE } else { Probe::COARSE };
            dispatch!(this.level, simd => Probe::new(simd, (lit, fan), (mesh, sky), found))
        };
        self.run(&jobs, probe, |this, index, probe| {
            let (stale, is_open) = (&mut this.stale[index], probe.is_open());
            if this.records[index].probe.replace(probe).is_none_or(|it| it.is_open() != is_open) {
                stale.add(Steps::GATHER);
            }
            stale.remove(Steps::PROBE);
            if this.visibilities[index] <= Visibility::Dim {
                this.unbounced.push(index);
            }
            this.has_bounced = false;
        });
        is_done
    }

    fn detail_of(&self, index: usize) -> Detail {
        match self.visibilities[index] {
            Visibility::Clear if self.mesh.facets[index].surface.pattern.is_some() => {
                self.detail.under_pattern()
            }
            Visibility::Clear => self.detail,
            _ => self.detail.lessened(),
        }
    }

    /// Where a facet's gathering rays start.
    fn nodes_of(&self, index: usize) -> Nodes {
        let is_open = self.records[index].probe.as_ref().is_some_and(Probe::is_open);
        let density = if is_open { 1 } else { self.detail_of(index).gathered };
        Nodes::in_packets(&self.mesh.facets[index], density)
    }

    fn gather(&mut self, mut effort: Effort) -> bool {
        let mut due: Vec<_> =
            self.due_among(Visibility::Faint, Steps::GATHER | Steps::LAMPS).collect();
        let is_known = |index: usize| {
            self.records[index].fine.as_ref().is_some_and(|it| it.gathered.is_some())
        };
        due.retain(|&index| !is_known(index) || self.has_turn(index));
        due.sort_by_cached_key(|&index| (is_known(index), index < self.turn));
        let cost = |it| self.nodes_of(it).packets().count() * self.detail_of(it).fan.bundles();
        let (jobs, is_done) = effort.spend(due.into_iter(), cost);
        let gather = |this @ Self { mesh, sky, radiances, .. }: &Self, index: usize, _: &mut _| {
            let (facet, detail) = (&mesh.facets[index], this.detail_of(index));
            let gathered = this.stale[index].has_any(Steps::GATHER).then(|| {
                let (around, nodes) = (Surroundings { mesh, sky, radiances }, this.nodes_of(index));
                dispatch!(this.level, simd => around.gather(simd, facet, &nodes, detail.fan))
            });
            let lamplight = this.stale[index].has_any(Steps::LAMPS).then(|| {
                let lamps = Some(this.lamps_of(index, MOST_LAMPS)).filter(|it| !it.is_empty())?;
                let nodes = Nodes::in_packets(facet, detail.lamps);
                Some(dispatch!(this.level, simd => lamps::on_facet(simd, &nodes, &lamps, mesh)))
            });
            (gathered, lamplight)
        };
        self.run(&jobs, gather, |this, index, (gathered, lamplight)| {
            let fine = this.records[index].fine.get_or_insert_default();
            fine.gathered = gathered.or(fine.gathered.take());
            fine.lamplight = lamplight.unwrap_or(fine.lamplight.take());
            this.stale[index].remove(Steps::GATHER | Steps::LAMPS);
            this.stale[index].add(Steps::PACK);
            this.turn = index;
        });
        is_done
    }

    /// Brings the lightmaps of the facets that show up to date with all that is known, and with
    /// the sun, which never lags. Returns the facets whose light has changed.
    pub fn pack(&mut self) -> Vec<usize> {
        let is_slight = |&index: &usize| self.visibilities[index] == Visibility::Slight;
        let mut changed: Vec<_> = self.due(Steps::PACK).filter(is_slight).collect();
        changed.iter().for_each(|&index| self.stale[index].remove(Steps::PACK));
        let jobs: Vec<_> = self.due_among(Visibility::Dim, Steps::SUN | Steps::PACK).collect();
        self.run(&jobs, Self::packed, |this, index, (sun, map)| {
            let fine = this.records[index].fine.get_or_insert_default();
            changed.extend((fine.map.as_ref() != Some(&map)).then_some(index));
            (fine.sun, fine.map) = (sun.or(fine.sun.take()), Some(map));
            this.stale[index].remove(Steps::SUN | Steps::PACK);
        });
        changed
    }

    /// With the sun's share, if that had to be found.
    fn packed(&self, index: usize, found: &mut Vec<u32>) -> (Option<NodeGrid<u8>>, Lightmap) {
        let (facet, detail) = (&self.mesh.facets[index], self.detail_of(index));
        let unknown = FineLight::default();
        let fine = self.records[index].fine.as_deref().unwrap_or(&unknown);
        let sun = match fine.sun.as_ref().filter(|_| !self.stale[index].has_any(Steps::SUN)) {
            Some(sun) => Cow::Borrowed(sun),
            None => Cow::Owned(dispatch!(self.level, simd => {
                sun::on_facet(simd, (facet, detail), (&self.mesh, &self.sky), found)
            })),
        };
        let map = match fine
            .gathered
            .as_ref()
            .filter(|_| self.visibilities[index] > Visibility::Dim)
        {
            Some(gathered) => {
                let lights =
                    ArrayVec::<_, 2>::from_iter(fine.lamplight.iter().chain([&gathered.light]));
                dispatch!(self.level, simd => Lightmap::new(simd, &lights, &sun, (detail, facet.color())))
            }
            None => Lightmap::even(self.mean_light(index), &sun),
        };
        (if let Cow::Owned(sun) = sun { Some(sun) } else { None }, map)
    }
}
