//! A raycaster's `.cub`: a texture for each compass point, then the map.

use crate::{
    board::Blocks,
    files::read::{
        drawing::TextDrawing,
        error::{Fault, blank_blocks},
        input::{filled_lines, head},
    },
};

pub fn is_map(text: &str) -> bool {
    let keys = filled_lines(head(text)).filter_map(|line| line.text.split_whitespace().next());
    keys.filter(|key| matches!(*key, "NO" | "SO" | "WE" | "EA")).count() >= 4
}

/// The player's letter says which way they face. What lies outside the outline is solid.
pub fn read(text: &str) -> Result<Blocks, Fault> {
    let drawing = TextDrawing::find(text, |line| !line.starts_with(['1', '0']))?;
    let mut blocks = blank_blocks(drawing.width, drawing.height)?.inverted();
    for (row, y) in drawing.rows().zip(0..) {
        for (character, x) in row.text.chars().zip(0..) {
            match character {
                '1' | ' ' => {}
                'N' | 'S' | 'E' | 'W' => blocks.set_start(x, y),
                _ if character.is_ascii_alphanumeric() => blocks.set_wall(x, y, false),
                _ => return Err(Fault::stray(row.place(x as usize), character, "`1` or `0`")),
            }
        }
    }
    Ok(blocks)
}
