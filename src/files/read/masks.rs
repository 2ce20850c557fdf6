//! Masks: the outline of a maze, as text or as a picture.

use std::io::Read;

use super::{
    drawing::{TextDrawing, is_words},
    error::Fault,
    input::{self, Content, Limit},
    picture::{self, Pixels},
};
use crate::board::{Blocks, Mask};

const ACCEPTED: &str =
    "a mask is text in which . is a cell and X is not, or a picture whose dark pixels are cells";

/// A picture is thinned to this many samples a side, which is as many cells as a square maze has.
const MAX_SAMPLES: usize = 2048;

pub(super) fn read(input: impl Read) -> Result<Mask, Fault> {
    let content = input::content(input::bytes(input, Limit::MAZE)?, Limit::MAZE);
    let mask = content.and_then(|content| match content {
        Content::Picture(encoding, bytes) => from_pixels(&picture::pixels(encoding, &bytes)?),
        Content::Npy(_) => Err(Fault::invalid("this is a NumPy array")),
        Content::Text(text) => from_text(&text),
    });
    mask.map_err(|fault| fault.accepting(ACCEPTED))
}

fn from_text(text: &str) -> Result<Mask, Fault> {
    let drawing = TextDrawing::find(text, |line| is_words(line, |c| matches!(c, '.' | 'X' | 'x')))?;
    let mut cells = Blocks::new(drawing.width, drawing.filled_rows().count())?;
    for (row, y) in drawing.filled_rows().zip(0..) {
        for (x, character) in row.text.chars().enumerate() {
            match character {
                '.' => cells.set_solid(x as u32, y, true),
                'X' | 'x' | ' ' => {}
                _ => return Err(Fault::stray(row.place(x), character, "`.` or `X`")),
            }
        }
    }
    Mask::from_fn(cells.width(), cells.height(), |x, y| cells.is_solid(x, y))
        .map_err(Fault::invalid)
}

fn from_pixels(pixels: &Pixels) -> Result<Mask, Fault> {
    let step = pixels.width.max(pixels.height()).div_ceil(MAX_SAMPLES);
    let (width, height) = (pixels.width.div_ceil(step), pixels.height().div_ceil(step));
    let sample = |x: usize, y: usize| pixels.get(x * step, y * step);
    let mut samples = (0..height).flat_map(|y| (0..width).map(move |x| sample(x, y)));

    // A pale logo on a clear ground has no dark pixel, and its shape lies in its opacity.
    let is_cut_out = samples.clone().any(|color| color.0[3] < 128)
        && samples.all(|color| color.brightness() >= 128);
    let is_cell = |x: u32, y: u32| match sample(x as usize, y as usize) {
        color if is_cut_out => color.0[3] >= 128,
        color => color.brightness() < 128,
    };
    Mask::from_fn(width as u32, height as u32, is_cell).map_err(Fault::invalid)
}
