//! The window's own panels.

mod help;
mod look;
mod maze;
mod panel;

pub(super) use panel::panel;
