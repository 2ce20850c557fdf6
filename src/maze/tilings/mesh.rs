//! Polygons that meet edge to edge, and which lies next to which.

use std::{fmt, ops::Range};

use super::{
    point::{TilingPoint, area, bearing, cross, edges, mean, minus},
    weld::weld,
};
use crate::maze::{
    CellId, Lists, Side, Slot, ValueError, graph::cell::PackedSide, sets::DisjointSets,
};

/// The mean area of a cell, in square block lengths, that leaves room for walls and a corridor.
pub(super) const CELL_AREA: f64 = 6.5;

/// Cells of any shapes that meet edge to edge. [`Plan::tiled`](crate::maze::Plan::tiled) makes a
/// maze of them, in which cell *n* is the *n*th polygon and has a slot for each edge.
///
/// ```
/// use isomaze::maze::{Plan, Tiling};
///
/// let house = [[0.0, 0.0], [2.0, 0.0], [2.0, 2.0], [0.0, 2.0]].to_vec();
/// let roof = [[0.0, 0.0], [2.0, 0.0], [1.0, -1.5]].to_vec();
/// let topology = Plan::tiled(Tiling::new([house, roof])?).build()?;
/// assert_eq!((topology.cell_count(), topology.sides().count()), (2, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct Tiling {
    points: Vec<TilingPoint>,
    /// For each point, the edges that leave it, by rising angle.
    spokes: Lists<Spoke>,
    /// For each cell, the spokes that run round it.
    cells: Lists<u32>,
    /// How often x and y repeat, if the cells cover a torus.
    period: Option<TilingPoint>,
}

/// Every point is finite.
impl Eq for Tiling {}

/// An edge in one direction. Its cell lies between it and the next spoke of its point.
#[derive(Clone, Copy, PartialEq)]
struct Spoke {
    to: u32,
    /// The same edge in the other direction.
    back: u32,
    /// None on the outside of the rim.
    side: PackedSide,
}

/// Why polygons make no [`Tiling`]. Cells are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum TilingError {
    /// There are none, or more than [`Tiling::MAX_CELLS`].
    #[error("a tiling has 1 to 2^19 (524288) cells")]
    Count,
    /// A cell has more than [`Tiling::MAX_CORNERS`], or more edges than that meet in one of them.
    #[error("cell {0} has over 60 corners, or a corner where over 60 edges meet: divide it")]
    Crowded(usize),
    /// A cell is not a polygon whose edges can all be seen from the mean of its corners.
    #[error(
        "cell {0} is flat, far too long, deeply dented or not finite: make it a convex polygon"
    )]
    Misshapen(usize),
    /// A cell lies over another.
    #[error("cell {0} overlaps another: cells may only touch")]
    Overlap(usize),
    /// No way leads from the first cell to this one.
    #[error("cell {0} is cut off from cell 0: neighbours must share both ends of an edge")]
    Apart(usize),
}

impl From<TilingError> for ValueError {
    fn from(cause: TilingError) -> Self {
        Self(cause.to_string())
    }
}

impl Tiling {
    /// The most cells that there can be.
    pub const MAX_CELLS: usize = 1 << 19;
    /// The most corners that a cell can have, and the most edges that can meet in one.
    pub const MAX_CORNERS: usize = 60;
    /// How far from the origin a corner can lie, in block lengths.
    const REACH: f64 = 4e6;

    /// A tiling of these polygons, each given by its corners in either direction. They are scaled
    /// to suit the walls, so any unit will do, and corners that all but coincide are made one.
    pub fn new(
        cells: impl IntoIterator<Item = impl IntoIterator<Item = [f64; 2]>>,
    ) -> Result<Self, ValueError> {
        let (mut polygons, mut total) = (Lists::default(), 0.0);
        for (cell, corners) in cells.into_iter().enumerate() {
            polygons.push(corners.into_iter().take(Self::MAX_CORNERS + 1));
            let area = area(polygons.of(cell));
            match () {
                () if cell >= Self::MAX_CELLS => return Err(TilingError::Count.into()),
                () if !area.is_normal() => return Err(TilingError::Misshapen(cell).into()),
                () if area < 0.0 => polygons.of_mut(cell).reverse(),
                () => {}
            }
            total += area.abs();
        }
        let scale = (CELL_AREA * polygons.count() as f64 / total).sqrt();
        let origin = polygons.items.first().copied().unwrap_or_default();
        for corner in &mut polygons.items {
            *corner = minus(*corner, origin).map(|length| length * scale);
        }
        Ok(Self::of_polygons(polygons)?)
    }

