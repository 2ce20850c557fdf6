//! Describes a topology, checks that it can work, and builds it.

use std::sync::Arc;

use super::{stairs, topology::Occupant, weave};
use crate::maze::{
    CellId, Design, Seed, Shape, Tiling, Topology, ValueError, Wrap,
    family::{Discs, Faces, Family, GridFamily, Repeating, Tiled, ring_start},
};

/// All that decides a [`Topology`].
///
/// ```
/// use isomaze::maze::{Plan, Seed, Shape, Wrap};
///
/// let tower = Plan::new(Shape::Hex, 10, 8).wrap(Wrap::Cylinder).levels(3).seed(Seed(7)).build()?;
/// assert_eq!(tower.cell_count(), 240);
///
/// let refusal = Plan::new(Shape::Triangle, 1, 9).build().unwrap_err();
/// assert!(refusal.to_string().contains("not connected"));
/// # Ok::<(), isomaze::maze::TopologyError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Plan {
    shape: Shape,
    columns: u32,
    rows: u32,
    wrap: Option<Wrap>,
    levels: u32,
    weave: bool,
    mask: Option<Vec<bool>>,
    seed: Seed,
    /// Polygons that were given, or that need not be laid again.
    tiling: Option<Arc<Tiling>>,
}

/// Why a [`Plan`] cannot be built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TopologyError {
    /// A count is zero.
    #[error("a maze needs at least one column, one row and one level")]
    Empty,
    /// There would be more than [`Topology::MAX_CELLS`].
    #[error("a topology has at most 2^24 (16777216) cells: choose a smaller size")]
    TooLarge,
    /// The shape has one size, and was given two.
    #[error("a {0} maze has one size: give a single number, such as {1}")]
    OneSize(Shape, u32),
    /// One column of triangles falls into pairs.
    #[error("one column of triangles is not connected: use two columns or more")]
    TriangleColumn,
    /// The shape has no edges that can be joined in this way.
    #[error("a {0} maze cannot be wrapped as a {1}: use the square shape")]
    Unwrappable(Shape, Wrap),
    /// The cells would not line up at a seam.
    #[error("a {0} {1} needs {2}, or its cells do not meet at the seam")]
    Seam(Shape, Wrap, &'static str),
    /// Only squares have two straight ways to cross.
    #[error("only square mazes can weave, not {0} ones")]
    Unweavable(Shape),
    /// A closed surface has no above and below.
    #[error("a {0} has one level: use a flat shape for several")]
    NotFlat(Shape),
    /// A lone cell would need stairs both up and down.
    #[error("a cell holds one flight of stairs, so three levels need two cells or more each")]
    NoRoomForStairs,
    /// The mask does not have a flag for each id of a level.
    #[error("the mask has {given} flags, but a level has {needed} places")]
    MaskSize {
        /// The length of the mask.
        given: usize,
        /// The length that it must have.
        needed: usize,
    },
    /// The mask removes every cell.
    #[error("the mask leaves no cell: invert it, or use more cells")]
    AllMasked,
    /// A tiling would have more than [`Tiling::MAX_CELLS`] on all its levels.
    #[error("this kind of {0} maze has at most 2^19 (524288) cells: choose a smaller size")]
    LargeTiling(Shape),
    /// [`Shape::Custom`] was asked for by name.
    #[error("a custom maze needs its polygons: make its plan from a tiling")]
    NoTiling,
    /// The polygons do not fit together.
    #[error(transparent)]
    Tiling(#[from] ValueError),
}

impl Plan {
    /// One level of `shape`. For polar, sphere and Penrose both numbers are the rings, and for a
    /// cube the cells along an edge.
    pub fn new(shape: Shape, columns: u32, rows: u32) -> Self {
        let (wrap, weave, mask, seed, tiling) = Default::default();
        Self { shape, columns, rows, wrap, levels: 1, weave, mask, seed, tiling }
    }

    /// One level of polygons of one's own, which count as one row.
    pub fn tiled(tiling: impl Into<Arc<Tiling>>) -> Self {
        let tiling = tiling.into();
        Self::new(Shape::Custom, tiling.cell_count() as u32, 1).reusing(Some(tiling))
    }

    /// Saves laying the polygons that a plan of the same shape, size and seed has laid.
    pub(crate) fn reusing(self, tiling: Option<Arc<Tiling>>) -> Self {
        Self { tiling, ..self }
    }

    /// Joins the edges of a square, hex or triangle grid. Octagons and pentagons make only a tile.
    pub fn wrap(self, wrap: impl Into<Option<Wrap>>) -> Self {
        Self { wrap: wrap.into(), ..self }
    }

    /// Stacks levels of a flat shape, joined by about one flight of stairs for every 25 cells.
    pub fn levels(self, levels: u32) -> Self {
        Self { levels, ..self }
    }

    /// Replaces some square cells by crossings, where one corridor bridges another.
    pub fn weave(self, weave: bool) -> Self {
        Self { weave, ..self }
    }

    /// Keeps the cells whose flag is true. There is a flag for each id of a level, and all levels
    /// share them. If the rest falls into pieces, each gets a maze of its own.
    pub fn mask(self, present: impl Into<Option<Vec<bool>>>) -> Self {
        Self { mask: present.into(), ..self }
    }

    /// Decides where stairs, crossings and Voronoi cells lie.
    pub fn seed(self, seed: Seed) -> Self {
        Self { seed, ..self }
    }

    /// The number of ids that the topology would have, or `u64::MAX` for a vast one.
    pub fn id_count(&self) -> u64 {
        self.ids_per_level().saturating_mul(self.levels.into())
    }

    fn ids_per_level(&self) -> u64 {
        if let Some(design) = Design::of(self.shape, self.wrap) {
            return design.cell_count([self.columns, self.rows]);
        }
        let area = u64::from(self.columns) * u64::from(self.rows);
        let disc = || if self.rows <= 1 << 14 { ring_start(self.rows).into() } else { u64::MAX };
        match self.shape {
            Shape::Polar => disc(),
            Shape::Sphere => disc().saturating_mul(2),
            Shape::Cube => area.saturating_mul(6),
            _ if self.wrap == Some(Wrap::Tile) => area.saturating_mul(2),
            _ => area,
        }
    }

    /// Refuses what [`build`](Self::build) would refuse, without allocating.
    pub fn check(&self) -> Result<(), TopologyError> {
        let Self { shape, columns, rows, wrap, levels, .. } = *self;
        if columns.min(rows).min(levels) == 0 {
            return Err(TopologyError::Empty);
        }
        if let Some(wrap) = wrap.filter(|&wrap| !can_wrap(shape, wrap)) {
            return Err(TopologyError::Unwrappable(shape, wrap));
        }
        let is_small_tile = Design::of(shape, wrap).is_some() && columns.min(rows) < 3;
        let seam_fault = match wrap {
            Some(Wrap::Tile) => is_small_tile.then_some("three columns and rows or more"),
            _ => GridFamily { shape, columns, rows, wrap }.seam_fault(),
        };
        match (shape, wrap.zip(seam_fault)) {
            (Shape::Triangle, _) if columns == 1 && rows > 2 => Err(TopologyError::TriangleColumn),
            _ if columns != rows && (shape.is_round() || shape == Shape::Cube) => {
                Err(TopologyError::OneSize(shape, columns))
            }
            (Shape::Cube | Shape::Sphere, _) if levels > 1 => Err(TopologyError::NotFlat(shape)),
            (Shape::Custom, _) if self.tiling.is_none() => Err(TopologyError::NoTiling),
            (_, Some((wrap, need))) => Err(TopologyError::Seam(shape, wrap, need)),
            _ if self.weave && shape != Shape::Square => Err(TopologyError::Unweavable(shape)),
            _ => self.check_cells(),
        }
    }

    /// Builds the topology, in time and memory proportional to its cells.
    pub fn build(&self) -> Result<Topology, TopologyError> {
        self.check()?;
        let family = self.family()?;
        let mut topology = Topology::lay_out(family, self.ids_per_level() as u32, self.levels);
        if let Some(mask) = &self.mask {
            let flags = (0..topology.id_count() as u32).zip(mask.iter().cycle());
            for (id, _) in flags.filter(|(_, present)| !**present) {
                topology.remove(CellId(id), Occupant::MaskedOut);
            }
        }
        if self.weave {
            weave::add_crossings(&mut topology, self.seed);
        }
        if self.levels > 1 {
            stairs::add_stairs(&mut topology, self.seed);
        }
        let is_drawn = topology.is_woven() || self.levels > 1 || self.shape == Shape::Voronoi;
        topology.seed = is_drawn.then_some(self.seed);
        Ok(topology)
    }

    fn family(&self) -> Result<Family, ValueError> {
        let Self { shape, columns, rows, wrap, .. } = *self;
        let tiled = |tiling| Family::Tiled(Tiled::new(shape, columns, rows, tiling));
        Ok(match (&self.tiling, Design::of(shape, wrap), shape) {
            (Some(tiling), ..) => tiled(Arc::clone(tiling)),
            (_, Some(design), _) => tiled(design.lay([columns, rows], self.seed)?.into()),
            (.., Shape::Polar) => Family::Discs(Discs { count: 1, rings: rows }),
            (.., Shape::Sphere) => Family::Discs(Discs { count: 2, rings: rows }),
            (.., Shape::Cube) => Family::Faces(Faces { edge: rows }),
            _ if wrap == Some(Wrap::Tile) => {
                Family::Repeating(Repeating { across: columns, along: rows })
            }
            _ => Family::Grid(GridFamily { shape, columns, rows, wrap }),
        })
    }

    fn check_cells(&self) -> Result<(), TopologyError> {
        if self.id_count() > Topology::MAX_CELLS.into() {
            return Err(TopologyError::TooLarge);
        }
        let is_tiled = self.tiling.is_some() || Design::of(self.shape, self.wrap).is_some();
        if is_tiled && self.id_count() > Tiling::MAX_CELLS as u64 {
            return Err(TopologyError::LargeTiling(self.shape));
        }
        let needed = self.ids_per_level() as usize;
        let cells = match &self.mask {
            Some(mask) if mask.len() != needed => {
                return Err(TopologyError::MaskSize { given: mask.len(), needed });
            }
            Some(mask) => mask.iter().filter(|&&present| present).count(),
            None => needed,
        };
        match cells {
            0 => Err(TopologyError::AllMasked),
            1 if self.levels > 2 => Err(TopologyError::NoRoomForStairs),
            _ => Ok(()),
        }
    }
}

fn can_wrap(shape: Shape, wrap: Wrap) -> bool {
    match shape {
        Shape::Square | Shape::Triangle => true,
        Shape::Hex => wrap != Wrap::Klein,
        Shape::Octagon | Shape::Cairo => wrap == Wrap::Tile,
        _ => false,
    }
}

/// Short cuts for the plainest plans.
impl Topology {
    /// A grid of squares.
    pub fn square(columns: u32, rows: u32) -> Result<Self, TopologyError> {
        Plan::new(Shape::Square, columns, rows).build()
    }

    /// A grid of hexagons.
    pub fn hex(columns: u32, rows: u32) -> Result<Self, TopologyError> {
        Plan::new(Shape::Hex, columns, rows).build()
    }

    /// A grid of triangles.
    pub fn triangle(columns: u32, rows: u32) -> Result<Self, TopologyError> {
        Plan::new(Shape::Triangle, columns, rows).build()
    }

    /// A disc, whose centre cell counts as its first ring.
    pub fn polar(rings: u32) -> Result<Self, TopologyError> {
        Plan::new(Shape::Polar, rings, rings).build()
    }

    /// The surface of a cube with `edge` cells along each edge.
    pub fn cube(edge: u32) -> Result<Self, TopologyError> {
        Plan::new(Shape::Cube, edge, edge).build()
    }

    /// The surface of a sphere with `rings` rings in each half.
    pub fn sphere(rings: u32) -> Result<Self, TopologyError> {
        Plan::new(Shape::Sphere, rings, rings).build()
    }
}
