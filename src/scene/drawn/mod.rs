//! The drawn look: faces from back to front, with their shadows painted on.

mod assembly;
mod distant;
pub(super) mod order;
pub(super) mod painter;
mod shadows;
