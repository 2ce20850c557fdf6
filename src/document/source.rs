//! Where a maze comes from.

use std::sync::Arc;

use super::Document;
use crate::{
    board::{BlockId, Blocks, Board, Recipe, RecipeError},
    maze::Builder,
};

/// What gives a board before any edit.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Source {
    /// A maze to carve.
    Recipe(Recipe),
    /// A maze from elsewhere.
    Blocks(Arc<Blocks>),
}

/// What a file turned out to hold.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Opened {
    /// A document, alone or in a picture.
    Document(Box<Document>),
    /// A maze from elsewhere.
    Blocks(Blocks),
}

impl Source {
    /// The recipe, if the maze is generated.
    pub fn recipe(&self) -> Option<&Recipe> {
        match self {
            Self::Recipe(recipe) => Some(recipe),
            Self::Blocks(_) => None,
        }
    }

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

    /// The blocks of the cells as they were first visited; none for a maze from elsewhere.
    pub(super) fn carving_order(&self, board: &Board) -> Vec<BlockId> {
        self.recipe().map(|recipe| recipe.visit_order(board)).unwrap_or_default()
    }

    /// Whether both have the same blocks in the same places, so that a camera or a mark that
    /// suits one suits the other.
    pub(super) fn lies_like(&self, other: &Self) -> bool {
        let outline = |recipe: &Recipe| (recipe.shape, recipe.cells, recipe.levels, recipe.wrap);
        match (self, other) {
            (Self::Recipe(a), Self::Recipe(b)) => outline(a) == outline(b) && a.mask == b.mask,
            _ => self == other,
        }
    }
}

/// Runs a builder, and tells `progress` the share that is done.
pub(super) fn reporting(progress: &mut dyn FnMut(f32)) -> impl FnOnce(&mut Builder) {
    |builder| _ = builder.run_with(|done| progress(done as f32))
}

impl From<Recipe> for Source {
    fn from(recipe: Recipe) -> Self {
        Self::Recipe(recipe)
    }
}

impl From<Blocks> for Source {
    fn from(blocks: Blocks) -> Self {
        Self::Blocks(Arc::new(blocks))
    }
}
