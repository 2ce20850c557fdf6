//! What a character of block text says of its block.

use super::error::{Fault, Place};
use crate::board::Blocks;

pub(super) const EXPECTED: &str = "a wall (# X █ @ 1), floor (space . 0), S, G or E";

/// What a character says of its block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symbol {
    Wall,
    Floor,
    Start,
    Goal,
}

impl Symbol {
    pub fn of(character: char) -> Option<Self> {
        Some(match character {
            '#' | 'X' | 'x' | '█' | '@' | '1' => Self::Wall,
            ' ' | '\u{a0}' | '.' | '0' => Self::Floor,
            'S' => Self::Start,
            'G' | 'E' => Self::Goal,
            _ => return None,
        })
    }

    /// Draws the symbol that stands at `place` on blocks that began as floor.
    pub fn draw(self, blocks: &mut Blocks, (x, y): (u32, u32), place: Place) -> Result<(), Fault> {
        match self {
            Self::Wall => blocks.set_solid(x, y, true),
            Self::Floor => {}
            Self::Start if blocks.start().is_some_and(|start| start != (x, y)) => {
                return Err(Fault::at(place, "this is a second `S`, and a maze has one start"));
            }
            Self::Start => blocks.set_start(x, y),
            Self::Goal => blocks.add_goal(x, y),
        }
        Ok(())
    }
}
