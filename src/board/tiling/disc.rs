//! Rings of cells round a middle cell, with a round wall inside each ring and one round the last.
//!
//! Each face of a round wall is a polygon with enough corners to pass for a circle. Tiles span
//! from one such polygon to the next and use only their corners, so no corner meets a bare edge.

use std::{
    f64::consts::{FRAC_PI_4, PI, SQRT_2, TAU},
    ops::Range,
};

use arrayvec::ArrayVec;

use super::{SheetGeometry, SiteId, Sites, Visit, whole_numbers};
use crate::{
    board::{Ground, Region, Tile},
    maze::{Place, Slot, ring_len},
};

/// From one round wall to the next.
const PITCH: f64 = 2.0;
/// The thickness of walls at full width.
const THICKNESS: f64 = 0.8;
/// The middle cell has a hexagon of this radius at its heart, to hold stairs.
const HEART: f64 = 0.9;
const MIDDLE: SiteId = 0;

#[derive(Clone, Debug)]
pub(in crate::board) struct Disc {
    /// The middle cell, each ring, and the rim: a ring of which only the inner wall is there.
    rings: Vec<Ring>,
}

#[derive(Clone, Copy, Debug)]
struct Ring {
    number: usize,
    first: SiteId,
    cells: i64,
    /// Straight edges along each cell's inner wall.
    edges: i64,
}

/// The four sites that belong to each cell of a ring.
#[derive(Clone, Copy, PartialEq)]
enum RingSite {
    Cell,
    /// The side toward the cell before.
    Spoke,
    /// The side toward the middle.
    Arc,
    /// Where those two meet.
    Post,
}

const PARTS: [RingSite; 4] = [RingSite::Cell, RingSite::Spoke, RingSite::Arc, RingSite::Post];

/// One face of a ring's inner wall. Its corners are counted round from the start of cell 0, and
/// edge `n` follows corner `n`. Each cell has `edges` of them, and then one across a post.
#[derive(Clone, Copy)]
struct Circle {
    ring: Ring,
    face: Flank,
    radius: f64,
    /// Half the angle that a post takes.
    gap: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum Flank {
    Inner,
    Outer,
}

/// A run of edges of a circle. An empty one is a single corner.
type Chain = (Circle, Range<i64>);

impl Ring {
    fn site(self, cell: i64, part: RingSite) -> SiteId {
        match self.number {
            0 => MIDDLE,
            _ => self.first + wrapped(cell, self.cells) as u32 * 4 + part as u32,
        }
    }

    fn stride(self) -> i64 {
        self.edges + 1
    }

    /// The cell that an edge runs along, or the one after the post that it crosses.
    fn along(self, edge: i64) -> (i64, bool) {
        ((edge + 1).div_euclid(self.stride()), (edge + 1).rem_euclid(self.stride()) == 0)
    }

    fn circle(self, face: Flank, wall: f64) -> Circle {
        let half = wall * THICKNESS / 2.0;
        let radius = self.number as f64 * PITCH + if face == Flank::Inner { -half } else { half };
        match self.number {
            0 => Circle { ring: self, face, radius: HEART, gap: PI / 6.0 },
            _ => Circle { ring: self, face, radius, gap: half / radius },
        }
    }
}

impl Circle {
    fn cell_angle(&self) -> f64 {
        TAU / self.ring.cells as f64
    }

    fn edge_angle(&self) -> f64 {
        (self.cell_angle() - 2.0 * self.gap) / self.ring.edges as f64
    }

    fn corner(&self, corner: i64) -> Ground {
        let corner = wrapped(corner, self.ring.cells * self.ring.stride());
        let (cell, step) = (corner / self.ring.stride(), corner % self.ring.stride());
        let angle = cell as f64 * self.cell_angle() + self.gap + step as f64 * self.edge_angle();
        on_circle(self.radius, angle)
    }

