//! The maze from above, in black lines: a puzzle to print.

mod canvas;
mod outline;
mod pdf;
mod picture;
mod sheet;
mod signs;

pub(super) use pdf::write as pdf;
pub(super) use picture::{png, svg};
pub(super) use sheet::MOST_BLOCKS;
