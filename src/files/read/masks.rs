//! Masks: the outline of a maze, as text or as a picture.

use std::io::Read;

use super::{
    drawing::{TextDrawing, is_words},
    error::{Fault, blank_blocks},
    input::{self, Content, Limit, PictureFile},
    note::Note,
    picture::{self, Pixels},
};
use crate::board::Mask;

const ACCEPTED: &str = "a mask is text in which . is a cell and X is not, or a picture whose \
    opaque pixels are cells, or else its dark ones";

/// A picture is thinned to this many samples a side, which is as many cells as a square maze has.
const MAX_SAMPLES: usize = 2048;

pub(super) fn read(input: impl Read, notes: &mut Vec<Note>) -> Result<Mask, Fault> {
    let content = input::content(input::bytes(input, Limit::MAZE)?, Limit::MAZE);
    let mask = content.and_then(|content| match content {
        Content::Picture(picture) => {
            let is_left_out = |svg: &str| svg.contains("<text") || svg.contains("<image");
            if matches!(&picture, PictureFile::Svg(svg) if is_left_out(svg)) {
                notes.push(Note::new(
                    "left out its text and bitmaps: save it as a PNG to keep them",
                ));
            }
            from_pixels(&picture::pixels(picture, MAX_SAMPLES as u32)?)
        }
        Content::Binary(bytes) => Err(input::unknown(&bytes)),
        Content::Text(text) => from_text(&text),
    });
    mask.map_err(|fault| fault.accepting(ACCEPTED))
}

fn from_text(text: &str) -> Result<Mask, Fault> {
    let drawing = TextDrawing::find(text, |line| is_words(line, |c| matches!(c, '.' | 'X' | 'x')))?;
    let mut cells = blank_blocks(drawing.width, drawing.filled_rows().count())?;
    for (row, y) in drawing.filled_rows().zip(0..) {
        for (x, character) in row.text.chars().enumerate() {
            match character {
                '.' => cells.set_wall(x as u32, y, true),
                'X' | 'x' | ' ' => {}
                _ => return Err(Fault::stray(row.place(x), character, "`.` or `X`")),
            }
        }
    }
    Mask::from_fn(cells.width(), cells.height(), |x, y| cells.is_wall(x, y)).map_err(Fault::invalid)
}

fn from_pixels(pixels: &Pixels) -> Result<Mask, Fault> {
    // The rounded corners of a screenshot do not make it a cut-out.
    let clear = pixels.samples().filter(|color| !color.is_opaque()).count();
    let is_cut_out = 200 * clear > pixels.samples().count();
    let step = pixels.width.max(pixels.height).div_ceil(MAX_SAMPLES);
    let is_cell = |x: u32, y: u32| {
        let color = pixels.get(x as usize * step, y as usize * step);
        color.is_opaque() && (is_cut_out || color.brightness() < 128)
    };
    let [width, height] = [pixels.width, pixels.height].map(|side| side.div_ceil(step) as u32);
    Mask::from_fn(width, height, is_cell).map_err(Fault::invalid)
}
