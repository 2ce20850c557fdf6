//! How large a model may be.

use crate::{board::Board, files::write::WriteError};

pub const MOST_BLOCKS: usize = 1 << 18;

pub(super) fn check(board: &Board) -> Result<(), WriteError> {
    match board.block_count() + board.cube_count() {
        ..=MOST_BLOCKS => Ok(()),
        _ => Err(WriteError::TooManyBlocks(MOST_BLOCKS)),
    }
}
