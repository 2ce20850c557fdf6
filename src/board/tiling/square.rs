//! Square blocks. Posts stand where x and y are both even, and cells where both are odd.

use std::ops::Range;

use super::{SheetGeometry, SiteId, Sites, Visit, whole_numbers};
use crate::{
    board::{BlockId, Feature, Ground, Region, Tile, TileCorners},
    maze::{Place, Slot},
};

/// North, east, south and west: the order of a square's slots and of a tile's edges.
const STEPS: [(i64, i64); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// Where each face of a cube lies in its net.
pub(in crate::board) const NET: [(u32, u32); 6] = [(1, 0), (0, 1), (1, 1), (2, 1), (3, 1), (1, 2)];

/// A rectangle of blocks, numbered row by row.
#[derive(Clone, Copy, Debug)]
pub(in crate::board) struct Grid {
    pub width: u32,
    pub height: u32,
}

/// Blocks that repeat over the whole plane, along its diagonals.
#[derive(Clone, Copy, Debug)]
pub(in crate::board) struct Repeat {
    /// The period of x − y. A multiple of four.
    pub across: i64,
    /// The period of x + y. A multiple of four.
    pub along: i64,
}

/// How the squares of the plane are numbered.
pub(in crate::board) trait Squares: Copy + std::fmt::Debug + Send + Sync {
    /// The columns and the rows that can hold a site.
    fn limits(self) -> [Range<i64>; 2];
    fn count(self) -> u32;
    fn site(self, x: i64, y: i64) -> Option<SiteId>;
    fn position(self, site: SiteId) -> (i64, i64);
    /// The corners of a box round every site's position.
    fn corners(self) -> [Ground; 2];
}

impl Squares for Grid {
    fn limits(self) -> [Range<i64>; 2] {
        [0..self.width.into(), 0..self.height.into()]
    }

    fn count(self) -> u32 {
        self.width * self.height
    }

    fn site(self, x: i64, y: i64) -> Option<SiteId> {
        let [columns, rows] = self.limits();
        (columns.contains(&x) && rows.contains(&y)).then(|| y as u32 * self.width + x as u32)
    }

    fn position(self, site: SiteId) -> (i64, i64) {
        ((site % self.width).into(), (site / self.width).into())
    }

    fn corners(self) -> [Ground; 2] {
        [Ground::default(), Ground::new(self.width.into(), self.height.into())]
    }
}

impl Squares for Repeat {
    fn limits(self) -> [Range<i64>; 2] {
        const FAR: i64 = 1 << 48;
        [-FAR..FAR, -FAR..FAR]
    }

    fn count(self) -> u32 {
        (self.across / 2 * self.along) as u32
    }

    fn site(self, x: i64, y: i64) -> Option<SiteId> {
        let (across, along) = ((x - y).rem_euclid(self.across), (x + y).rem_euclid(self.along));
        Some((along * (self.across / 2) + across / 2) as u32)
    }

    fn position(self, site: SiteId) -> (i64, i64) {
        let along = i64::from(site) / (self.across / 2);
        let across = i64::from(site) % (self.across / 2) * 2 + along % 2;
        ((along + across) / 2, (along - across) / 2)
    }

    fn corners(self) -> [Ground; 2] {
        let (across, along) = (self.across as f64 / 2.0, self.along as f64 / 2.0);
        [Ground::new(0.0, -across), Ground::new(across + along, along + 1.0)]
    }
}

/// Where column or row `index` begins. Even ones are walls, and thin about their middle.
fn line(index: i64, wall: f64) -> f64 {
    let inset = (1.0 - wall) / 2.0;
    index as f64 + if index & 1 == 0 { inset } else { -inset }
}

/// The column or row that holds `position`.
fn index_at(position: f64, wall: f64) -> i64 {
    // Not `floor`, which is a slow call on processors that may lack it.
    let toward_zero = position.clamp(-1e15, 1e15) as i64;
    let index = toward_zero - i64::from(position < toward_zero as f64);
    index - i64::from(position < line(index, wall)) + i64::from(position >= line(index + 1, wall))
}

fn blank_tile() -> Tile {
    Tile { outline: TileCorners::from_iter([Ground::default(); 4]), ..Tile::without_corners(0) }
}

/// Overwrites `tile`, which has four corners, with the square (x, y).
#[inline]
fn describe(squares: impl Squares, (x, y): (i64, i64), wall: f64, tile: &mut Tile) {
    let block = |dx, dy| squares.site(x + dx, y + dy).map(BlockId);
    let (left, right) = (line(x, wall), line(x + 1, wall));
    let (top, bottom) = (line(y, wall), line(y + 1, wall));
    let at = Ground::new;
    tile.outline.copy_from_slice(&[
        at(left, top),
        at(right, top),
        at(right, bottom),
        at(left, bottom),
    ]);
    tile.block = block(0, 0).unwrap_or(tile.block);
    tile.across = [block(0, -1), block(1, 0), block(0, 1), block(-1, 0), None, None];
    tile.touching = [block(-1, -1), block(1, -1), block(1, 1), block(-1, 1), None, None];
    tile.feature = Feature::Plain;
}

impl<S: Squares> SheetGeometry for S {
    fn site_count(&self) -> u32 {
        self.count()
    }

    fn bounds(&self) -> [Ground; 2] {
        self.corners()
    }

    fn cell(&self, place: Place) -> Option<SiteId> {
        let (x, y): (i64, i64) = match place {
            Place::Grid { column, row } => (column.into(), row.into()),
            Place::Plane { x, y } => (x.into(), y.into()),
            Place::Face { face, column, row } => {
                // The net is four faces wide, and a face twice as many blocks as cells.
                let (edge, (x, y)) = ((self.limits()[0].end / 8) as u32, NET[face as usize]);
                ((x * edge + column).into(), (y * edge + row).into())
            }
            Place::Disc { .. } | Place::Polygon { .. } => return None,
        };
        self.site(2 * x + 1, 2 * y + 1)
    }

    fn side(&self, cell: SiteId, slot: Slot) -> Option<SiteId> {
        let ((x, y), (dx, dy)) = (self.position(cell), STEPS.get(usize::from(slot.0))?);
        self.site(x + dx, y + dy)
    }

    fn is_post(&self, site: SiteId) -> bool {
        let (x, y) = self.position(site);
        (x | y) & 1 == 0
    }

    fn adjacent(&self, site: SiteId) -> Sites {
        let (x, y) = self.position(site);
        let mut sites = Sites::new();
        for (dx, dy) in STEPS {
            if let Some(site) = self.site(x + dx, y + dy) {
                sites.push(site);
            }
        }
        sites
    }

    fn center(&self, site: SiteId) -> Ground {
        let (x, y) = self.position(site);
        Ground::new(x as f64 + 0.5, y as f64 + 0.5)
    }

    fn site_at(&self, point: Ground, wall: f64) -> Option<SiteId> {
        self.site(index_at(point.x, wall), index_at(point.y, wall))
    }

    fn tiles_of(&self, site: SiteId, wall: f64, visit: Visit) {
        let mut tile = blank_tile();
        describe(*self, self.position(site), wall, &mut tile);
        visit(&mut tile);
    }

    fn tiles_in(&self, region: Region, wall: f64, visit: Visit) {
        for y in rows_in(*self, region, wall) {
            tiles_in_row(*self, (region, y), wall, false, &mut *visit);
        }
    }
}

/// Where a square must begin to meet a region.
fn reach(region: Region, wall: f64) -> Region {
    let half_diagonal = (2.0 - wall) * std::f64::consts::FRAC_1_SQRT_2 + 1e-6;
    region.relative_to(Ground::new(0.5, 0.5)).grown(half_diagonal)
}

pub(in crate::board) fn rows_in(squares: impl Squares, region: Region, wall: f64) -> Range<i64> {
    let [_, rows] = squares.limits();
    whole_numbers(reach(region, wall).y_range(), rows)
}

/// Visits the tiles of row `y` that meet a region: by rising x, or backward.
pub(in crate::board) fn tiles_in_row(
    squares: impl Squares,
    (region, y): (Region, i64),
    wall: f64,
    is_backward: bool,
    mut visit: impl FnMut(&mut Tile),
) {
    let [columns, _] = squares.limits();
    let mut columns = whole_numbers(reach(region, wall).x_range_at(y as f64), columns);
    let mut tile = blank_tile();
    while let Some(x) = if is_backward { columns.next_back() } else { columns.next() } {
        describe(squares, (x, y), wall, &mut tile);
        visit(&mut tile);
    }
}