    /// Whether the polygon holds `point`, which lies at `angle`.
    fn holds(&self, point: Ground, angle: f64) -> bool {
        let cell = ((angle - self.gap) / self.cell_angle()).floor();
        let step = (angle - self.gap - cell * self.cell_angle()) / self.edge_angle();
        let edge = cell as i64 * self.ring.stride() + (step as i64).min(self.ring.edges);
        is_left(self.corner(edge), self.corner(edge + 1), point)
    }
}

/// `index` modulo `count`. It nearly always is in range, and dividing is slow.
#[inline]
fn wrapped(index: i64, count: i64) -> i64 {
    if (0..count).contains(&index) { index } else { index.rem_euclid(count) }
}

fn on_circle(radius: f64, angle: f64) -> Ground {
    let (sin, cos) = angle.sin_cos();
    Ground::new(radius * cos, radius * sin)
}

fn is_left(from: Ground, to: Ground, point: Ground) -> bool {
    (to - from).cross(point - from) >= 0.0
}

impl Disc {
    /// A disc of this many rings, the middle cell included.
    pub fn new(rings: u32) -> Self {
        let mut all = vec![Ring { number: 0, first: MIDDLE, cells: 1, edges: 5 }];
        let mut first = MIDDLE + 1;
        for number in 1..=rings {
            let cells = ring_len(number.min(rings - 1).max(1));
            let edges = (96.0 / f64::from(cells)).sqrt().ceil() as i64;
            all.push(Ring { number: number as usize, first, cells: cells.into(), edges });
            first += 4 * cells;
        }
        Self { rings: all }
    }

    /// From the middle of a disc of this many rings to the middle of its last wall.
    pub fn radius(rings: u32) -> f64 {
        f64::from(rings) * PITCH
    }

    fn rim(&self) -> Ring {
        self.rings[self.rings.len() - 1]
    }

    fn locate(&self, site: SiteId) -> (Ring, i64, RingSite) {
        let ring = self.rings[self.rings.partition_point(|ring| ring.first <= site) - 1];
        (ring, ((site - ring.first) / 4).into(), PARTS[(site - ring.first) as usize % 4])
    }

    /// The site that lies along an edge of a circle, on the side of one `Face`.
    fn beside(&self, circle: &Circle, edge: i64, side: Flank) -> Option<SiteId> {
        let (ring, (cell, is_post)) = (circle.ring, circle.ring.along(edge));
        if ring.number == 0 {
            return Some(MIDDLE);
        }
        if side != circle.face {
            return Some(ring.site(cell, if is_post { RingSite::Post } else { RingSite::Arc }));
        }
        let ring_beside = self.rings[ring.number - usize::from(side == Flank::Inner)];
        let split = ring.cells / ring_beside.cells;
        let part = if is_post && cell % split == 0 { RingSite::Spoke } else { RingSite::Cell };
        let on_board = ring_beside.number < self.rim().number;
        on_board.then(|| ring_beside.site(cell.div_euclid(split), part))
    }

    /// The tile between two chains, with the sites before and after it round the ring.
    fn tile(&self, [before, site, after]: [SiteId; 3], inner: Chain, outer: Chain) -> Tile {
        let ((inner, near), (outer, far)) = (inner, outer);
        let inside = |edge| self.beside(&inner, edge, Flank::Inner);
        let outside = |edge| self.beside(&outer, edge, Flank::Outer);
        let mut tile = Tile::without_corners(site);
        tile.push_corner(inner.corner(near.start), Some(before), inside(near.start - 1));
        for edge in far.clone() {
            tile.push_corner(outer.corner(edge), outside(edge), outside(edge - 1));
        }
        tile.push_corner(outer.corner(far.end), Some(after), outside(far.end));
        if !near.is_empty() {
            tile.push_corner(inner.corner(near.end), inside(near.start), inside(near.end));
        }
        let corners = tile.outline.len();
        for corner in 0..corners {
            let edges = [tile.across[corner], tile.across[(corner + corners - 1) % corners]];
            tile.touching[corner].take_if(|other| edges.contains(&Some(*other)) || other.0 == site);
        }
        tile
    }

    /// The inner and the outer edge of a site.
    fn chains(&self, ring: Ring, cell: i64, part: RingSite, wall: f64) -> Option<[Chain; 2]> {
        let circles = match part {
            RingSite::Arc | RingSite::Post => {
                [Flank::Inner, Flank::Outer].map(|f| ring.circle(f, wall))
            }
            RingSite::Cell | RingSite::Spoke => {
                let next = self.rings.get(ring.number + 1)?;
                [ring.circle(Flank::Outer, wall), next.circle(Flank::Inner, wall)]
            }
        };
        Some(circles.map(|circle| {
            let span = circle.ring.cells / ring.cells * circle.ring.stride();
            let edges = match part {
                _ if ring.number == 0 => 0..span,
                RingSite::Cell | RingSite::Arc => cell * span..(cell + 1) * span - 1,
                RingSite::Spoke | RingSite::Post => cell * span - 1..cell * span,
            };
            (circle, edges)
        }))
    }