    /// The same for polygons that are in block lengths already, and wound the right way.
    pub(super) fn of_polygons(polygons: Lists<TilingPoint>) -> Result<Self, TilingError> {
        let (points, numbers) = weld(&polygons.items, 1e-3);
        Self::of_points(points, polygons.with_items(numbers), None)
    }

    /// `cells` lists the corners of each by their places in `points`.
    pub(crate) fn of_points(
        points: Vec<TilingPoint>,
        cells: Lists<u32>,
        period: Option<TilingPoint>,
    ) -> Result<Self, TilingError> {
        let mut tiling = Self { points, spokes: Lists::default(), cells, period };
        tiling.check_cells()?;
        tiling.add_spokes()?;
        tiling.check_joins().map(|()| tiling)
    }

    /// The number of cells.
    pub fn cell_count(&self) -> usize {
        self.cells.count()
    }

    /// For the time when `cells` still lists points.
    fn check_cells(&self) -> Result<(), TilingError> {
        if !(1..=Self::MAX_CELLS).contains(&self.cell_count()) {
            return Err(TilingError::Count);
        }
        let is_near = |point: &TilingPoint| point.iter().all(|length| length.abs() < Self::REACH);
        let exists = |&point: &u32| self.points.get(point as usize).is_some_and(is_near);
        let mut polygon = Vec::new();
        for (cell, corners) in self.cells.iter().enumerate() {
            if corners.len() > Self::MAX_CORNERS {
                return Err(TilingError::Crowded(cell));
            } else if corners.len() < 3 || !corners.iter().all(exists) {
                return Err(TilingError::Misshapen(cell));
            }
            polygon.clear();
            polygon.extend(corners.iter().map(|&corner| self.step(corners[0], corner)));
            let middle = mean(&polygon);
            if edges(&polygon).any(|(a, b)| cross(minus(a, middle), minus(b, middle)) < 1e-6) {
                return Err(TilingError::Misshapen(cell));
            }
        }
        // A stored tiling can have points that no cell uses.
        self.points.iter().all(is_near).then_some(()).ok_or(TilingError::Misshapen(0))
    }

    /// Gives each point its spokes, and makes `cells` list those in place of points.
    fn add_spokes(&mut self) -> Result<(), TilingError> {
        let spoke = |from: u32, to, side| (from as usize, Spoke { to, back: 0, side });
        let inner = (0..).map(CellId).zip(self.cells.iter()).flat_map(|(cell, corners)| {
            let sides = (0..).map(move |slot| cell.side(Slot(slot)).into());
            edges(corners).zip(sides).map(move |((from, to), side)| spoke(from, to, side))
        });
        let outgoing = Lists::grouped(self.points.len(), inner.clone());
        if let Some(crowd) = outgoing.iter().find(|spokes| spokes.len() > Self::MAX_CORNERS) {
            return Err(TilingError::Crowded(crowd[0].side.unpacked().cell.index()));
        }
        let is_on_rim = |&(from, Spoke { to, .. }): &(usize, Spoke)| {
            outgoing.of(to as usize).iter().all(|back| back.to as usize != from)
        };
        let reversed = |(from, it): (usize, Spoke)| spoke(it.to, from as u32, PackedSide::NONE);
        let outer: Vec<_> = inner.clone().filter(is_on_rim).map(reversed).collect();
        drop(outgoing);

        let mut spokes = Lists::grouped(self.points.len(), inner.chain(outer.iter().copied()));
        for point in 0..self.points.len() {
            let angle = |spoke: &Spoke| bearing(self.step(point as u32, spoke.to));
            spokes.of_mut(point).sort_by(|a, b| angle(a).total_cmp(&angle(b)));
        }
        for point in 0..self.points.len() {
            for index in spokes.range(point) {
                let Spoke { to, side, .. } = spokes.items[index];
                let leads_back = |&other: &usize| spokes.items[other].to as usize == point;
                let back = spokes.range(to as usize).find(leads_back).unwrap_or(index);
                spokes.items[index].back = back as u32;
                if let Some(Side { cell, slot }) = side.side() {
                    self.cells.of_mut(cell.index())[usize::from(slot.0)] = index as u32;
                }
            }
        }
        self.spokes = spokes;
        Ok(())
    }

