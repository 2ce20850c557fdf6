//! Cells, sides and posts from any planar tiling.
//!
//! Each polygon shrinks to a cell, each edge widens to a side, and what is left round each point is
//! a post. They are numbered in that order.

use std::{
    f64::consts::{FRAC_1_SQRT_2, SQRT_2},
    sync::Arc,
};

use super::{
    SheetGeometry, SiteId, Sites, Visit,
    buckets::{BucketItem, Buckets},
    contour::{Contour, ContourCorner, cut},
    mitres::Mitres,
};
use crate::{
    board::{Ground, Region, Tile},
    maze::{self, CellId, Place, Slot},
};

#[derive(Debug)]
pub(in crate::board) struct Planar {
    mesh: LaidTiling,
    mitres: Mitres,
    /// For each spoke.
    sides: Vec<SiteId>,
    /// For each side, a spoke that runs round a cell.
    spokes: Vec<u32>,
    cells: Buckets,
    bounds: [Ground; 2],
}

/// A tiling as it lies on the ground. One that repeats is turned, to do so along the diagonals.
#[derive(Debug)]
struct LaidTiling {
    tiling: Arc<maze::Tiling>,
    periods: Option<[f64; 2]>,
}

enum TilingSite {
    Cell(CellId),
    /// With a spoke along it.
    Side(u32),
    /// With its point.
    Post(u32),
}

impl LaidTiling {
    /// The repeat of a point that lies nearest to `near`.
    #[inline]
    fn point(&self, point: u32, near: Ground) -> Ground {
        let [x, y] = self.tiling.points()[point as usize];
        match self.periods {
            None => Ground::new(x, y),
            periods => (Ground::new(x + y, y - x) * FRAC_1_SQRT_2).repeat_near(periods, near),
        }
    }

    fn ends(&self, spoke: u32) -> [Ground; 2] {
        let root = self.point(self.tiling.root(spoke), Ground::default());
        [root, self.point(self.tiling.tip(spoke), root)]
    }

    /// A cell, with the walls and the posts round it.
    fn thing(&self, cell: CellId, margin: f64) -> BucketItem {
        let spokes = self.tiling.round(cell);
        let first = self.ends(spokes[0])[0];
        let corners = || spokes.iter().map(|&spoke| self.point(self.tiling.tip(spoke), first));
        let middle = corners().fold(Ground::default(), |a, b| a + b) * (1.0 / spokes.len() as f64);
        let reach = corners().map(|at| (at.x - middle.x).abs() + (at.y - middle.y).abs());
        BucketItem { middle, reach: reach.fold(0.0, f64::max) + margin * SQRT_2 }
    }
}

impl Planar {
    pub fn new(tiling: Arc<maze::Tiling>) -> Self {
        let periods = tiling.period().map(|period| period.map(|length| length * SQRT_2));
        let mesh = LaidTiling { tiling, periods };
        let (tiling, cell_count) = (&*mesh.tiling, mesh.tiling.cell_count() as u32);
        let mitres = Mitres::new(tiling, |spoke| mesh.ends(spoke)[1] - mesh.ends(spoke)[0]);

        let (mut sides, mut spokes) = (vec![SiteId::MAX; tiling.spoke_count()], Vec::new());
        for &spoke in (0..cell_count).flat_map(|cell| tiling.round(CellId(cell))) {
            if sides[spoke as usize] == SiteId::MAX {
                let side = cell_count + spokes.len() as u32;
                (sides[spoke as usize], sides[tiling.back(spoke) as usize]) = (side, side);
                spokes.push(spoke);
            }
        }
        let things = (0..cell_count).map(|cell| mesh.thing(CellId(cell), mitres.reach));
        let cells = Buckets::new(things.collect(), periods);
        let points = (0..tiling.points().len() as u32).map(|it| mesh.point(it, Ground::default()));
        let [least, greatest] = Ground::box_round(points);
        let margin = Ground::new(mitres.reach, mitres.reach);
        Self { mesh, mitres, sides, spokes, cells, bounds: [least - margin, greatest + margin] }
    }

