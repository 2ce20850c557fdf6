//! Trims a post to the walls that meet in it.
//!
//! Where many sides meet, the ground between their ends is wider than a wall. A post that took all
//! of it would bulge from a straight wall and make a knob of a wall's end. So each side that is not
//! a wall reaches into the post, as far as the faces of those that are.

use smallvec::SmallVec;

use super::{
    SheetGeometry, SiteId, Visit,
    contour::{Contour, ContourCorner, cut},
};
use crate::board::{BlockId, Ground, Tile};

/// Farther than any post reaches from its middle, in block lengths.
pub(in crate::board) const POST_REACH: f64 = 1.5;

/// The sine of 60°, which gives a wall's end the corners of a hexagon that is as wide as the wall.
const END_SINE: f64 = 0.866_025_403_784_438_6;

/// A tiling, with the knowledge of which of its sites are walls.
pub(in crate::board) struct Trimming<'a, F> {
    pub tiling: &'a dyn SheetGeometry,
    pub periods: Option<[f64; 2]>,
    pub wall: f64,
    pub stands: F,
}

impl<F: Fn(SiteId) -> bool> Trimming<'_, F> {
    pub fn is_trimmed(&self, site: SiteId) -> bool {
        self.tiling.bulges(site) && (self.stands)(site)
    }

    /// Passes on a tile of the tiling, or what takes its place. All that was a post comes with the
    /// tile that holds its middle.
    pub fn pass(&self, tile: &mut Tile, visit: Visit) {
        let site = tile.block.0;
        if self.is_trimmed(site) {
            if tile.contains(self.center_near(site, tile.outline[0])) {
                self.divide(site, tile.outline[0], visit);
            }
            return;
        }
        let is_trimmed = |other: &BlockId| self.is_trimmed(other.0);
        let is_cell = tile.touching.iter().flatten().any(|other| self.tiling.is_post(other.0));
        if is_cell {
            let is_wall = |side: Option<BlockId>| side.is_some_and(|side| (self.stands)(side.0));
            let count = tile.outline.len();
            for corner in 0..count {
                let sides = [tile.across[corner], tile.across[(corner + count - 1) % count]];
                tile.touching[corner]
                    .take_if(|post| is_trimmed(post) && !sides.into_iter().any(is_wall));
            }
        } else if !(self.stands)(site) {
            tile.across
                .iter_mut()
                .flatten()
                .filter(|it| is_trimmed(it))
                .for_each(|post| post.0 = site);
        }
        visit(tile);
    }

    /// Visits what is left of a post, and the pieces that it gives to its sides.
    pub fn divide(&self, post: SiteId, near: Ground, visit: Visit) {
        let hub = self.center_near(post, near);
        let whole = self.tiling.contour(post, hub, self.wall);
        let (count, apexes) = (whole.len(), self.apexes(&whole, hub));
        let mut kept = Contour::new();
        for (index, &corner) in whole.iter().enumerate() {
            let (before, next) = ((index + count - 1) % count, (index + 1) % count);
            let (side, last_side) = (corner.across, whole[before].across);
            let Some(apex) = apexes[index] else {
                kept.push(corner);
                continue;
            };
            let inner = |at, across| ContourCorner { at, across, touching: None };
            if apexes[before].is_none() {
                kept.push(corner);
            }
            kept.push(inner(apex, side));

            let behind = if apexes[before].is_some() { last_side } else { Some(post) };
            let mut piece = Contour::from_iter([inner(apex, behind), corner]);
            match apexes[next] {
                Some(next_apex) => piece.extend([whole[next], inner(next_apex, Some(post))]),
                None => piece.push(whole[next].before(Some(post))),
            }
            if let Some(side) = side {
                cut(side, &piece, apex.toward(whole[next].at, 0.5), visit);
            }
        }
        cut(post, &kept, hub, visit);
    }

    /// For each edge of a post that no wall leaves from, how far in its side reaches.
    fn apexes(&self, whole: &[ContourCorner], hub: Ground) -> SmallVec<[Option<Ground>; 12]> {
        let heading = |side: SiteId| {
            let step = self.center_near(side, hub) - hub;
            step * (1.0 / step.length())
        };
        let sides = || whole.iter().filter_map(|corner| corner.across);
        let walls: SmallVec<[Ground; 12]> =
            sides().filter(|&it| (self.stands)(it)).map(heading).collect();
        let half_wall =
            |corner: &ContourCorner| Some((corner.at - hub).cross(heading(corner.across?)));
        let half_wall = whole.iter().filter_map(half_wall).fold(0.0, f64::max);
        let apex = |(index, corner): (usize, &ContourCorner)| {
            let (from, edge) = (corner.at - hub, whole[(index + 1) % whole.len()].at - corner.at);
            let middle = from + edge * 0.5;
            let way = match corner.across {
                Some(side) if !(self.stands)(side) => heading(side),
                // The edge of the sheet, where a side would have left.
                None if middle.length() > 1.5 * half_wall => middle * (1.0 / middle.length()),
                _ => return None,
            };
            let depth = from.cross(edge) / way.cross(edge);
            // The nearer a wall runs, the later this side's middle line comes out of it.
            let ahead = walls.iter().filter(|wall| wall.dot(way) > 0.0);
            let sine = ahead.map(|wall| wall.cross(way).abs()).fold(1.0, f64::min);
            Some(hub + way * (half_wall / sine.min(END_SINE)).min(depth * 0.9))
        };
        whole.iter().enumerate().map(apex).collect()
    }

    fn center_near(&self, site: SiteId, near: Ground) -> Ground {
        self.tiling.center(site).repeat_near(self.periods, near)
    }
}
