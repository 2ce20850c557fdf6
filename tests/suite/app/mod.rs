//! The window, driven by scripts of events.

pub mod script;