    /// How often x − y and x + y repeat, if the tiling does.
    pub fn periods(&self) -> Option<[f64; 2]> {
        self.mesh.periods
    }

    fn first_post(&self) -> SiteId {
        (self.mesh.tiling.cell_count() + self.spokes.len()) as SiteId
    }

    fn part(&self, site: SiteId) -> TilingSite {
        match (site as usize).checked_sub(self.mesh.tiling.cell_count()) {
            None => TilingSite::Cell(CellId(site)),
            Some(side) if side < self.spokes.len() => TilingSite::Side(self.spokes[side]),
            Some(_) => TilingSite::Post(site - self.first_post()),
        }
    }

    fn side_of(&self, spoke: u32) -> Option<SiteId> {
        Some(self.sides[spoke as usize])
    }

    fn cell_of(&self, spoke: u32) -> Option<SiteId> {
        self.mesh.tiling.side(spoke).map(|side| side.cell.0)
    }

    /// The post that a spoke leaves.
    fn post_of(&self, spoke: u32) -> Option<SiteId> {
        Some(self.first_post() + self.mesh.tiling.root(spoke))
    }

    /// A point from which all of a site's contour can be seen.
    fn hub(&self, site: SiteId, near: Ground) -> Ground {
        match self.part(site) {
            TilingSite::Cell(cell) => self.cells.middle(cell.0).repeat_near(self.periods(), near),
            TilingSite::Side(spoke) => {
                let [root, tip] = self.mesh.ends(spoke);
                root.toward(tip, 0.5).repeat_near(self.periods(), near)
            }
            TilingSite::Post(point) => self.mesh.point(point, near),
        }
    }

    /// Visits the sites near a region, each with a point near it in that repeat. A side or a post
    /// comes with the first of its cells.
    fn each_site_near(&self, region: Region, mut visit: impl FnMut(SiteId, Ground)) {
        let tiling = &*self.mesh.tiling;
        self.cells.each_near(region, |cell, middle| {
            visit(cell, middle);
            for &spoke in tiling.round(CellId(cell)) {
                let (side, point) = (self.sides[spoke as usize], tiling.root(spoke));
                if self.spokes[side as usize - tiling.cell_count()] == spoke {
                    visit(side, middle);
                }
                if tiling.leaving(point).find(|&it| tiling.side(it).is_some()) == Some(spoke) {
                    visit(self.first_post() + point, middle);
                }
            }
        });
    }

    /// Visits the tiles of a site, unless it lies clear of the region.
    fn cut_within(&self, region: Region, site: SiteId, near: Ground, wall: f64, visit: Visit) {
        let hub = self.hub(site, near);
        let may_meet = match self.part(site) {
            TilingSite::Cell(_) => true,
            TilingSite::Side(spoke) => {
                let ends = self.mesh.ends(spoke).map(|end| end.repeat_near(self.periods(), hub));
                region.grown(self.mitres.reach).meets(&ends)
            }
            TilingSite::Post(_) => region.grown(self.mitres.reach).contains(hub),
        };
        if may_meet {
            cut(site, &self.contour(site, hub, wall), hub, visit);
        }
    }
}

impl SheetGeometry for Planar {
    fn site_count(&self) -> u32 {
        self.first_post() + self.mesh.tiling.points().len() as u32
    }

    fn bounds(&self) -> [Ground; 2] {
        self.bounds
    }

    fn cell(&self, place: Place) -> Option<SiteId> {
        if let Place::Polygon { index } = place { Some(index) } else { None }
    }

    fn side(&self, cell: SiteId, slot: Slot) -> Option<SiteId> {
        self.side_of(*self.mesh.tiling.round(CellId(cell)).get(usize::from(slot.0))?)
    }

