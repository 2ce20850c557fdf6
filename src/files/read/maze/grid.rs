//! A rectangle of tokens, before it is known which of them are walls.

use super::{
    ends::{Ends, GridPosition},
    token::Token,
};
use crate::{
    board::Blocks,
    files::read::error::{Fault, TextPosition, blank_blocks},
};

/// The code of what lies past the end of a short row, which is floor.
const PADDING: u8 = u8::MAX;

/// One of the tokens that a grid holds.
pub struct TokenKind {
    pub token: Token,
    pub count: usize,
    /// How many of them lie on the grid's edge.
    pub on_edge: usize,
    pub first: GridPosition,
    /// Of the first, in a text.
    pub place: Option<TextPosition>,
}

pub struct TokenGrid {
    /// All floor.
    empty: Blocks,
    /// Each block's index into `kinds`.
    codes: Vec<u8>,
    /// In the order in which they first occur.
    pub kinds: Vec<TokenKind>,
    pub ends: Ends,
    /// Whether `P` and `E` are its ends, as in a game's map. `S` and `G` are then creatures.
    pub is_game: bool,
}

impl TokenGrid {
    /// `text` is what its tokens will come from.
    pub fn new(width: usize, height: usize, text: &str) -> Result<Self, Fault> {
        let empty = blank_blocks(width, height)?;
        let codes = vec![PADDING; width * height];
        let is_game = text.matches('P').take(2).count() == 1 && text.contains('E');
        Ok(Self { empty, codes, kinds: Vec::new(), ends: Ends::default(), is_game })
    }

    pub fn width(&self) -> u32 {
        self.empty.width()
    }

    pub fn len(&self) -> usize {
        self.codes.len()
    }

    /// Outside the rectangle it does nothing.
    pub fn put(
        &mut self,
        (x, y): GridPosition,
        token: Token,
        place: impl Fn() -> Option<TextPosition>,
    ) -> Result<(), Fault> {
        let (width, height) = (self.width(), self.empty.height());
        if x >= width || y >= height {
            return Ok(());
        }
        if self.is_game && token == 'P'.into() {
            return self.ends.see('S'.into(), (x, y), place);
        } else if token.is_end() && (!self.is_game || token == 'E'.into()) {
            return self.ends.see(token, (x, y), place);
        }
        let code = self.kinds.iter().position(|kind| kind.token == token);
        let code = code.unwrap_or_else(|| {
            self.kinds.push(TokenKind {
                token,
                count: 0,
                on_edge: 0,
                first: (x, y),
                place: place(),
            });
            self.kinds.len() - 1
        });
        if code >= PADDING.into() {
            return Err(Fault::at(place(), "there are more than 255 different values by here"));
        }
        self.kinds[code].count += 1;
        self.kinds[code].on_edge +=
            usize::from(x % (width - 1).max(1) == 0 || y % (height - 1).max(1) == 0);
        self.codes[(y * width + x) as usize] = code as u8;
        Ok(())
    }

    /// The value of each block, if all are small numbers, and of more kinds than walls and ends.
    pub fn numbers(&self) -> Option<Vec<u8>> {
        let values = self.kinds.iter().map(|kind| match kind.token {
            Token::Number(value) => u8::try_from(value).ok(),
            Token::Character(_) => None,
        });
        let values = values.collect::<Option<Vec<_>>>().filter(|values| values.len() > 4)?;
        self.codes.iter().map(|&code| values.get(usize::from(code)).copied()).collect()
    }

    /// The blocks in which these tokens are the walls.
    pub fn walled(&self, walls: &[Token]) -> Blocks {
        let is_wall: Vec<bool> =
            self.kinds.iter().map(|kind| walls.contains(&kind.token)).collect();
        let mut blocks = self.empty.clone();
        for (row, y) in self.codes.chunks(self.width() as usize).zip(0..) {
            for (&code, x) in row.iter().zip(0..) {
                blocks.set_wall(x, y, is_wall.get(usize::from(code)) == Some(&true));
            }
        }
        blocks
    }
}
