//! Hexagons, with a rectangle between each two and a triangle between each three.
//!
//! This one pattern serves two shapes. On a hex board the hexagons are cells and the triangles are
//! posts; on a triangle board it is the other way round. The rectangles are sides on both, so walls
//! keep one thickness and meet posts edge to edge.

use super::{SheetGeometry, SiteId, Sites, Visit, whole_numbers};
use crate::{
    board::{Ground, Region, Tile},
    maze::{Place, Slot},
};

const SQRT_3: f64 = 1.732_050_807_568_877_2;

/// The six directions from a hexagon, in steps along a row and down to the right.
const STEPS: [(i64, i64); 6] = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];

/// The same directions on the ground. Corner `k` of a hexagon lies between `k` and `k + 1`.
const HEADINGS: [Ground; 6] = [
    Ground::new(1.0, 0.0),
    Ground::new(0.5, SQRT_3 / 2.0),
    Ground::new(-0.5, SQRT_3 / 2.0),
    Ground::new(-1.0, 0.0),
    Ground::new(-0.5, -SQRT_3 / 2.0),
    Ground::new(0.5, -SQRT_3 / 2.0),
];

/// Sites that belong to each hexagon: itself, three rectangles and two triangles.
const PIECES: u32 = 6;

/// Rows of hexagons, every odd row shifted right by half of one.
#[derive(Clone, Copy, Debug)]
pub(in crate::board) struct Honeycomb {
    columns: u32,
    rows: u32,
    cells: CellShape,
}

#[derive(Clone, Copy, Debug)]
enum CellShape {
    Hexagon,
    Triangle,
}

/// The middle of a hexagon: its steps along the first row, and its row.
#[derive(Clone, Copy)]
struct Hub(i64, i64);

/// A hexagon, or the rectangle or triangle in one of its six directions or corners.
#[derive(Clone, Copy)]
enum HexPart {
    Hexagon(Hub),
    Rectangle(Hub, usize),
    Triangle(Hub, usize),
}

use HexPart::{Hexagon, Rectangle, Triangle};

impl Hub {
    fn at(column: i64, row: i64) -> Self {
        Self(column - (row >> 1), row)
    }

    fn step(self, direction: usize) -> Self {
        let (along, down) = STEPS[direction % 6];
        Self(self.0 + along, self.1 + down)
    }
}

impl HexPart {
    /// Visits each corner as a hexagon's corner, with the piece beyond the edge that follows it
    /// and the piece that only touches it.
    #[inline]
    fn each_corner(self, mut visit: impl FnMut((Hub, usize), HexPart, HexPart)) {
        match self {
            Hexagon(hub) => {
                (0..6).for_each(|k| visit((hub, k), Rectangle(hub, k + 1), Triangle(hub, k)));
            }
            Rectangle(near, k) => {
                let far = near.step(k);
                visit((near, k + 5), Triangle(near, k + 5), Rectangle(near, k + 5));
                visit((far, k + 3), Hexagon(far), Rectangle(far, k + 4));
                visit((far, k + 2), Triangle(near, k), Rectangle(far, k + 2));
                visit((near, k), Hexagon(near), Rectangle(near, k + 1));
            }
            Triangle(hub, k) => {
                for (hub, k) in [(hub, k), (hub.step(k), k + 2), (hub.step(k + 1), k + 4)] {
                    visit((hub, k), Rectangle(hub, k), Hexagon(hub));
                }
            }
        }
    }
}

impl Honeycomb {
    /// Room for hexagonal cells, whose odd rows lie half a cell to the right.
    pub fn of_hexagons(columns: u32, rows: u32) -> Self {
        Self { columns: columns + 2, rows: rows + 2, cells: CellShape::Hexagon }
    }

    /// Room for triangular cells, of which the first points toward lesser y.
    pub fn of_triangles(columns: u32, rows: u32) -> Self {
        Self { columns: columns / 2 + 2, rows: rows + 1, cells: CellShape::Triangle }
    }

    /// The columns and the rows of cells that cover `length`, not counting their ragged edges.
    pub fn cells_along(&self, length: f64) -> [f64; 2] {
        let (columns, rows) = (length / self.pitch(), length / self.row_pitch());
        match self.cells {
            CellShape::Hexagon => [columns + 0.5, rows + 0.5],
            CellShape::Triangle => [2.0 * columns + 1.0, rows],
        }
    }

