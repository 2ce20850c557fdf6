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

/// What a [`State`] knows of its block's mark.
pub(super) enum Marking {
    None,
    Themed(Mark),
    /// The board keeps the colour elsewhere.
    OwnColor,
}

impl State {
    const MARK_SHIFT: u8 = 5;
    const OWN_COLOR: u8 = 7;

    pub fn has(self, flag: Flag) -> bool {
        self.0 & flag as u8 != 0
    }

    pub fn set(&mut self, flag: Flag, on: bool) {
        self.0 = self.0 & !(flag as u8) | if on { flag as u8 } else { 0 };
    }

    #[inline]
    pub fn marking(self) -> Marking {
        match self.0 >> Self::MARK_SHIFT {
            0 => Marking::None,
            number => Mark::new(number - 1).map_or(Marking::OwnColor, Marking::Themed),
        }
    }

    pub fn set_mark(&mut self, mark: Option<Mark>) {
        let flags = self.0 & ((1 << Self::MARK_SHIFT) - 1);
        let number = |mark: Mark| mark.as_rgb().map_or(u8::from(mark) + 1, |_| Self::OWN_COLOR);
        self.0 = flags | mark.map_or(0, number) << Self::MARK_SHIFT;
    }
}
