//! Which cells there are, and which lie next to which.

use std::{fmt, sync::Arc};

use prefetch_index::prefetch_index;

use super::cell::PackedSide;
use crate::maze::{
    CellId, Place, Seed, Shape, Side, Slot, Tiling, ValueError, Wrap,
    family::{Family, Lattice, ring_len},
    sets::DisjointSets,
};

/// The cells of a maze and the sides between them. It is built once, by a [`Plan`](crate::maze::Plan)
/// or one of the short cuts here, and never changes.
///
/// Ids follow position, level by level. A cell that is masked out or replaced by a crossing keeps
/// its id, so arrays with a value per cell are [`id_count`](Self::id_count) long.
///
/// ```
/// use isomaze::maze::{Place, Topology};
///
/// let grid = Topology::square(4, 3)?;
/// assert_eq!((grid.columns(), grid.rows()), (4, 3));
///
/// let corner = grid.cell_at(Place::Grid { column: 3, row: 0 })?;
/// assert_eq!(grid.neighbours(corner).count(), 2);
///
/// assert!(grid.cell_at(Place::Grid { column: 4, row: 0 }).is_err());
/// assert!(grid.cell_at(Place::Disc { disc: 0, ring: 1, sector: 0 }).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Topology {
    family: Family,
    levels: u32,
    ids_per_level: u32,
    degree: u8,
    /// The side beyond each slot, `degree` to a cell. One load gives the cell and the way back.
    links: Vec<PackedSide>,
    /// What stands at each id; empty while all are cells.
    spots: Vec<Occupant>,
    cell_count: u32,
    /// What its stairs, its crossings or its cells were drawn from, if any were.
    pub(in crate::maze) seed: Option<Seed>,
}

/// What stands at an id.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::maze) enum Occupant {
    Cell,
    MaskedOut,
    Crossing(Axis),
}

/// The way that a bridge runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    /// Along a column.
    NorthSouth,
    /// Along a row.
    EastWest,
}

impl Topology {
    /// The most ids that a topology can have.
    pub const MAX_CELLS: u32 = 1 << 24;

    /// Its shape.
    pub fn shape(&self) -> Shape {
        match &self.family {
            Family::Grid(grid) => grid.shape,
            Family::Repeating(_) => Shape::Square,
            Family::Discs(discs) if discs.count == 1 => Shape::Polar,
            Family::Discs(_) => Shape::Sphere,
            Family::Faces(_) => Shape::Cube,
            Family::Tiled(tiled) => tiled.shape,
        }
    }

    /// How its edges are joined.
    pub fn wrap(&self) -> Option<Wrap> {
        match &self.family {
            Family::Grid(grid) => grid.wrap,
            Family::Repeating(_) => Some(Wrap::Tile),
            Family::Tiled(tiled) => tiled.tiling.period().map(|_| Wrap::Tile),
            _ => None,
        }
    }

    /// The columns of a grid or of a cube's face, a tile's first period, or the cells in a disc's
    /// outermost ring.
    pub fn columns(&self) -> u32 {
        match &self.family {
            Family::Grid(grid) => grid.columns,
            Family::Repeating(tile) => tile.across,
            Family::Discs(discs) => ring_len(discs.rings - 1),
            Family::Tiled(tiled) => tiled.columns,
            Family::Faces(cube) => cube.edge,
        }
    }

    /// The rows of a grid or of a cube's face, a tile's second period, or a disc's rings.
    pub fn rows(&self) -> u32 {
        match &self.family {
            Family::Grid(grid) => grid.rows,
            Family::Repeating(tile) => tile.along,
            Family::Discs(discs) => discs.rings,
            Family::Tiled(tiled) => tiled.rows,
            Family::Faces(cube) => cube.edge,
        }
    }

    /// The number of levels.
    pub fn levels(&self) -> u32 {
        self.levels
    }

    /// The number of slots of every cell. Some may lead nowhere.
    pub fn degree(&self) -> u8 {
        self.degree
    }

    /// The number of cells.
    pub fn cell_count(&self) -> usize {
        self.cell_count as usize
    }

    /// One more than the greatest id, whether or not that is a cell.
    pub fn id_count(&self) -> usize {
        (self.ids_per_level * self.levels) as usize
    }