    fn check_joins(&self) -> Result<(), TilingError> {
        let mut joined = DisjointSets::new(self.cell_count());
        for (cell, spokes) in self.cells.iter().enumerate() {
            for (arriving, leaving) in edges(spokes) {
                let back = self.back(arriving);
                if self.next(leaving) != back || self.back(back) != arriving {
                    return Err(TilingError::Overlap(cell));
                }
                if let Some(beyond) = self.side(back) {
                    joined.join(CellId(cell as u32), beyond.cell);
                }
            }
        }
        let first = joined.root(CellId(0));
        let apart = (0..self.cell_count()).find(|&cell| joined.root(CellId(cell as u32)) != first);
        apart.map_or(Ok(()), |cell| Err(TilingError::Apart(cell)))
    }

    /// The short way from one point to another.
    #[inline]
    fn step(&self, from: u32, to: u32) -> TilingPoint {
        let step = minus(self.points[to as usize], self.points[from as usize]);
        let Some(period) = self.period else { return step };
        [0, 1].map(|axis| step[axis] - (step[axis] / period[axis]).round() * period[axis])
    }
}

/// The mesh, in which points and spokes go by their numbers.
impl Tiling {
    pub(crate) fn points(&self) -> &[TilingPoint] {
        &self.points
    }

    pub(crate) fn period(&self) -> Option<TilingPoint> {
        self.period
    }

    pub(crate) fn spoke_count(&self) -> usize {
        self.spokes.items.len()
    }

    /// The spokes round a cell, in the order of its slots.
    #[inline]
    pub(crate) fn round(&self, cell: CellId) -> &[u32] {
        self.cells.of(cell.index())
    }

    /// The spokes that leave a point, by rising angle.
    #[inline]
    pub(crate) fn leaving(&self, point: u32) -> Range<u32> {
        let Range { start, end } = self.spokes.range(point as usize);
        start as u32..end as u32
    }

    /// The point that a spoke leaves.
    #[inline]
    pub(crate) fn root(&self, spoke: u32) -> u32 {
        self.tip(self.back(spoke))
    }

    /// The point that a spoke leads to.
    #[inline]
    pub(crate) fn tip(&self, spoke: u32) -> u32 {
        self.spokes.items[spoke as usize].to
    }

    #[inline]
    pub(crate) fn back(&self, spoke: u32) -> u32 {
        self.spokes.items[spoke as usize].back
    }

    /// The next spoke of the same point.
    #[inline]
    pub(crate) fn next(&self, spoke: u32) -> u32 {
        let all = self.leaving(self.root(spoke));
        if spoke + 1 == all.end { all.start } else { spoke + 1 }
    }

    #[inline]
    pub(crate) fn previous(&self, spoke: u32) -> u32 {
        let all = self.leaving(self.root(spoke));
        if spoke == all.start { all.end - 1 } else { spoke - 1 }
    }

    /// The side of the cell that a spoke runs round; none on the outside of the rim.
    #[inline]
    pub(crate) fn side(&self, spoke: u32) -> Option<Side> {
        self.spokes.items[spoke as usize].side.side()
    }
}

impl fmt::Debug for Tiling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tiling").field("cell_count", &self.cell_count()).finish_non_exhaustive()
    }
}
