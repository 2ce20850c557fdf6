//! What every shell's event loop has in common: the clock, the pace of frames and the threads.
//!
//! A shell owns the connection to a display. It passes events to a [`Driver`], asks it what to
//! wait for, and draws when a frame is due.

mod driving;
mod mailbox;
mod signals;
mod worker;

#[cfg(all(unix, not(target_os = "macos")))]
pub use driving::Program;
pub use driving::{Driver, Wait};
pub use mailbox::Mailbox;
pub use signals::Termination;
pub use worker::{Orders, Worker};