    /// The distance between the ids of a cell and of the one above it.
    pub fn ids_per_level(&self) -> u32 {
        self.ids_per_level
    }

    /// Whether there is a cell with this id.
    #[inline]
    pub fn contains(&self, cell: CellId) -> bool {
        let plain = || cell.index() < self.id_count();
        self.spots.get(cell.index()).map_or_else(plain, |&spot| spot == Occupant::Cell)
    }

    /// Every cell, in order of id.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = CellId> {
        (0..self.id_count() as u32).map(CellId).filter(|&cell| self.contains(cell))
    }

    /// The cell at `place` on the lowest level.
    pub fn cell_at(&self, place: Place) -> Result<CellId, ValueError> {
        self.cell_on(0, place)
    }

    /// The cell at `place` on `level`, counted from 0.
    pub fn cell_on(&self, level: u32, place: Place) -> Result<CellId, ValueError> {
        if std::mem::discriminant(&place) != std::mem::discriminant(&self.place_of(CellId(0))) {
            let shape = self.shape();
            return Err(ValueError(format!(
                "{place:?} is not a kind of place that a {shape} maze has"
            )));
        }
        let within = self.family.cell_at(place).filter(|_| level < self.levels);
        let refusal = |cause| ValueError(format!("{place:?} on level {level} {cause}"));
        let within = within.ok_or_else(|| refusal("lies outside the maze"))?;
        let cell = CellId(level * self.ids_per_level + within.0);
        self.contains(cell)
            .then_some(cell)
            .ok_or_else(|| refusal("is masked out or holds a crossing"))
    }

    /// The coordinates of an id within its level.
    pub fn place_of(&self, cell: CellId) -> Place {
        self.family.place_of(CellId(cell.0 % self.ids_per_level))
    }

    /// The level of an id, counted from 0.
    pub fn level_of(&self, cell: CellId) -> u32 {
        cell.0 / self.ids_per_level
    }

    /// The same side as the cell beyond it sees it; none at a border.
    #[inline]
    pub fn across(&self, side: Side) -> Option<Side> {
        self.links_of(side.cell).get(usize::from(side.slot.0))?.side()
    }

    /// The cells next to `cell`, each with the slot that leads there.
    #[inline]
    pub fn neighbours(&self, cell: CellId) -> impl Iterator<Item = (Slot, CellId)> {
        let links = self.links_of(cell).iter().enumerate();
        links.filter_map(|(slot, link)| Some((Slot(slot as u8), link.side()?.cell)))
    }

    /// Every side between two cells, once, as seen from the lower id.
    pub fn sides(&self) -> impl Iterator<Item = Side> {
        self.cells().flat_map(move |cell| {
            let onward = self.neighbours(cell).filter(move |&(_, next)| next > cell);
            onward.map(move |(slot, _)| cell.side(slot))
        })
    }

    /// The far end of the stairs that start in `cell`, if any do.
    pub fn stairs(&self, cell: CellId) -> Option<Side> {
        self.across(cell.side(self.stairs_slot()))
    }

    /// The way that the bridge runs, if a crossing has taken this id's place.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn crossing(&self, id: CellId) -> Option<Axis> {
        match self.spots.get(id.index()) {
            Some(&Occupant::Crossing(axis)) => Some(axis),
            _ => None,
        }
    }

    #[inline]
    fn links_of(&self, cell: CellId) -> &[PackedSide] {
        let degree = usize::from(self.degree);
        let first = cell.index().min(Self::MAX_CELLS as usize) * degree;
        self.links.get(first..first + degree).unwrap_or_default()
    }

    /// A bit for each slot of `cell` that leads to a cell which passes `accept`.
    #[inline]
    pub(in crate::maze) fn slots_where(
        &self,
        cell: CellId,
        mut accept: impl FnMut(CellId) -> bool,
    ) -> u8 {
        let mut accept = |next: CellId| {
            // One of these is usually looked at next.
            self.prefetch(next);
            accept(next)
        };
        let mut gather = |links: &[PackedSide]| {
            let accepted = links.iter().map(|link| link.side().is_some_and(|far| accept(far.cell)));
            accepted.enumerate().fold(0, |bits, (slot, yes)| bits | u8::from(yes) << slot)
        };
        // With the length known, the commonest case is unrolled.
        match self.links_of(cell) {
            square @ [_, _, _, _] => gather(square),
            links => gather(links),
        }
    }

    /// Visits each side of a cell with the same side from beyond, and fetches the links there.
    #[inline(always)]
    pub(in crate::maze) fn each_link(
        &self,
        cell: CellId,
        mut visit: impl FnMut(Side, Option<Side>),
    ) {
        let mut each = |links: &[PackedSide]| {
            for (slot, link) in links.iter().enumerate() {
                self.prefetch(link.unpacked().cell);
                visit(cell.side(Slot(slot as u8)), link.side());
            }
        };
        match self.links_of(cell) {
            square @ [_, _, _, _] => each(square),
            links => each(links),
        }
    }

    /// Starts to bring a cell's links into the cache. Waiting for them is most of a large run.
    #[inline]
    fn prefetch(&self, cell: CellId) {
        prefetch_index(&self.links, cell.index() * usize::from(self.degree));
    }

    /// The polygons of its cells, unless its shape has arithmetic of its own.
    pub(crate) fn tiling(&self) -> Option<&Arc<Tiling>> {
        if let Family::Tiled(tiled) = &self.family { Some(&tiled.tiling) } else { None }
    }

    /// A set for each of its connected pieces.
    pub(in crate::maze) fn pieces(&self) -> DisjointSets {
        let mut sets = DisjointSets::new(self.id_count());
        for cell in self.cells() {
            self.neighbours(cell).for_each(|(_, next)| _ = sets.join(cell, next));
        }
        sets
    }

    pub(in crate::maze) fn stairs_slot(&self) -> Slot {
        Slot(self.family.degree())
    }

    /// The side straight ahead after passing through `side`.
    pub(in crate::maze) fn straight_on(&self, side: Side) -> Option<Side> {
        self.across(side).map(|entrance| entrance.cell.side(self.family.ahead(entrance)))
    }

    pub(in crate::maze) fn is_woven(&self) -> bool {
        self.spots.iter().any(|spot| matches!(spot, Occupant::Crossing(_)))
    }

    pub(in crate::maze) fn is_masked(&self) -> bool {
        self.spots.contains(&Occupant::MaskedOut)
    }
}

