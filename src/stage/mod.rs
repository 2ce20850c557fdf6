//! A document brought to life.
//!
//! A [`Stage`] is carved, edited and ready to draw. [`Options`] make one from nothing or from an
//! opened file.

mod camera;
mod carry;
mod carved;
mod cell_counts;
mod composing;
mod damage;
mod day_frames;
mod draft;
mod drawing;
mod error;
mod facing;
mod grading;
mod journal;
mod life_frames;
mod lit_drawing;
pub(crate) mod motion;
mod opening;
pub(crate) mod options;
mod overlaying;
mod packing;
mod pixel;
mod playback;
#[cfg(feature = "app")]
pub(crate) mod presenter;
mod recipe;
mod remake;
mod route;
mod series;
mod showing;
mod spin_frames;
mod state;
mod suiting;
mod troupe;
mod view;
mod viewport;

#[cfg(feature = "app")]
pub(crate) use damage::Damage;
pub(crate) use day_frames::DayFrames;
#[cfg_attr(feature = "internals", visibility::make(pub))]
pub(crate) use draft::Draft;
pub use drawing::Drawing;
pub use error::OptionsError;
#[cfg(feature = "app")]
pub(crate) use grading::Leeway;
#[cfg_attr(feature = "internals", visibility::make(pub))]
pub(crate) use life_frames::LifeFrames;
pub use motion::Motion;
#[cfg_attr(feature = "internals", visibility::make(pub))]
pub(crate) use motion::MotionError;
#[cfg(feature = "internals")]
pub use motion::{Beat, Living};
pub use options::Options;
#[cfg(feature = "internals")]
pub use options::{OptionRow, table as option_table};
pub(crate) use playback::{Playback, Played};
#[cfg_attr(feature = "internals", visibility::make(pub))]
pub(crate) use route::FoundRoute;
#[cfg(feature = "internals")]
pub use route::RouteJob;
pub(crate) use spin_frames::SpinFrames;
pub(crate) use state::Colouring;
pub use state::Stage;
pub(crate) use viewport::Viewport;
