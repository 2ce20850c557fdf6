//! The window's own panels.

mod candidates;
mod export;
mod help;
mod look;
mod maze;
mod panel;

pub(super) use panel::open_panel;
