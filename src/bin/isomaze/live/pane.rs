//! One screen's picture, and how what is shown there catches up with it.

use isomaze::{
    board::BlockId,
    scene::{Area, Size},
    stage::{Drawing, Stage},
};

use super::{
    pixel::{distance, mixed},
    slide::{self, Strip},
    squares::{SquareSet, rows},
};

pub struct ScreenPicture {
    size: Size,
    drawing: Drawing,
    picture: Vec<u32>,
    /// What the picture shows, once there is one.
    stage: Option<Stage>,
    /// Where the screen is behind the picture.
    dissolves: Vec<Dissolve>,
    strips: Vec<Strip>,
}

/// A tile on its way to the picture.
struct Dissolve {
    tile: Area,
    /// How many levels it had to go. Most light changes by so few that it takes only a few frames.
    levels: u8,
    share: f32,
}

impl ScreenPicture {
    pub fn new(size: Size) -> Self {
        let picture = vec![0; size.width() as usize * size.height() as usize];
        let (drawing, stage, dissolves, strips) = Default::default();
        Self { size, drawing, picture, stage, dissolves, strips }
    }

    pub fn is_blank(&self) -> bool {
        self.stage.is_none()
    }

    /// Draws a stage, for the screen to go to from what it has `shown`. `blocks` may have moved.
    pub fn draw(&mut self, stage: Stage, blocks: &[BlockId], shown: &[u32]) {
        let (mut drawn, stride) = (SquareSet::none(self.size), self.size.width() as usize);
        self.drawing.update(&stage).into_iter().for_each(|area| drawn.add(area));
        for area in drawn.areas() {
            let corner = area.top as usize * stride + area.left as usize;
            self.drawing.fill(&stage, area, &mut self.picture[corner..], stride);
        }
        self.dissolves.drain(..).for_each(|unfinished| drawn.add(unfinished.tile));
        self.strips.drain(..).for_each(|unfinished| drawn.add(unfinished.area()));
        for tile in drawn.each() {
            let apart =
                rows(tile, self.size).map(|row| distance(&shown[row.clone()], &self.picture[row]));
            let levels = if self.is_blank() { u8::MAX } else { apart.max().unwrap_or(0) };
            self.dissolves.extend((levels > 0).then_some(Dissolve { tile, levels, share: 0.0 }));
        }
        if let Some(before) = &self.stage {
            self.strips = slide::strips(blocks, (before, shown), (&stage, &self.picture));
        }
        self.stage = Some(stage);
    }

    /// Brings a screen a share of the way to the picture, and gives the areas that have changed.
    pub fn paint(&mut self, share: f32, shown: &mut [u32]) -> Vec<Area> {
        let (mut changed, is_end) = (SquareSet::none(self.size), share >= 1.0);
        if is_end {
            self.strips.drain(..).for_each(|strip| changed.add(strip.area()));
            self.dissolves.drain(..).for_each(|dissolve| changed.add(dissolve.tile));
            for row in changed.areas().into_iter().flat_map(|area| rows(area, self.size)) {
                shown[row.clone()].copy_from_slice(&self.picture[row]);
            }
        }
        let is_due = |it: &&mut Dissolve| (share - it.share) * f32::from(it.levels) >= 1.0;
        for dissolve in self.dissolves.iter_mut().filter(is_due) {
            let step = (share - dissolve.share) / (1.0 - dissolve.share);
            for row in rows(dissolve.tile, self.size) {
                let pairs = shown[row.clone()].iter_mut().zip(&self.picture[row]);
                pairs.for_each(|(old, &new)| *old = mixed(*old, new, step));
            }
            dissolve.share = share;
            changed.add(dissolve.tile);
        }
        for strip in &self.strips {
            strip.paint(share, shown, self.size.width() as usize);
            changed.add(strip.area());
        }
        changed.areas()
    }
}
