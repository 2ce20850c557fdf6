//! What every shell's event loop has in common: the clock, the pace of frames and the threads.
//!
//! A shell owns the connection to a display. It passes events to a [`Driver`], asks it what to
//! wait for, and draws when a frame is due.

mod mailbox;
mod pace;
mod signals;
mod worker;

pub use mailbox::Mailbox;
#[cfg(all(unix, not(target_os = "macos")))]
pub use pace::Program;
pub use pace::{Driver, Wait};
pub use signals::Termination;
pub use worker::{Orders, Worker};
