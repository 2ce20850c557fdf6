//! A picture of any size, a few rows at a time.

use crate::{
    scene::{Area, Size},
    stage::{Drawing, Stage},
};

/// About as many pixels as a strip holds.
const STRIP_PIXELS: u32 = 1 << 19;

pub(super) struct Strips<'a> {
    stage: &'a Stage,
    drawing: Drawing,
}

impl<'a> Strips<'a> {
    pub fn new(stage: &'a Stage) -> Self {
        Self { stage, drawing: Drawing::new(stage) }
    }

    /// Row by row, with pixels as in [`Stage::pixels`].
    pub fn draw(&self, area: Area) -> Vec<u32> {
        self.drawing.pixels(self.stage, area)
    }
}

/// The strip whose first row is `top`.
pub(super) fn starting_at(size: Size, top: u32) -> Area {
    let rows = (STRIP_PIXELS / size.width()).next_multiple_of(64);
    Area { top, bottom: (top + rows).min(size.height()), ..size.area() }
}

/// The area of each strip, from the top.
pub(super) fn areas(size: Size) -> Vec<Area> {
    let tops = (0..size.height()).step_by(starting_at(size, 0).height() as usize);
    tops.map(|top| starting_at(size, top)).collect()
}

/// The red, green, blue and alpha of a pixel.
pub(super) fn rgba(pixel: u32) -> [u8; 4] {
    let [clearness, red, green, blue] = pixel.to_be_bytes();
    [red, green, blue, !clearness]
}

/// The red, green and blue of a pixel.
pub(super) fn rgb(pixel: u32) -> [u8; 3] {
    let [_, red, green, blue] = pixel.to_be_bytes();
    [red, green, blue]
}
