//! The one byte that a board keeps for each block.

use super::Mark;

/// Flags in the low bits, and above them the mark plus one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct State(u8);

/// One bit of a [`State`].
#[derive(Clone, Copy, Debug)]
pub(super) enum Flag {
    /// The id names a block. Masks and joins leave gaps in the numbering.
    Present = 1,
    /// It can be walked on.
    Open = 2,
    Letter = 4,
    /// The plan has a `Link` for it.
    Linked = 8,
    /// A cell of the maze, and so neither a side nor a post.
    Cell = 16,
}

impl State {
    const MARK_SHIFT: u8 = 5;

    pub fn has(self, flag: Flag) -> bool {
        self.0 & flag as u8 != 0
    }

    pub fn set(&mut self, flag: Flag, on: bool) {
        self.0 = self.0 & !(flag as u8) | if on { flag as u8 } else { 0 };
    }

    pub fn mark(self) -> Option<Mark> {
        Mark::new((self.0 >> Self::MARK_SHIFT).checked_sub(1)?)
    }

    pub fn set_mark(&mut self, mark: Option<Mark>) {
        let flags = self.0 & ((1 << Self::MARK_SHIFT) - 1);
        self.0 = flags | mark.map_or(0, |mark| u8::from(mark) + 1) << Self::MARK_SHIFT;
    }
}