    fn is_post(&self, site: SiteId) -> bool {
        site >= self.first_post()
    }

    fn bulges(&self, site: SiteId) -> bool {
        site.checked_sub(self.first_post()).is_some_and(|point| self.mitres.bulges[point as usize])
    }

    fn adjacent(&self, site: SiteId) -> Sites {
        let (tiling, side) = (&*self.mesh.tiling, |spoke: u32| self.sides[spoke as usize]);
        match self.part(site) {
            TilingSite::Cell(cell) => tiling.round(cell).iter().copied().map(side).collect(),
            TilingSite::Side(spoke) => [spoke, tiling.back(spoke)]
                .into_iter()
                .flat_map(|spoke| [self.cell_of(spoke), self.post_of(spoke)])
                .flatten()
                .collect(),
            TilingSite::Post(point) => tiling.leaving(point).map(side).collect(),
        }
    }

    fn center(&self, site: SiteId) -> Ground {
        // A hair off the hub, where several tiles may meet.
        self.hub(site, Ground::default()) + Ground::new(8.3e-6, 3.1e-6)
    }

    fn contour(&self, site: SiteId, near: Ground, wall: f64) -> Contour {
        let (tiling, mitres) = (&*self.mesh.tiling, &self.mitres);
        let corner = |spoke, step: Ground, across, touching| ContourCorner {
            at: self.mesh.point(tiling.root(spoke), near) + step * wall,
            across,
            touching,
        };
        // Whether a spoke and the next have one corner between them.
        let meet = |spoke, next| mitres.after(spoke) == mitres.before(next);
        let mut contour = Contour::new();
        match self.part(site) {
            TilingSite::Cell(cell) => contour.extend(tiling.round(cell).iter().map(|&spoke| {
                corner(spoke, mitres.after(spoke), self.side_of(spoke), self.post_of(spoke))
            })),
            TilingSite::Side(spoke) => {
                for spoke in [spoke, tiling.back(spoke)] {
                    let (previous, next) = (tiling.previous(spoke), tiling.next(spoke));
                    let ahead = self.side_of(next).filter(|_| meet(spoke, next));
                    let behind = self.side_of(previous).filter(|_| meet(previous, spoke));
                    contour.extend([
                        corner(spoke, mitres.after(spoke), self.post_of(spoke), ahead),
                        corner(spoke, mitres.before(spoke), self.cell_of(previous), behind),
                    ]);
                }
            }
            TilingSite::Post(point) => {
                for spoke in tiling.leaving(point) {
                    let (cell, next) = (self.cell_of(tiling.previous(spoke)), tiling.next(spoke));
                    contour.push(corner(spoke, mitres.before(spoke), self.side_of(spoke), cell));
                    if !meet(spoke, next) {
                        let rim = [mitres.after(spoke)].into_iter().chain(mitres.tip(spoke, next));
                        contour.extend(rim.map(|step| corner(spoke, step, None, None)));
                    }
                }
            }
        }
        contour
    }

    fn site_at(&self, point: Ground, wall: f64) -> Option<SiteId> {
        let (region, mut found) = (Region::holding([point]), None);
        self.each_site_near(region, |site, near| {
            if found.is_none() {
                self.cut_within(region, site, near, wall, &mut |tile| {
                    found = found.or(tile.contains(point).then_some(site));
                });
            }
        });
        found
    }

    fn tiles_of(&self, site: SiteId, wall: f64, visit: Visit) {
        let hub = self.hub(site, Ground::default());
        cut(site, &self.contour(site, hub, wall), hub, visit);
    }

    fn tiles_in(&self, region: Region, wall: f64, visit: Visit) {
        let mut visit = |tile: &mut Tile| {
            if region.meets(&tile.outline) {
                visit(tile);
            }
        };
        self.each_site_near(region, |site, near| {
            self.cut_within(region, site, near, wall, &mut visit)
        });
    }
}
