//! The shapes of a maze, and the ways to join its edges.

use super::named_choices;

/// The shape of the cells, or of the surface that they cover.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// Columns and rows of squares.
    #[default]
    Square,
    /// Rows of hexagons.
    Hex,
    /// Rows of triangles that point north and south in turn.
    Triangle,
    /// Rings about a centre cell, which subdivide outward.
    Polar,
    /// Six square faces.
    Cube,
    /// Two polar discs, joined at the rim.
    Sphere,
}

named_choices!(Shape, "shape", {
    Square => "square",
    Hex => "hex",
    Triangle => "triangle",
    Polar => "polar",
    Cube => "cube",
    Sphere => "sphere",
});

impl Shape {
    /// One line about it.
    pub const fn summary(self) -> &'static str {
        match self {
            Self::Square => "Columns and rows of squares",
            Self::Hex => "A honeycomb, with six ways out of each cell",
            Self::Triangle => "Triangles, with three ways out of each cell",
            Self::Polar => "Rings that subdivide outward",
            Self::Cube => "The surface of a cube, unfolded as a cross",
            Self::Sphere => "The surface of a sphere, as two discs joined at the rim",
        }
    }
}

/// How the edges of a grid are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Wrap {
    /// East to west.
    Cylinder,
    /// East to west, and north to south.
    Torus,
    /// East to west, with the rows in reverse.
    Mobius,
    /// East to west with the rows in reverse, and north to south.
    Klein,
    /// A torus along the diagonals, which are the axes of an isometric picture. With *a* columns
    /// and *b* rows it has 2*ab* cells, and repeats every (*a*, −*a*) and (*b*, *b*) cells.
    Tile,
}

named_choices!(Wrap, "wrap", {
    Cylinder => "cylinder",
    Torus => "torus",
    Mobius => "mobius",
    Klein => "klein",
    Tile => "tile",
});

impl Wrap {
    pub(super) const fn joins_north_and_south(self) -> bool {
        matches!(self, Self::Torus | Self::Klein)
    }

    pub(super) const fn twists(self) -> bool {
        matches!(self, Self::Mobius | Self::Klein)
    }
}
