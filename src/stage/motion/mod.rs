//! A stage that goes on changing for ever, calmly enough to work in front of.
//!
//! It moves in [`Beat`]s, and knows no clock: whoever shows it decides when each begins.

mod beat;
mod kind;
mod living;
mod recital;
mod shift;

pub use beat::Beat;
pub use kind::{Motion, MotionError};
pub use living::Living;

pub use super::playback::Changes;
