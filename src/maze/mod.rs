//! Topologies, passages, generators and shortest routes. Nothing here knows of walls.
//!
//! A [`Topology`] says which cells lie next to which, a [`Maze`] adds the passages, and a
//! [`Builder`] carves them with an [`Algorithm`].
//!
//! ```
//! use isomaze::maze::{Builder, Seed, Topology, Wilson};
//!
//! let mut builder = Builder::new(Topology::polar(8)?, Wilson, Seed(42))?;
//! let maze = builder.run();
//! assert_eq!(maze.passage_count(), maze.topology().cell_count() - 1);
//! assert_eq!(maze.component_count(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[allow(unnameable_types, reason = "they go by `AnyAlgorithm` and `Algorithm::Carver`")]
mod algorithms;
mod carving;
mod distances;
mod family;
mod graph;
mod lists;
mod mirror;
mod names;
mod passages;
mod progress;
mod random;
mod sets;
mod share;
mod stored;
mod tilings;
mod value_error;

#[cfg(feature = "internals")]
pub use algorithms::{
    AldousBroder, Backtracker, BinaryTree, Kruskal, OriginShift, Prim, Sidewinder,
};
pub use algorithms::{AnyAlgorithm, GrowingTree, Pick, Wilson};
pub use carving::algorithm::{Algorithm, Carver, Refusal};
pub use carving::builder::Builder;
pub use carving::site::{Piece, Site};
pub use carving::solved::Solved;
pub use carving::step::{Action, Step};
pub use distances::Distances;
pub(crate) use family::ring_len;
pub use graph::cell::{CellId, Place, Side, Slot};
pub use graph::plan::{Plan, TopologyError};
pub use graph::shape::{Shape, Wrap};
#[cfg_attr(feature = "internals", visibility::make(pub))]
pub(crate) use graph::topology::Axis;
pub use graph::topology::Topology;
pub(crate) use lists::Lists;
pub(crate) use mirror::catch_up;
pub(crate) use names::{find_named, named_choices, nearest_name, serde_as_text};
pub use passages::Maze;
#[cfg_attr(feature = "internals", visibility::make(pub))]
pub(crate) use progress::{Progress, Stopped};
pub use random::{Random, Seed};
pub use share::Share;
pub(crate) use stored::StoredMaze;
pub(crate) use tilings::Design;
pub use tilings::Tiling;
pub use value_error::ValueError;

/// Runs the manual's examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../../docs/library.md")]
struct Manual;
