//! The facets of a world, kept by chunk, and what rays and views find among them.

mod bounds;
mod changes;
mod extremes;
mod kept;
mod lanes;
mod search;
mod shell;
mod target;
mod tree;
mod walk;

pub(crate) use bounds::BoundingBox;
pub(crate) use changes::MeshChanges;
pub(crate) use extremes::Extremes;
pub(crate) use kept::{Mesh, Remade};
pub(crate) use lanes::{StoredVectors, Vectors, each_bit, in_lane, masked};
pub(crate) use search::{Beam, Slabs};
pub(crate) use shell::Shell;
pub(crate) use target::NOTHING;
pub(crate) use tree::{Item, Tree};
pub(crate) use walk::{FARTHEST, MOST_BUNDLES, RaySet, Rays};
