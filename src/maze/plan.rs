//! Describes a topology, checks that it can work, and builds it.

use super::{
    CellId, Seed, Shape, Topology, Wrap,
    family::{Discs, Faces, Family, Grid, Repeating, ring_start},
    stairs,
    topology::Spot,
    weave,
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
}

impl Plan {
    /// One level of `shape`. For polar and sphere both numbers are the rings, and for a cube the
    /// cells along an edge.
    pub fn new(shape: Shape, columns: u32, rows: u32) -> Self {
        let (wrap, weave, mask, seed) = Default::default();
        Self { shape, columns, rows, wrap, levels: 1, weave, mask, seed }
    }

    /// Joins the edges of a square, hex or triangle grid.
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

    /// Decides where stairs and crossings lie.
    pub fn seed(self, seed: Seed) -> Self {
        Self { seed, ..self }
    }

    /// The number of ids that the topology would have, or `u64::MAX` for a vast one.
    pub fn id_count(&self) -> u64 {
        self.ids_per_level().saturating_mul(self.levels.into())
    }

    fn ids_per_level(&self) -> u64 {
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
        self.family().map(drop)
    }

    /// Builds the topology, in time and memory proportional to its cells.
    pub fn build(&self) -> Result<Topology, TopologyError> {
        let family = self.family()?;
        let mut topology = Topology::lay_out(family, self.ids_per_level() as u32, self.levels);
        if let Some(mask) = &self.mask {
            let flags = (0..topology.id_count() as u32).zip(mask.iter().cycle());
            for (id, _) in flags.filter(|(_, present)| !**present) {
                topology.remove(CellId(id), Spot::MaskedOut);
            }
        }
        if self.weave {
            weave::add_crossings(&mut topology, self.seed);
        }
        if self.levels > 1 {
            stairs::add_stairs(&mut topology, self.seed);
        }
        Ok(topology)
    }

    fn family(&self) -> Result<Family, TopologyError> {
        let Self { shape, columns, rows, wrap, levels, .. } = *self;
        if columns.min(rows).min(levels) == 0 {
            return Err(TopologyError::Empty);
        }
        let family = match (shape, wrap) {
            (Shape::Square, Some(Wrap::Tile)) => {
                Family::Repeating(Repeating { across: columns, along: rows })
            }
            (Shape::Hex, Some(wrap @ Wrap::Klein))
            | (Shape::Polar | Shape::Cube | Shape::Sphere, Some(wrap))
            | (_, Some(wrap @ Wrap::Tile)) => return Err(TopologyError::Unwrappable(shape, wrap)),
            (Shape::Triangle, _) if columns == 1 && rows > 2 => {
                return Err(TopologyError::TriangleColumn);
            }
            (Shape::Square | Shape::Hex | Shape::Triangle, _) => {
                Family::Grid(Grid { shape, columns, rows, wrap })
            }
            _ if columns != rows => return Err(TopologyError::OneSize(shape, columns)),
            (Shape::Cube | Shape::Sphere, _) if levels > 1 => {
                return Err(TopologyError::NotFlat(shape));
            }
            (Shape::Polar, _) => Family::Discs(Discs { count: 1, rings: rows }),
            (Shape::Sphere, _) => Family::Discs(Discs { count: 2, rings: rows }),
            (Shape::Cube, _) => Family::Faces(Faces { edge: rows }),
        };
        if let (Family::Grid(grid), Some(wrap)) = (family, wrap)
            && let Some(need) = grid.seam_fault()
        {
            return Err(TopologyError::Seam(shape, wrap, need));
        }
        if self.weave && shape != Shape::Square {
            return Err(TopologyError::Unweavable(shape));
        }
        self.check_cells().map(|()| family)
    }

    fn check_cells(&self) -> Result<(), TopologyError> {
        if self.id_count() > Topology::MAX_CELLS.into() {
            return Err(TopologyError::TooLarge);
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
