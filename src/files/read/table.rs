//! Block text whose blocks stand apart, as a spreadsheet or a printed array has them: `1, 0, 1`.

use super::{
    drawing::Drawing,
    error::{Fault, excerpt},
    input::{Line, head},
    symbol::{EXPECTED, Symbol},
};
use crate::board::Blocks;

const DELIMITERS: [char; 3] = [',', ';', '\t'];
const SEPARATORS: [char; 8] = [',', ';', '\t', ' ', '[', ']', '"', '\''];

/// Whether a line is a row of a table, if perhaps with a slip in it.
pub(super) fn is_row(line: &str) -> bool {
    let start = || fields(head(line)).take(64);
    let blocks = start().filter(|(_, field)| symbol(field).is_some()).count();
    // Spaces alone also part the words of a title, such as `Maze # 1`.
    let slips = if head(line).contains(DELIMITERS) { blocks.saturating_sub(1) } else { blocks / 4 };
    blocks >= 2 && start().count() - blocks <= slips
}

pub(super) fn is_table(drawing: &Drawing) -> bool {
    let mut rows =
        drawing.filled_rows().map(|row| row.text).filter(|row| has_fields(row)).peekable();
    let Some(&first) = rows.peek().filter(|first| is_row(first)) else { return false };
    // With only spaces between them, it takes every row to tell blocks from walls with gaps.
    let width = fields(first).count();
    let is_whole =
        |row| fields(row).try_fold(0, |n, (_, f)| symbol(f).map(|_| n + 1)) == Some(width);
    first.contains(DELIMITERS)
        || (drawing.contains('.') || drawing.contains('0')) && rows.all(is_whole)
}

pub(super) fn read(drawing: &Drawing) -> Result<Blocks, Fault> {
    let rows = drawing.rows().filter(|row| has_fields(row.text));
    let width = rows.clone().next().map_or(0, |row| fields(row.text).count());
    let mut blocks = Blocks::new(width, rows.clone().count())?;
    for (row, y) in rows.zip(0..) {
        read_row(&mut blocks, row, y)?;
    }
    Ok(blocks)
}

fn read_row(blocks: &mut Blocks, row: Line, y: u32) -> Result<(), Fault> {
    let filled = row.text.trim_end_matches(DELIMITERS);
    if let Some(gap) = [",,", ";;", "\t\t"].iter().find_map(|gap| filled.find(gap)) {
        let place = row.at(&row.text[gap + 1..]).start;
        return Err(Fault::at(place, "this field is empty: write 0 for floor"));
    }
    let (mut rest, mut count) = (row, 0);
    for (offset, field) in fields(row.text) {
        rest = rest.at(&row.text[offset..]);
        let cause = || format!("found {} where {EXPECTED} should be", excerpt(field));
        let symbol = symbol(field).ok_or_else(|| Fault::at(rest.start, cause()))?;
        symbol.draw(blocks, (count, y), rest.start)?;
        count += 1;
    }
    if count != blocks.width() {
        let cause = format!("this row has {count} blocks and the first has {}", blocks.width());
        return Err(Fault::at(row.start, cause));
    }
    Ok(())
}

/// Each field with its offset in bytes.
fn fields(row: &str) -> impl Iterator<Item = (usize, &str)> {
    let parts = row.split(SEPARATORS);
    let placed = parts
        .scan(0, |offset, part| Some((std::mem::replace(offset, *offset + part.len() + 1), part)));
    placed.filter(|(_, field)| !field.is_empty())
}

fn has_fields(row: &str) -> bool {
    row.contains(|c| !SEPARATORS.contains(&c))
}

/// One character of block text, or 0 or 1 as a number with a point or an exponent.
fn symbol(field: &str) -> Option<Symbol> {
    match (field.parse::<char>(), field.get(1..2)) {
        (Ok(character), _) => Symbol::of(character),
        (_, Some("." | "e" | "E")) => match field.parse::<f64>() {
            Ok(0.0) => Some(Symbol::Floor),
            Ok(1.0) => Some(Symbol::Wall),
            _ => None,
        },
        _ => None,
    }
}
