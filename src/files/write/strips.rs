//! A picture of any size, a few rows at a time.

use crate::{
    scene::Area,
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

    /// The strip whose first row is `top`.
    pub fn starting_at(&self, top: u32) -> Area {
        let whole = self.stage.size().area();
        let rows = (STRIP_PIXELS / whole.right).next_multiple_of(64);
        Area { top, bottom: (top + rows).min(whole.bottom), ..whole }
    }

    /// The area of each strip, from the top.
    pub fn areas(&self) -> Vec<Area> {
        let tops = (0..self.stage.size().height()).step_by(self.starting_at(0).height() as usize);
        tops.map(|top| self.starting_at(top)).collect()
    }

    /// Row by row, as `0x00RRGGBB`.
    pub fn draw(&self, area: Area) -> Vec<u32> {
        let width = area.width() as usize;
        let mut pixels = vec![0; width * area.height() as usize];
        self.drawing.fill(self.stage, area, &mut pixels, width);
        pixels
    }
}

/// The red, green and blue of a pixel.
pub(super) fn rgb(pixel: u32) -> [u8; 3] {
    let [_, red, green, blue] = pixel.to_be_bytes();
    [red, green, blue]
}
