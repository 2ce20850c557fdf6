//! Changes to a board that can be taken back.

use super::cubes::Stacks;
use crate::board::{BlockError, BlockId, Board, Cube, Mark, Soil, state::Flag};

/// One change to a board. [`Board::apply`] gives back the change that undoes it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edit {
    /// Makes a block a wall (`true`) or floor (`false`).
    Wall(BlockId, bool),
    /// Puts a mark on a block, or takes it off.
    Mark(BlockId, Option<Mark>),
    /// Moves the start.
    Start(BlockId),
    /// Replaces the goals, of which there is at least one.
    Goals(Vec<BlockId>),
    /// Puts a cube at a level over a block, or takes it away.
    Cube(BlockId, u8, Option<Cube>),
    /// Changes the land under a block.
    Soil(BlockId, Soil),
}

impl Edit {
    /// Whether it can change the route.
    pub fn moves_route(&self) -> bool {
        !matches!(self, Self::Mark(..) | Self::Cube(..) | Self::Soil(..))
    }

    /// The blocks that it names.
    pub fn blocks(&self) -> &[BlockId] {
        match self {
            Self::Wall(block, _)
            | Self::Mark(block, _)
            | Self::Start(block)
            | Self::Soil(block, _)
            | Self::Cube(block, ..) => std::slice::from_ref(block),
            Self::Goals(goals) => goals,
        }
    }
}

impl Board {
    /// Makes a change, and returns the one that undoes it. An edit that names no block of this
    /// board changes nothing, and nor does a cube too many.
    ///
    /// ```
    /// use isomaze::board::{BlockId, Board};
    ///
    /// let mut board = Board::from_blocks(&"S G".parse()?);
    /// let undo = board.apply(board.toggling(BlockId(1)));
    /// assert_eq!(board.route(), None);
    /// board.apply(undo);
    /// assert_eq!(board.route().map(|route| route.len()), Some(3));
    /// # Ok::<(), isomaze::ValueError>(())
    /// ```
    pub fn apply(&mut self, edit: Edit) -> Edit {
        match edit {
            Edit::Wall(block, solid) if self.contains(block) => {
                let undo = Edit::Wall(block, self.is_wall(block));
                self.states[block.index()].set(Flag::Open, !solid);
                undo
            }
            Edit::Mark(block, mark) if self.contains(block) => {
                let undo = Edit::Mark(block, self.mark(block));
                self.set_mark(block, mark);
                undo
            }
            Edit::Start(block) if self.contains(block) => {
                Edit::Start(std::mem::replace(&mut self.start, block))
            }
            Edit::Goals(goals) if !goals.is_empty() && goals.iter().all(|&b| self.contains(b)) => {
                Edit::Goals(std::mem::replace(&mut self.goals, goals))
            }
            Edit::Cube(block, level, cube)
                if self.contains(block) && (cube.is_none() || self.has_room(block, level)) =>
            {
                Edit::Cube(block, level, self.stacks.set(block, level, cube))
            }
            Edit::Soil(block, soil) if self.contains(block) => {
                Edit::Soil(block, self.soils.set(block, soil))
            }
            void => void,
        }
    }

    /// The edit that turns a wall into floor, or floor into a wall.
    pub fn toggling(&self, block: BlockId) -> Edit {
        Edit::Wall(block, !self.is_wall(block))
    }

    /// The edit that puts `mark` on a block, or takes it off if the block has that very mark.
    pub fn marking(&self, block: BlockId, mark: Mark) -> Edit {
        Edit::Mark(block, Some(mark).filter(|_| self.mark(block) != Some(mark)))
    }

    /// The edit that puts a cube at a level over a block, unless it would be one too many.
    pub fn stacking(&self, block: BlockId, level: u8, cube: Cube) -> Result<Edit, BlockError> {
        let block = self.check_block(block)?;
        let edit = Edit::Cube(block, level, Some(cube));
        self.has_room(block, level).then_some(edit).ok_or(BlockError::TooManyCubes)
    }

    /// Puts these cubes in place of all that it has. See [`Self::has_loose_cubes`].
    pub(crate) fn set_cubes(
        &mut self,
        all: Vec<(BlockId, u8, Cube)>,
        are_loose: bool,
    ) -> Result<(), BlockError> {
        all.iter().try_for_each(|it| self.check_block(it.0).map(drop))?;
        let stacks = Some(Stacks::of(all, are_loose)).filter(|it| it.count() <= Self::MAX_CUBES);
        self.stacks = stacks.ok_or(BlockError::TooManyCubes)?;
        Ok(())
    }

    fn has_room(&self, block: BlockId, level: u8) -> bool {
        self.cube_count() < Self::MAX_CUBES || self.cube(block, level).is_some()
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
        if self.is_wall(block) {
            return Err(BlockError::InWall { end, block: self.block_name(block) });
        }
        Ok(())
    }
}
