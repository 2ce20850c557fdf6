//! Moving AI `.map` files: four header lines, then a character for each block.

use crate::{
    board::Blocks,
    files::read::{
        drawing::{TextDrawing, without_blank_ends},
        error::{Fault, blank_blocks, excerpt},
        input::{Line, filled_lines},
    },
};

/// The header may follow a title or two.
const HEADER_LINES: usize = 8;

pub fn is_map(text: &str) -> bool {
    let keys = filled_lines(text)
        .take(HEADER_LINES)
        .filter_map(|line| line.text.split_whitespace().next());
    keys.filter(|key| matches!(*key, "type" | "height" | "width" | "map")).count() >= 3
        && header(text, "map").is_some()
}

pub fn read(text: &str) -> Result<Blocks, Fault> {
    let map = header(text, "map").ok_or_else(|| Fault::invalid("the header has no `map` line"))?;
    let side = |key| {
        let missing = || Fault::at(map.start, format!("the header has no `{key}` line"));
        let value = header(text, key).ok_or_else(missing)?;
        let cause = || format!("the {key} must be a whole number, not {}", excerpt(value.text));
        value.text.parse::<usize>().map_err(|_| Fault::at(value.start, cause()))
    };
    let (width, height) = (side("width")?, side("height")?);
    let mut blocks = blank_blocks(width, height)?;

    let header_bytes = text.split_inclusive('\n').take(map.start.line).map(str::len).sum();
    let drawing = TextDrawing::of(text, without_blank_ends(&text[header_bytes..]));
    let (mut rows, mut last) = (drawing.filled_rows(), map);
    for y in 0..height {
        let cause = || format!("the map ends after {y} rows, but its header says {height}");
        last = rows.next().ok_or_else(|| Fault::at(last.start, cause()))?;
        read_row(&mut blocks, last, y as u32)?;
    }
    match rows.next() {
        Some(row) => Err(Fault::at(row.start, format!("the header says there are {height} rows"))),
        None => Ok(blocks),
    }
}

/// What follows `key` on its header line.
fn header<'a>(text: &'a str, key: &str) -> Option<Line<'a>> {
    filled_lines(text).take(HEADER_LINES).find_map(|line| {
        let mut words = line.text.split_whitespace();
        let fits = words.next() == Some(key) && words.take(2).count() == usize::from(key != "map");
        fits.then(|| line.at(&line.text[key.len()..]).trimmed())
    })
}

fn read_row(blocks: &mut Blocks, row: Line, y: u32) -> Result<(), Fault> {
    let (length, width) = (row.text.chars().count(), blocks.width() as usize);
    if length != width {
        let cause = format!("this row has {length} blocks, but the header says {width}");
        return Err(Fault::at(row.place(length.min(width)), cause));
    }
    for (x, character) in row.text.chars().enumerate() {
        match character {
            // Water cannot be entered from land.
            '@' | 'O' | 'T' | 'W' => blocks.set_wall(x as u32, y, true),
            '.' | 'G' | 'S' => {}
            _ => {
                let expected = "ground (. G S) or an obstacle (@ O T W)";
                return Err(Fault::stray(row.place(x), character, expected));
            }
        }
    }
    Ok(())
}
