//! Why a set of options gives no picture.

use crate::{
    board::{BlockError, RecipeError},
    document::DocumentError,
    maze::ValueError,
};

/// Why [`Options`](super::Options) were refused.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OptionsError {
    /// The fault lies in the document that was opened, and not in the options.
    #[error(transparent)]
    Document(#[from] DocumentError),
    /// There is no such maze.
    #[error(transparent)]
    Recipe(#[from] RecipeError),
    /// The option named was given a block that will not do.
    #[error("in `{0}`, {1}")]
    Block(&'static str, BlockError),
    /// A value of the camera or the composition is out of range.
    #[error(transparent)]
    Value(#[from] ValueError),
    /// The option named needs a recipe, and the maze was read as blocks.
    #[error("`{0}` is for generated mazes, and this one was read as blocks: leave it out")]
    NotGenerated(&'static str),
    /// The block size is too small for any maze to cover the picture.
    #[error(
        "covering the picture would take more than the limit of 2^22 (4194304) cells: use larger \
         blocks or a smaller picture, or give a number of cells"
    )]
    TooFine,
    /// There is no mask to invert.
    #[error("there is no mask to invert: give one")]
    NoMask,
    /// A tile was to be wrapped in some other way.
    #[error(
        "a tile joins its edges in a way of its own: leave out the wrap, or fill the picture instead"
    )]
    WrappedTile,
    /// The step asked for cannot be shown.
    #[error("that step cannot be shown: {0}")]
    Step(String),
    /// The maze has fewer levels than the one to be brought into focus.
    #[error("there is no level {asked}: the levels of this maze run from 1 to {count}")]
    Level {
        /// The level asked for, counted from 1.
        asked: u16,
        /// How many there are.
        count: u8,
    },
}

impl OptionsError {
    /// What would be damage in a document is bad usage when an option asked for it.
    pub(super) fn of_step(error: DocumentError) -> Self {
        match error {
            DocumentError::Damaged(cause) => Self::Step(cause.replace("in `moment`, ", "")),
            other => other.into(),
        }
    }
}
