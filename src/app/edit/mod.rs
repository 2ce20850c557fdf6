//! The edit mode: marks, walls, the start and the goal, by pointer or by a keyboard cursor.

mod cursor;
mod middle;
mod mode;
mod stroke;

pub(super) use middle::middle;
pub(super) use mode::Editor;
