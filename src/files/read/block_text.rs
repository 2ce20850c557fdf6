//! Block text: a character for each wall and each piece of floor.

use super::{
    drawing::{Drawing, is_words},
    error::Fault,
    input::{Line, head},
    symbol::{EXPECTED, Symbol},
    table,
};
use crate::board::Blocks;

pub(super) fn is_caption(line: &str) -> bool {
    is_words(line, |c| Symbol::of(c).is_some()) && !table::is_row(line)
}

/// Whether a line gives two sides, such as `10 11`, which could pass for walls and floor.
fn is_size(line: &str) -> bool {
    let is_side = |side: &str| !side.starts_with('0') && side.parse::<u8>().is_ok_and(|n| n > 1);
    line.split_once([' ', ',', 'x']).is_some_and(|(a, b)| is_side(a.trim()) && is_side(b.trim()))
}

pub(super) fn read(text: &str) -> Result<Blocks, Fault> {
    // Among walls of ones and floor of spaces, `11 11` is a border with a gap and not a size.
    let is_ones_and_spaces = !head(text).contains(['#', 'X', '█', '@', '0', '.']);
    let drawing =
        Drawing::find(text, |line| is_caption(line) || is_size(line) && !is_ones_and_spaces)?;
    if table::is_table(&drawing) { table::read(&drawing) } else { read_characters(&drawing) }
}

fn read_characters(drawing: &Drawing) -> Result<Blocks, Fault> {
    let repeats = if is_doubled(drawing) { 2 } else { 1 };
    let width = drawing.width.div_ceil(repeats);
    // Where floor has a character of its own, a blank line is no row of floor.
    let keeps_blank_rows =
        !has_drawn_floor(drawing) || drawing.rows().any(|r| r.text.contains(' '));
    let rows = drawing.rows().filter(|row| keeps_blank_rows || !row.text.is_empty());
    let height = if keeps_blank_rows { drawing.height } else { rows.clone().count() };

    let mut blocks = Blocks::new(width, height).map_err(|error| {
        // Any large file of words is too wide and long, which is not what is wrong with it.
        let mut start = rows.clone().take(4).flat_map(|row| symbols(row).take(256));
        start.find_map(Result::err).unwrap_or(error.into())
    })?;
    for (row, y) in rows.zip(0..) {
        for (symbol, index) in symbols(row).zip(0..) {
            symbol?.draw(&mut blocks, ((index / repeats) as u32, y), row.place(index))?;
        }
    }
    Ok(blocks)
}

fn symbols(row: Line<'_>) -> impl Iterator<Item = Result<Symbol, Fault>> {
    row.text.chars().enumerate().map(move |(index, character)| {
        Symbol::of(character).ok_or_else(|| Fault::stray(row.place(index), character, EXPECTED))
    })
}

fn has_drawn_floor(drawing: &Drawing) -> bool {
    drawing.contains('.') || drawing.contains('0')
}

/// Whether every block is written twice, to look square in a terminal.
fn is_doubled(drawing: &Drawing) -> bool {
    let (mut walls, mut has_single_mark) = (0, false);
    for row in drawing.rows() {
        let mut symbols = row.text.chars().map(Symbol::of);
        while let Some(first) = symbols.next() {
            match (first, symbols.next().unwrap_or(Some(Symbol::Floor))) {
                (Some(Symbol::Wall), Some(Symbol::Wall)) => walls += 1,
                (Some(Symbol::Wall) | None, _) | (_, Some(Symbol::Wall) | None) => return false,
                (first, second) if first == second => {}
                (Some(Symbol::Floor), _) | (_, Some(Symbol::Floor)) => has_single_mark = true,
                _ => return false,
            }
        }
    }
    // `S ` may be a doubled start, but it takes more than a few pairs to rule out chance.
    walls >= if has_single_mark { 8 } else { 1 }
}
