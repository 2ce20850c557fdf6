//! One screen's picture, and how what is shown there catches up with it.

use isomaze::{
    raster::Renderer,
    scene::{Area, Size},
    stage::{Stage, motion::Changes},
};

use super::tiles::{Tiles, rows};

pub struct Pane {
    size: Size,
    picture: Vec<u32>,
    /// Where the picture is behind the stage.
    stale: Tiles,
    /// Where the screen is behind the picture.
    unshown: Tiles,
    /// How far the screen has dissolved into the picture. None before it has shown anything.
    dissolved: Option<f32>,
}

impl Pane {
    pub fn new(size: Size) -> Self {
        let picture = vec![0; size.width() as usize * size.height() as usize];
        Self { size, picture, stale: Tiles::all(size), unshown: Tiles::none(size), dissolved: None }
    }

    pub fn is_blank(&self) -> bool {
        self.dissolved.is_none()
    }

    /// `stage` is this screen's part.
    pub fn note(&mut self, changes: &Changes, stage: &Stage) {
        match changes {
            Changes::Everything => self.stale.add(self.size.area()),
            Changes::Blocks(blocks) => {
                let scene = stage.scene();
                blocks.iter().for_each(|&block| self.stale.add(scene.reach(block)));
            }
        }
    }

    /// Whether there is anything to show, `share` of the way through a dissolve.
    pub fn is_behind(&self, share: f32) -> bool {
        !self.stale.is_empty() || (!self.unshown.is_empty() && self.dissolved != Some(share))
    }

    /// Brings what a screen shows `share` of the way from its old picture to the stage's, and
    /// gives the areas that have changed.
    pub fn paint(&mut self, stage: &Stage, share: f32, shown: &mut [u32]) -> Vec<Area> {
        let share = if self.is_blank() { 1.0 } else { share };
        if !self.stale.is_empty() {
            self.redraw(stage, shown);
        }
        let before = self.dissolved.replace(share).filter(|&before| before < share).unwrap_or(0.0);
        let weight = ((share - before) / (1.0 - before) * 256.0).round() as u32;
        let areas = if weight > 0 { self.unshown.areas() } else { Vec::new() };
        for row in areas.iter().flat_map(|&area| rows(area, self.size)) {
            let pairs = shown[row.clone()].iter_mut().zip(&self.picture[row]);
            pairs.for_each(|(old, &new)| *old = mixed(*old, new, weight));
        }
        if share == 1.0 {
            self.unshown.clear();
        }
        areas
    }

    fn redraw(&mut self, stage: &Stage, shown: &[u32]) {
        let (scene, renderer) = (stage.scene(), Renderer::new(stage.supersample()));
        let stride = self.size.width() as usize;
        for area in self.stale.areas() {
            let corner = area.top as usize * stride + area.left as usize;
            renderer.draw(&scene, area, &mut self.picture[corner..], stride);
            self.unshown.add(area);
        }
        self.stale.clear();
        if !self.is_blank() {
            let differs = |row: std::ops::Range<usize>| shown[row.clone()] != self.picture[row];
            self.unshown.retain(|tile| rows(tile, self.size).any(differs));
        }
    }
}

/// `weight` 256ths of the way from one `0x00RRGGBB` to another.
fn mixed(from: u32, to: u32, weight: u32) -> u32 {
    let channels = |mask: u32| {
        let half = 0x0080_8080 & mask;
        (((from & mask) * (256 - weight) + (to & mask) * weight + half) >> 8) & mask
    };
    channels(0x00ff_00ff) | channels(0x0000_ff00)
}