/// Construction, which a plan directs.
impl Topology {
    /// Whole levels, not yet joined to one another.
    pub(in crate::maze) fn lay_out(family: Family, ids_per_level: u32, levels: u32) -> Self {
        let degree = family.degree() + u8::from(levels > 1);
        let cell_count = ids_per_level * levels;
        let links = vec![PackedSide::NONE; cell_count as usize * usize::from(degree)];
        let (spots, seed) = Default::default();
        let mut topology = Self {
            family: family.clone(),
            levels,
            ids_per_level,
            degree,
            links,
            spots,
            cell_count,
            seed,
        };
        for first in (0..levels).map(|level| level * ids_per_level) {
            let raised = |side: Side| CellId(first + side.cell.0).side(side.slot);
            family.link_all(|side, beyond| {
                // A grid that is one cell wide wraps onto itself, and such a side leads nowhere.
                if side.cell != beyond.cell {
                    topology.set_link(raised(side), PackedSide::from(raised(beyond)));
                }
            });
        }
        topology
    }

    pub(in crate::maze) fn join(&mut self, one: Side, other: Side) {
        self.set_link(one, PackedSide::from(other));
        self.set_link(other, PackedSide::from(one));
    }

    /// Takes a cell away, and puts `spot` in its place.
    pub(in crate::maze) fn remove(&mut self, cell: CellId, spot: Occupant) {
        for side in (0..self.degree).map(|slot| cell.side(Slot(slot))) {
            if let Some(beyond) = self.across(side) {
                self.set_link(side, PackedSide::NONE);
                self.set_link(beyond, PackedSide::NONE);
            }
        }
        self.spots.resize(self.id_count(), Occupant::Cell);
        self.spots[cell.index()] = spot;
        self.cell_count -= 1;
    }

    #[inline]
    fn set_link(&mut self, side: Side, link: PackedSide) {
        self.links[side.cell.index() * usize::from(self.degree) + usize::from(side.slot.0)] = link;
    }
}

impl fmt::Debug for Topology {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Topology");
        fields.field("family", &self.family).field("levels", &self.levels);
        fields.field("cell_count", &self.cell_count).finish_non_exhaustive()
    }
}