    /// The sites before and after one, round its ring.
    fn flanks(ring: Ring, cell: i64, part: RingSite) -> [SiteId; 2] {
        let other = PARTS[part as usize ^ 1];
        let before = if matches!(part, RingSite::Cell | RingSite::Arc) { cell } else { cell - 1 };
        [ring.site(before, other), ring.site(before + 1, other)]
    }

    /// Cuts a site into a tile for each inner edge, and triangles where outer edges are left over.
    fn cut(&self, ring: Ring, cell: i64, part: RingSite, wall: f64, visit: Visit) {
        let Some([(inner, near), (outer, far)]) = self.chains(ring, cell, part, wall) else {
            return;
        };
        let (site, [before, after]) = (ring.site(cell, part), Self::flanks(ring, cell, part));
        let mut emit = |inside: Range<i64>, outside: Range<i64>| {
            let before = if outside.start == far.start { before } else { site };
            let after = if outside.end == far.end { after } else { site };
            visit(&mut self.tile([before, site, after], (inner, inside), (outer, outside)));
        };
        let (near_count, far_count) = (near.end - near.start, far.end - far.start);
        let facing = |n: i64| far.start + (2 * (n - near.start) * far_count / near_count + 1) / 2;
        for edge in near.clone() {
            let (from, to) = (facing(edge), facing(edge + 1));
            let spare = (to - from - 2).max(0) / 2;
            (from..from + spare).for_each(|far| emit(edge..edge, far..far + 1));
            emit(edge..edge + 1, from + spare..to - spare);
            (to - spare..to).for_each(|far| emit(edge + 1..edge + 1, far..far + 1));
        }
        if site == MIDDLE {
            let mut heart = Tile::without_corners(MIDDLE);
            near.for_each(|corner| heart.push_corner(inner.corner(corner), Some(MIDDLE), None));
            visit(&mut heart);
        }
    }
}

/// The angles, from 0 to a full turn, between which a circle round the origin lies in the region.
fn arcs_in(region: Region, radius: f64) -> impl Iterator<Item = [f64; 2]> {
    let mut angles = ArrayVec::<f64, 10>::from_iter([0.0, TAU]);
    for (ends, normal) in [(region.across, -FRAC_PI_4), (region.along, FRAC_PI_4)] {
        for turn in ends.map(|end| (end / SQRT_2 / radius).acos()) {
            if !turn.is_nan() {
                angles.extend([normal - turn, normal + turn].map(|angle| angle.rem_euclid(TAU)));
            }
        }
    }
    angles.sort_by(f64::total_cmp);
    let arcs = (1..angles.len()).map(move |end| [angles[end - 1], angles[end]]);
    arcs.filter(move |[from, to]| region.meets(&[on_circle(radius, (from + to) / 2.0)]))
}

impl SheetGeometry for Disc {
    fn site_count(&self) -> u32 {
        self.rim().first + 4 * self.rim().cells as u32
    }

    fn bounds(&self) -> [Ground; 2] {
        let radius = self.rim().circle(Flank::Outer, 1.0).radius;
        [Ground::new(-radius, -radius), Ground::new(radius, radius)]
    }

    fn cell(&self, place: Place) -> Option<SiteId> {
        let Place::Disc { ring, sector, .. } = place else { return None };
        Some(self.rings.get(ring as usize)?.site(sector.into(), RingSite::Cell))
    }

    fn side(&self, cell: SiteId, slot: Slot) -> Option<SiteId> {
        let (ring, sector, _) = self.locate(cell);
        let outward = match slot {
            _ if cell == MIDDLE => slot.0,
            Slot::INWARD => return Some(ring.site(sector, RingSite::Arc)),
            Slot::CLOCKWISE => return Some(ring.site(sector + 1, RingSite::Spoke)),
            Slot::COUNTERCLOCKWISE => return Some(ring.site(sector, RingSite::Spoke)),
            _ => slot.0 - Slot::OUTWARD.0,
        };
        let next = self.rings.get(ring.number + 1)?;
        let (outward, split) = (i64::from(outward), next.cells / ring.cells);
        (outward < split).then(|| next.site(sector * split + outward, RingSite::Arc))
    }

    fn is_post(&self, site: SiteId) -> bool {
        self.locate(site).2 == RingSite::Post
    }

