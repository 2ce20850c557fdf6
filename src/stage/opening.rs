//! Brings a document to life.

use super::Stage;
use crate::{
    board::{Board, RecipeError},
    document::{Document, DocumentError, Source},
    maze::Builder,
};

impl Stage {
    /// Carves a document's maze, makes its edits and shows its moment.
    pub fn new(document: Document) -> Result<Self, DocumentError> {
        Self::with_progress(document, &mut |_| {})
    }

    /// Like [`Self::new`], and tells `progress` the share of the carving that is done.
    pub fn with_progress(
        document: Document,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Self, DocumentError> {
        document.check()?;
        let board = document.source.board(reporting(progress));
        Self::around(board.map_err(|cause| DocumentError::within("maze", cause))?, document)
    }

    /// The stage of a document whose source gave `pristine`.
    pub(super) fn around(pristine: Board, document: Document) -> Result<Self, DocumentError> {
        let moment = document.moment.clone();
        let mut stage = Self::without_moment(pristine, document)?;
        stage.show(moment)?;
        Ok(stage)
    }
}

impl Source {
    /// The finished board. `carve` may run the builder, in its own way and as far as it likes.
    pub(super) fn board(&self, carve: impl FnOnce(&mut Builder)) -> Result<Board, RecipeError> {
        let finish = |builder: &mut Builder| {
            carve(builder);
            builder.run();
        };
        match self {
            Self::Recipe(recipe) => Ok(recipe.build(finish)?.1),
            Self::Blocks(blocks) => Ok(Board::from_blocks(blocks)),
        }
    }
}

/// Runs a builder, and tells `progress` the share that is done.
pub(super) fn reporting(progress: &mut dyn FnMut(f32)) -> impl FnOnce(&mut Builder) {
    |builder| _ = builder.run_with(|done| progress(done as f32))
}
