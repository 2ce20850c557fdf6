//! Where a maze comes from.

use std::sync::Arc;

use crate::board::{BlockId, Blocks, Board, Recipe};

/// What gives a board before any edit.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Source {
    /// A maze to carve.
    Recipe(Recipe),
    /// A maze from elsewhere.
    Blocks(Arc<Blocks>),
}

impl Source {
    /// The recipe, if the maze is generated.
    pub fn recipe(&self) -> Option<&Recipe> {
        match self {
            Self::Recipe(recipe) => Some(recipe),
            Self::Blocks(_) => None,
        }
    }

    /// The blocks of the cells as they were first visited; none for a maze from elsewhere.
    pub(crate) fn carving_order(&self, board: &Board) -> Vec<BlockId> {
        self.recipe().map(|recipe| recipe.visit_order(board)).unwrap_or_default()
    }

    /// Whether both have the same blocks in the same places, so that a camera or a mark that
    /// suits one suits the other.
    pub(crate) fn lies_like(&self, other: &Self) -> bool {
        let outline = |recipe: &Recipe| (recipe.shape, recipe.cells, recipe.levels, recipe.wrap);
        match (self, other) {
            (Self::Recipe(a), Self::Recipe(b)) => outline(a) == outline(b) && a.mask == b.mask,
            _ => self == other,
        }
    }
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
