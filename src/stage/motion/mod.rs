//! A stage that goes on changing for ever, calmly enough to work in front of.
//!
//! It changes in [`Beat`]s. Whoever shows it decides when each begins, and eases from one picture
//! to the next.

mod beat;
mod kind;
mod living;
mod playback_loop;
mod shift;

pub use beat::Beat;
pub use kind::{Motion, MotionError};
pub use living::Living;
