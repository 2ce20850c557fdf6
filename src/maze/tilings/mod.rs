//! Ways to cover the plane with cells. Each gives polygons, and a [`Tiling`] derives the rest.
//!
//! Only +, −, ×, ÷ and square roots are used, whose results are the same on every machine.

mod cairo;
mod designs;
mod mesh;
mod octagon;
mod pattern;
mod penrose;
mod point;
mod regular;
mod voronoi;
mod weld;

pub(crate) use designs::Design;
pub use mesh::Tiling;