    /// Where the columns and rows of cells begin, and what each column and each row adds.
    pub fn corner_and_steps(&self) -> (Ground, [f64; 2]) {
        let (pitch, row) = (self.pitch(), self.row_pitch());
        match self.cells {
            CellShape::Hexagon => (Ground::new(1.25 * pitch, row / 2.0), [pitch, row]),
            CellShape::Triangle => (Ground::new(0.75 * pitch, 0.0), [pitch / 2.0, row]),
        }
    }

    /// From one hexagon to the next.
    fn pitch(&self) -> f64 {
        match self.cells {
            CellShape::Hexagon => 2.4,
            CellShape::Triangle => 3.0,
        }
    }

    /// From a hexagon's middle to its edges.
    fn apothem(&self, wall: f64) -> f64 {
        match self.cells {
            CellShape::Hexagon => (self.pitch() - 0.7 * wall) / 2.0,
            CellShape::Triangle => 0.6 * wall * SQRT_3 / 2.0,
        }
    }

    fn row_pitch(&self) -> f64 {
        self.pitch() * SQRT_3 / 2.0
    }

    fn position(&self, Hub(along, row): Hub) -> Ground {
        Ground::new((2 * along + row) as f64 * self.pitch() / 2.0, row as f64 * self.row_pitch())
    }

    #[inline]
    fn site(&self, piece: HexPart) -> Option<SiteId> {
        let (Hub(along, row), index) = match piece {
            Hexagon(hub) => (hub, 0),
            Rectangle(hub, k) if k % 6 < 3 => (hub, 1 + k % 3),
            Rectangle(hub, k) => (hub.step(k), 1 + k % 3),
            Triangle(hub, k) => match k % 6 {
                0 | 1 => (hub, 4 + k % 2),
                2 => (hub.step(3), 4),
                3 | 4 => (hub.step(4), 4 + k % 2),
                _ => (hub.step(5), 5),
            },
        };
        let (column, row) = (u32::try_from(along + (row >> 1)).ok()?, u32::try_from(row).ok()?);
        (column < self.columns && row < self.rows)
            .then(|| (row * self.columns + column) * PIECES + index as u32)
    }

    fn piece(&self, site: SiteId) -> HexPart {
        let hub = site / PIECES;
        Self::piece_of(Hub::at((hub % self.columns).into(), (hub / self.columns).into()), site)
    }

    fn piece_of(hub: Hub, site: SiteId) -> HexPart {
        match (site % PIECES) as usize {
            0 => Hexagon(hub),
            index @ 1..=3 => Rectangle(hub, index - 1),
            index => Triangle(hub, index - 4),
        }
    }

    /// From a hexagon's middle to each of its corners.
    fn spokes(&self, wall: f64) -> [Ground; 6] {
        let scale = self.apothem(wall) * 2.0 / 3.0;
        std::array::from_fn(|k| (HEADINGS[k] + HEADINGS[(k + 1) % 6]) * scale)
    }

    fn tile(&self, site: SiteId, piece: HexPart, spokes: &[Ground; 6]) -> Tile {
        let mut tile = Tile::without_corners(site);
        piece.each_corner(|(hub, k), across, touching| {
            let corner = self.position(hub) + spokes[k % 6];
            tile.push_corner(corner, self.site(across), self.site(touching));
        });
        tile
    }
}

impl SheetGeometry for Honeycomb {
    fn site_count(&self) -> u32 {
        self.columns * self.rows * PIECES
    }

    fn bounds(&self) -> [Ground; 2] {
        let far = self.position(Hub::at((self.columns - 1).into(), (self.rows - 1).into()));
        let margin = Ground::new(self.pitch() / 2.0, 1.0);
        [Ground::default() - margin, far + margin + Ground::new(self.pitch() / 2.0, 0.0)]
    }

    fn cell(&self, place: Place) -> Option<SiteId> {
        let Place::Grid { column, row } = place else { return None };
        let (column, row) = (i64::from(column), i64::from(row));
        self.site(match self.cells {
            // The margin is one row deep, so the rows of cells begin on a shifted row.
            CellShape::Hexagon => Hexagon(Hub::at(column + 1 + (row & 1), row + 1)),
            CellShape::Triangle if (column + row) & 1 == 0 => {
                Triangle(Hub::at(column / 2 + 1, row), 1)
            }
            CellShape::Triangle => Triangle(Hub::at((column + 1) / 2, row), 0),
        })
    }

