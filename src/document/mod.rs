//! The saved state and its format versions.
//!
//! A [`Document`] is all that reproduces a picture. A [`Stage`](crate::Stage) brings it to life.

pub(crate) mod block_list;
mod edits;
mod error;
mod format;
mod groups;
mod look;
mod moment;
mod opened;
mod run;
mod solver;
mod source;
mod view;

#[cfg_attr(feature = "internals", visibility::make(pub))]
pub(crate) use edits::{CubeGroup, Edits, Marked};
pub use error::DocumentError;
pub use format::Document;
pub use look::Look;
pub(crate) use look::with_looks;
pub use moment::{CarvingMoment, Moment, SolvingMoment};
#[cfg_attr(feature = "internals", visibility::make(pub))]
pub(crate) use opened::Opened;
pub use run::Run;
pub use solver::Solver;
#[cfg_attr(feature = "internals", visibility::make(pub))]
pub(crate) use source::Source;
#[cfg_attr(feature = "internals", visibility::make(pub))]
pub(crate) use view::View;
