//! What can be wrong with a recipe.

use crate::{
    board::Cells,
    maze::{Refusal, Shape, Stopped, TopologyError},
};

/// Why the maze that was asked for cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecipeError {
    /// There would be more than 2²² cells.
    #[error(
        "a maze has at most 2^22 (4194304) cells, or 2^19 on a tiling such as penrose, and this one \
         would have more: use fewer"
    )]
    TooLarge,
    /// The shape, size and joins do not go together.
    #[error(transparent)]
    Topology(#[from] TopologyError),
    /// The algorithm cannot carve this shape.
    #[error(transparent)]
    Algorithm(#[from] Refusal),
    /// A mask or words were asked of a closed surface.
    #[error("a {0} has no flat face to take {1}: use a flat shape, such as square or hex")]
    NotFlat(Shape, &'static str),
    /// A tile fills the plane, which leaves no room for an outline or for another level.
    #[error("a maze that repeats as a tile cannot have {0}: choose another frame")]
    Endless(&'static str),
    /// The text has only spaces.
    #[error("the text is blank: give some words, or leave it out")]
    BlankText,
    /// The text has more than 200 characters.
    #[error("the text has {0} characters, and a maze can hold 200: shorten it")]
    LongText(usize),
    /// The font has no such character.
    #[error("the built-in font has no character {0:?} (U+{code:04X}): leave it out of the text", code = u32::from(*.0))]
    MissingCharacter(char),
    /// The letters would be too small to read.
    #[error(
        "the text would be too small to read in this maze: use {0} cells or more, or fewer letters"
    )]
    SmallText(Cells),
    /// The letters would be too small to read in the largest maze of this kind.
    #[error("the text is too long to read in any maze of this kind: use fewer letters or lines")]
    NoRoomForText,
    /// The caller stopped the work.
    #[error("{}", Stopped)]
    Stopped,
}

impl From<Stopped> for RecipeError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}