    fn adjacent(&self, site: SiteId) -> Sites {
        let (ring, cell, part) = self.locate(site);
        let mut sites = Sites::new();
        let is_wall = matches!(part, RingSite::Arc | RingSite::Post);
        let next = self.rings.get(ring.number + 1);
        if !is_wall && next.is_none() {
            return sites;
        }
        if site != MIDDLE {
            sites.extend(Self::flanks(ring, cell, part));
        }
        if is_wall {
            let within = self.rings[ring.number - 1];
            let split = ring.cells / within.cells;
            let outside = if part == RingSite::Post { RingSite::Spoke } else { RingSite::Cell };
            let inside = if cell % split == 0 { outside } else { RingSite::Cell };
            sites.push(within.site(cell / split, inside));
            sites.extend(next.map(|_| ring.site(cell, outside)));
        } else if let Some(next) = next {
            let wall = if part == RingSite::Spoke { RingSite::Post } else { RingSite::Arc };
            let split = next.cells / ring.cells;
            sites.extend((site != MIDDLE).then(|| ring.site(cell, wall)));
            sites.push(next.site(cell * split, wall));
            for further in (1..split).filter(|_| part == RingSite::Cell) {
                sites.extend(
                    [RingSite::Post, RingSite::Arc]
                        .map(|part| next.site(cell * split + further, part)),
                );
            }
            sites.extend((site == MIDDLE).then(|| next.site(0, RingSite::Post)));
        }
        sites
    }

    fn center(&self, site: SiteId) -> Ground {
        let (ring, cell, part) = self.locate(site);
        // A hair past the middle, where two tiles may meet.
        let middle = 0.5 + 1e-6;
        let (outward, onward) = match part {
            _ if site == MIDDLE => (0.0, 0.0),
            RingSite::Cell => (0.5, middle),
            RingSite::Spoke => (0.5, 0.0),
            RingSite::Arc => (0.0, middle),
            RingSite::Post => (0.0, 0.0),
        };
        let angle = (cell as f64 + onward) * TAU / ring.cells as f64;
        let center = on_circle((ring.number as f64 + outward) * PITCH, angle);
        if part != RingSite::Arc || ring.edges % 2 == 0 {
            return center;
        }
        // The middle of a straight edge lies inside the circle, by more than a thin wall is thick.
        center * (ring.circle(Flank::Outer, 0.0).edge_angle() / 2.0).cos()
    }

    fn site_at(&self, point: Ground, wall: f64) -> Option<SiteId> {
        let angle = point.y.atan2(point.x).rem_euclid(TAU);
        let nearest_wall = (point.dot(point).sqrt() / PITCH).round() as usize;
        let ring = self.rings[nearest_wall.clamp(1, self.rim().number)];
        let within = |face| ring.circle(face, wall).holds(point, angle);
        let (ring, divider) = match () {
            () if within(Flank::Inner) => (self.rings[ring.number - 1], RingSite::Spoke),
            () if within(Flank::Outer) => (ring, RingSite::Post),
            () => (ring, RingSite::Spoke),
        };
        let cell = (angle / TAU * ring.cells as f64).round() as i64;
        let [(inner, near), (outer, far)] = self.chains(ring, cell, divider, wall)?;
        let [before, after] = Self::flanks(ring, cell, divider);
        Some(match () {
            () if is_left(inner.corner(near.end), outer.corner(far.end), point) => after,
            () if is_left(inner.corner(near.start), outer.corner(far.start), point) => {
                ring.site(cell, divider)
            }
            () => before,
        })
    }

    fn tiles_of(&self, site: SiteId, wall: f64, visit: Visit) {
        let (ring, cell, part) = self.locate(site);
        self.cut(ring, cell, part, wall, visit);
    }

    fn tiles_in(&self, region: Region, wall: f64, visit: Visit) {
        let mut visit = |tile: &mut Tile| {
            if region.meets(&tile.outline) {
                visit(tile);
            }
        };
        let [nearest, farthest] = region.distance_range().map(|distance| distance / PITCH);
        for number in whole_numbers([nearest - 1.0, farthest + 0.5], 0..self.rings.len() as i64) {
            let ring = self.rings[number as usize];
            if number == 0 {
                self.cut(ring, 0, RingSite::Cell, wall, &mut visit);
                continue;
            }
            // A cell and its three other parts lie within `reach` of a point on this circle.
            let (radius, angle) = ((number as f64 + 0.25) * PITCH, TAU / ring.cells as f64);
            let reach = ((radius + PITCH) * angle / 2.0 + THICKNESS).hypot(0.75 * PITCH);
            for arc in arcs_in(region.grown(reach), radius) {
                let [first, end] = arc.map(|end| (end / angle - 0.5).ceil() as i64);
                for (cell, part) in (first..end).flat_map(|cell| PARTS.map(|part| (cell, part))) {
                    self.cut(ring, cell, part, wall, &mut visit);
                }
            }
        }
    }
}
