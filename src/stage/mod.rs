//! A document brought to life.
//!
//! A [`Stage`] is carved, edited and ready to draw. [`Options`] make one from nothing or from an
//! opened file.

mod camera;
mod carved;
mod draft;
mod error;
#[doc(hidden)]
pub mod motion;
mod opening;
#[doc(hidden)]
pub mod options;
mod playback;
mod recipe;
mod remake;
mod route;
mod showing;
mod state;
mod view;

pub use draft::Draft;
pub use error::OptionsError;
#[doc(inline)]
pub use options::Options;
pub(crate) use playback::{Changes, Playback, Subject};
pub use route::{FoundRoute, RouteJob};
pub use state::Stage;
