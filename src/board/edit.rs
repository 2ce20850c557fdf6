//! Changes to a board that can be taken back.

use serde::{Deserialize, Serialize};

use super::{BlockError, BlockId, Board, state::Flag};

/// One of the colours that can be put on a block. The theme says how each looks.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "u8", into = "u8")]
pub struct Mark(u8);

impl Mark {
    /// How many colours there are.
    pub const COUNT: usize = 5;

    /// The colour numbered `index`, if that is below [`Self::COUNT`].
    pub const fn new(index: u8) -> Option<Self> {
        if (index as usize) < Self::COUNT { Some(Self(index)) } else { None }
    }

    /// Every colour in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Its number, below [`Self::COUNT`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl TryFrom<u8> for Mark {
    type Error = String;

    fn try_from(index: u8) -> Result<Self, String> {
        let last = Self::COUNT - 1;
        Self::new(index).ok_or_else(|| format!("a mark's colour is 0 to {last}, not {index}"))
    }
}

impl From<Mark> for u8 {
    fn from(mark: Mark) -> Self {
        mark.0
    }
}

/// One change to a board. [`Board::apply`] gives back the change that undoes it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// Makes a block a wall (`true`) or floor (`false`).
    Solid(BlockId, bool),
    /// Puts a mark on a block, or takes it off.
    Mark(BlockId, Option<Mark>),
    /// Moves the start.
    Start(BlockId),
    /// Replaces the goals, of which there is at least one.
    Goals(Vec<BlockId>),
}

impl Edit {
    /// Whether it can change the route.
    pub fn moves_route(&self) -> bool {
        !matches!(self, Self::Mark(..))
    }

    /// The blocks that it names.
    pub fn blocks(&self) -> &[BlockId] {
        match self {
            Self::Solid(block, _) | Self::Mark(block, _) | Self::Start(block) => {
                std::slice::from_ref(block)
            }
            Self::Goals(goals) => goals,
        }
    }
}

impl Board {
    /// Makes a change, and returns the one that undoes it. An edit that names no block of this
    /// board changes nothing.
    ///
    /// ```
    /// use isomaze::board::{BlockId, Board};
    ///
    /// let mut board = Board::from_blocks(&"S G".parse()?);
    /// let undo = board.apply(board.toggling(BlockId(1)));
    /// assert_eq!(board.route(), None);
    /// board.apply(undo);
    /// assert_eq!(board.route().map(|route| route.len()), Some(3));
    /// # Ok::<(), isomaze::board::BlocksError>(())
    /// ```
    pub fn apply(&mut self, edit: Edit) -> Edit {
        match edit {
            Edit::Solid(block, solid) if self.contains(block) => {
                let undo = Edit::Solid(block, self.is_solid(block));
                self.states[block.index()].set(Flag::Open, !solid);
                undo
            }
            Edit::Mark(block, mark) if self.contains(block) => {
                let undo = Edit::Mark(block, self.mark(block));
                self.states[block.index()].set_mark(mark);
                undo
            }
            Edit::Start(block) if self.contains(block) => {
                Edit::Start(std::mem::replace(&mut self.start, block))
            }
            Edit::Goals(goals) if !goals.is_empty() && goals.iter().all(|&b| self.contains(b)) => {
                Edit::Goals(std::mem::replace(&mut self.goals, goals))
            }
            void => void,
        }
    }

    /// The edit that turns a wall into floor, or floor into a wall.
    pub fn toggling(&self, block: BlockId) -> Edit {
        Edit::Solid(block, !self.is_solid(block))
    }

    /// The edit that puts `mark` on a block, or takes it off if the block has that very mark.
    pub fn marking(&self, block: BlockId, mark: Mark) -> Edit {
        Edit::Mark(block, Some(mark).filter(|_| self.mark(block) != Some(mark)))
    }

    /// The edit that moves the start to a block, unless that is a wall.
    pub fn starting_at(&self, block: BlockId) -> Result<Edit, BlockError> {
        self.check_end("start", block).map(|()| Edit::Start(block))
    }

    /// The edit that makes a block the only goal, unless it is a wall.
    pub fn ending_at(&self, block: BlockId) -> Result<Edit, BlockError> {
        self.check_end("goal", block).map(|()| Edit::Goals(vec![block]))
    }

    fn check_end(&self, end: &'static str, block: BlockId) -> Result<(), BlockError> {
        self.check_block(block)?;
        if self.is_solid(block) {
            return Err(BlockError::InWall { end, block: self.block_name(block) });
        }
        Ok(())
    }
}
