//! Which shapes are tilings, and how each is laid.

use super::{
    cairo::PENTAGONS,
    mesh::{Tiling, TilingError},
    octagon::OCTAGONS,
    pattern::Pattern,
    penrose,
    point::TilingPoint,
    regular::{HEXAGONS, TRIANGLES},
    voronoi,
};
use crate::maze::{Seed, Shape, Wrap};

/// A built-in tiling, of no size yet.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Design {
    Flat(&'static Pattern),
    /// A pattern on a torus.
    Repeating(&'static Pattern),
    Voronoi,
    Penrose,
}

impl Design {
    /// None for the shapes that have arithmetic of their own.
    pub fn of(shape: Shape, wrap: Option<Wrap>) -> Option<Self> {
        let repeats = wrap == Some(Wrap::Tile);
        let pattern = match shape {
            Shape::Voronoi => return Some(Self::Voronoi),
            Shape::Penrose => return Some(Self::Penrose),
            Shape::Octagon => &OCTAGONS,
            Shape::Cairo => &PENTAGONS,
            Shape::Hex if repeats => &HEXAGONS,
            Shape::Triangle if repeats => &TRIANGLES,
            _ => return None,
        };
        Some(if repeats { Self::Repeating(pattern) } else { Self::Flat(pattern) })
    }

    /// The ground that each column and each row adds, in block lengths.
    pub fn pitch(self) -> TilingPoint {
        match self {
            Self::Flat(pattern) | Self::Repeating(pattern) => pattern.period,
            Self::Voronoi => [voronoi::PITCH; 2],
            Self::Penrose => [2.0 * penrose::RING; 2],
        }
    }

    pub fn cell_count(self, size: [u32; 2]) -> u64 {
        let area = u64::from(size[0]) * u64::from(size[1]);
        match self {
            Self::Flat(pattern) => pattern.cell_count(size, false),
            Self::Repeating(pattern) => pattern.cell_count(size, true),
            Self::Voronoi => area,
            Self::Penrose => area.saturating_mul(5),
        }
    }

    /// Penrose's rhombs lie round the origin, and all else begins there.
    pub fn lay(self, size: [u32; 2], seed: Seed) -> Result<Tiling, TilingError> {
        match self {
            Self::Flat(pattern) => pattern.lay(size, false),
            Self::Repeating(pattern) => pattern.lay(size, true),
            Self::Voronoi => Ok(voronoi::lay(size, seed)),
            Self::Penrose => penrose::lay(size[1]),
        }
    }
}