    fn side(&self, cell: SiteId, slot: Slot) -> Option<SiteId> {
        self.site(match (self.piece(cell), slot) {
            (Hexagon(hub), Slot(k @ 0..6)) => Rectangle(hub, k.into()),
            (Triangle(hub, 0), Slot::NORTH) => Rectangle(hub, 0),
            (Triangle(hub, 0), Slot::EAST) => Rectangle(hub.step(0), 2),
            (Triangle(hub, 0), Slot::WEST) | (Triangle(hub, 1), Slot::EAST) => Rectangle(hub, 1),
            (Triangle(hub, 1), Slot::SOUTH) => Rectangle(hub.step(2), 0),
            (Triangle(hub, 1), Slot::WEST) => Rectangle(hub, 2),
            _ => return None,
        })
    }

    fn is_post(&self, site: SiteId) -> bool {
        matches!(
            (self.piece(site), self.cells),
            (Triangle(..), CellShape::Hexagon) | (Hexagon(_), CellShape::Triangle)
        )
    }

    fn bulges(&self, site: SiteId) -> bool {
        matches!(self.cells, CellShape::Triangle) && site.is_multiple_of(PIECES)
    }

    fn adjacent(&self, site: SiteId) -> Sites {
        let mut sites = Sites::new();
        self.piece(site).each_corner(|_, across, _| sites.extend(self.site(across)));
        sites
    }

    fn center(&self, site: SiteId) -> Ground {
        let (hub, toward) = match self.piece(site) {
            Hexagon(hub) => (hub, Ground::default()),
            Rectangle(hub, k) => (hub, HEADINGS[k] * 0.5),
            Triangle(hub, k) => (hub, (HEADINGS[k] + HEADINGS[k + 1]) * (1.0 / 3.0)),
        };
        self.position(hub) + toward * self.pitch()
    }

    fn site_at(&self, point: Ground, wall: f64) -> Option<SiteId> {
        let nearest_in = |row: i64| {
            let along = point.x / self.pitch() - row as f64 / 2.0;
            Hub(along.clamp(-1e12, 1e12).round() as i64, row)
        };
        let row = (point.y / self.row_pitch()).clamp(-1e12, 1e12).floor() as i64;
        let (above, below) = (nearest_in(row), nearest_in(row + 1));
        let distance = |hub| self.position(hub).distance(point);
        let hub = if distance(above) <= distance(below) { above } else { below };

        let offset = point - self.position(hub);
        let reach = |k: usize| HEADINGS[k].dot(offset);
        let k = (0..6).max_by(|&a, &b| reach(a).total_cmp(&reach(b)))?;
        let (apothem, aside) = (self.apothem(wall), HEADINGS[k].cross(offset));
        self.site(match () {
            () if reach(k) <= apothem => Hexagon(hub),
            () if aside.abs() <= apothem / SQRT_3 => Rectangle(hub, k),
            () => Triangle(hub, if aside > 0.0 { k } else { k + 5 }),
        })
    }

    fn tiles_of(&self, site: SiteId, wall: f64, visit: Visit) {
        visit(&mut self.tile(site, self.piece(site), &self.spokes(wall)));
    }

    fn tiles_in(&self, region: Region, wall: f64, visit: Visit) {
        let (pitch, spokes) = (self.pitch(), self.spokes(wall));
        // A hexagon's pieces reach farther down than up.
        let hubs = region.relative_to(Ground::new(pitch / 6.0, pitch / 5.0)).grown(pitch);
        let rows = hubs.y_range().map(|y| y / self.row_pitch());
        for row in whole_numbers(rows, 0..self.rows.into()) {
            let shift = (row & 1) as f64 / 2.0;
            let columns = hubs.x_range_at(row as f64 * self.row_pitch()).map(|x| x / pitch - shift);
            for column in whole_numbers(columns, 0..self.columns.into()) {
                let first = (row as u32 * self.columns + column as u32) * PIECES;
                for site in first..first + PIECES {
                    let piece = Self::piece_of(Hub::at(column, row), site);
                    let mut tile = self.tile(site, piece, &spokes);
                    if region.meets(&tile.outline) {
                        visit(&mut tile);
                    }
                }
            }
        }
    }
}
