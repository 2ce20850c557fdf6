//! Posts and walls: `+--+`, `o---o`, or the same layout in box-drawing characters.
//!
//! Posts stand on a lattice of characters. Each post, each stretch between two posts and each cell
//! becomes one block.

use super::{ends::Ends, pitch::gcd, token::Token};
use crate::{
    board::Blocks,
    files::read::{
        drawing::{TextDrawing, is_words},
        error::{Fault, blank_blocks},
        input::Line,
        note::Note,
    },
};

/// How a character runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineDirection {
    Across,
    Down,
    /// A post, a corner or a junction.
    Joint,
}

impl LineDirection {
    pub fn of(character: char) -> Option<Self> {
        Some(match character {
            '-' | '–' | '—' | '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' => {
                Self::Across
            }
            '|' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' => {
                Self::Down
            }
            '+' | '\u{2500}'..='\u{257f}' => Self::Joint,
            _ => return None,
        })
    }
}

pub fn is_caption(line: &str) -> bool {
    let is_underline = line.chars().all(|c| LineDirection::of(c) == Some(LineDirection::Across));
    is_underline || is_words(line, |c| LineDirection::of(c).is_some() || matches!(c, 'o' | '.'))
}

pub fn read(text: &str, notes: &mut Vec<Note>) -> Result<Blocks, Fault> {
    // A row of cells is never a caption, whatever is written in them.
    let is_walled =
        |line: &str| line.chars().next().and_then(LineDirection::of) == Some(LineDirection::Down);
    let drawing = TextDrawing::find(text, |line| !is_walled(line) && is_caption(line))?;
    let (across, down) = pitches(&drawing)?;
    if let Some(last) = drawing.rows().last().filter(|_| (drawing.height - 1) % down != 0) {
        return Err(Fault::at(last.start, "the maze ends here, with no row of posts below"));
    }

    let mut blocks = with_posts((drawing.width - 1).div_ceil(across), (drawing.height - 1) / down)?;
    let mut ends = Ends::default();
    for (index, row) in drawing.rows().enumerate() {
        read_row(&mut blocks, &mut ends, row, block_of(index, down), across)?;
    }
    ends.mark(&mut blocks, notes);
    Ok(blocks)
}

/// Cells with no walls between them. Every post stands, drawn or not, or routes would cut corners.
pub fn with_posts(columns: usize, rows: usize) -> Result<Blocks, Fault> {
    let side = |cells: usize| cells.saturating_mul(2).saturating_add(1);
    let mut blocks = blank_blocks(side(columns), side(rows))?;
    for y in (0..blocks.height()).step_by(2) {
        (0..blocks.width()).step_by(2).for_each(|x| blocks.set_wall(x, y, true));
    }
    Ok(blocks)
}

/// The block that a row or column of characters belongs to. Even blocks are in line with posts.
pub fn block_of(index: usize, pitch: usize) -> u32 {
    (2 * (index / pitch) + usize::from(!index.is_multiple_of(pitch))) as u32
}

fn read_row(
    blocks: &mut Blocks,
    ends: &mut Ends,
    row: Line,
    y: u32,
    pitch: usize,
) -> Result<(), Fault> {
    for (index, character) in row.text.chars().enumerate() {
        let x = block_of(index, pitch);
        let in_line = (x.is_multiple_of(2), y.is_multiple_of(2));
        match (in_line, character, LineDirection::of(character)) {
            (_, ' ' | '\u{a0}', _) | ((true, true), 'o' | '.', _) | ((true, true), _, Some(_)) => {}
            ((true, false), '.', _) | ((true, false), _, Some(LineDirection::Down)) => {
                blocks.set_wall(x, y, true);
            }
            // The middle decides, as `+- -+` is a door and `+ . +` is not.
            ((false, true), '.', _) | ((false, true), _, Some(LineDirection::Across)) => {
                if (index % pitch).abs_diff(pitch - index % pitch) <= 1 {
                    blocks.set_wall(x, y, true);
                }
            }
            ((false, _) | (_, false), 'S' | 'G' | 'E' | '*' | '·' | '•', _) => {
                ends.see(Token::from(character), (x, y), || Some(row.place(index)))?;
            }
            ((false, false), _, None) if is_annotation(character) => {
                ends.see(Token::from(character), (x, y), || Some(row.place(index)))?;
            }
            _ => return Err(Fault::stray(row.place(index), character, expected(in_line))),
        }
    }
    Ok(())
}

/// What programs write into cells: ends, distances, and dots or arrows along a route.
pub fn is_annotation(character: char) -> bool {
    character.is_ascii_alphanumeric() || "@$*.·•<>^←↑→↓".contains(character)
}

fn expected(in_line_with_posts: (bool, bool)) -> &'static str {
    match in_line_with_posts {
        (true, true) => "a post (+ o ┼)",
        (true, false) => "a wall (| │ .) or a space",
        (false, true) => "a wall (- ─ .) or a space",
        (false, false) => "the inside of a cell (space, S, G)",
    }
}

/// The characters from one post to the next, across and down.
fn pitches(drawing: &TextDrawing) -> Result<(usize, usize), Fault> {
    let top = drawing.rows().next().map_or("", |row| row.text);
    let post = ['+', 'o'].into_iter().find(|&post| top.contains(post));
    let (mut across, mut down) = (0, 0);
    for (y, row) in drawing.rows().enumerate() {
        for (x, character) in row.text.chars().enumerate() {
            let stroke = LineDirection::of(character);
            let (fixes_column, fixes_row) = match post {
                // An `o` may also mark a route through the cells.
                Some(post) => {
                    (character == post && row.text.starts_with(post)).then_some((true, true))
                }
                None => stroke
                    .map(|stroke| (stroke != LineDirection::Across, stroke != LineDirection::Down)),
            }
            .unwrap_or_default();
            across = if fixes_column { gcd(across, x) } else { across };
            down = if fixes_row { gcd(down, y) } else { down };
            if across == 1 || down == 1 {
                let cause = format!("`{character}` is out of line with the posts before it");
                return Err(Fault::at(row.place(x), cause));
            }
        }
    }
    if across == 0 || down == 0 {
        let start = drawing.rows().next().map(|row| row.start);
        let cause = "there is no whole cell, with a post at each of its corners";
        return Err(start.map_or_else(|| Fault::invalid(cause), |start| Fault::at(start, cause)));
    }
    if post.is_none() {
        // Lines run on through their posts, so a sparse maze does not show them all.
        let is_hidden = across > 7 || across + 1 == drawing.width;
        let usual = [4, 3, 2].into_iter().find(|&usual| across.is_multiple_of(usual));
        across = usual.filter(|_| is_hidden).unwrap_or(across);
        down = if down.is_multiple_of(2) { 2 } else { down };
    }
    Ok((across, down))
}
