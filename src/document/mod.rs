//! The saved state and its format version.
//!
//! A [`Document`] is all that reproduces a picture, and a [`Stage`] is a document brought to life:
//! carved, edited and ready to draw. [`Options`] make a stage from nothing or from an opened file.

mod block_list;
mod camera;
mod draft;
mod edits;
mod error;
mod format;
mod moment;
mod options;
mod playback;
mod playing;
mod recipe;
mod remake;
mod route;
mod source;
mod stage;
mod view;

pub use draft::Draft;
pub use edits::{Edits, Marked};
pub use error::{DocumentError, OptionsError};
pub use format::Document;
pub use moment::Moment;
pub use options::Options;
pub use playback::{CarvingMoment, Solver, SolvingMoment};
pub(crate) use playback::{Changes, Playback, Subject};
pub use playing::Run;
pub use route::{FoundRoute, RouteJob};
pub use source::{Opened, Source};
pub use stage::Stage;
pub use view::View;
