//! How tall each block stands and what it is made of. Painting and picking both ask here.

use super::{Accent, Scene, Surface, palette::Swatch, polygon::Polygon};
use crate::board::BlockId;

/// Lettering and the current cell stand this many walls high.
const PROUD: f64 = 1.7;

/// What fills a block's footprint, from the ground up.
#[derive(Clone, Copy)]
pub(super) struct Body<'a> {
    /// `None` for bare floor.
    pub height: Option<f64>,
    pub swatch: &'a Swatch,
    /// Whether the swatch says something, and so is painted even in a theme without a floor.
    pub is_special: bool,
}

/// An upright convex solid that stands on or above a tile: a step, a deck or part of a figure.
#[derive(Clone)]
pub(super) struct Prism<'a> {
    pub block: BlockId,
    pub footprint: Polygon,
    /// Its bottom and its top.
    pub heights: [f64; 2],
    pub swatch: &'a Swatch,
    /// What a click on its top lands on.
    pub surface: Surface,
}

impl<'a> Scene<'a> {
    pub(super) fn body(&self, block: BlockId) -> Body<'a> {
        let palette = &self.tones.palette;
        let special = self.special_swatch(block);
        let plain = || match self.board.is_letter(block) && self.board.is_solid(block) {
            true => &palette.letters,
            false => palette.wall(self.tones.color(block)),
        };
        Body {
            height: self.height(block),
            swatch: special.unwrap_or_else(plain),
            is_special: special.is_some(),
        }
    }

    /// The colours of a block that is marked, lit or otherwise singled out.
    pub(super) fn special_swatch(&self, block: BlockId) -> Option<&'a Swatch> {
        let palette = &self.tones.palette;
        match (self.board.mark(block), self.overlay.accent(block)) {
            (_, Some(accent @ Accent::Current)) => Some(palette.accent(accent)),
            (Some(mark), _) => Some(palette.mark(mark)),
            (None, accent) => self
                .overlay
                .along_route(block)
                .map(|along| palette.route(along))
                .or(accent.map(|accent| palette.accent(accent)))
                .or_else(|| self.end_swatch(block)),
        }
    }

    /// How high a block stands; `None` for bare floor. A mark never lowers a block, so a second
    /// click on the same pixel finds it again.
    pub(super) fn height(&self, block: BlockId) -> Option<f64> {
        let walls = if self.overlay.accent(block) == Some(Accent::Current) {
            PROUD
        } else if let Some(rise) = self.overlay.rise(block).filter(|&rise| rise > 0.0) {
            rise.into()
        } else if self.board.is_solid(block) && self.overlay.rise(block).is_none() {
            if self.board.is_letter(block) { PROUD } else { 1.0 }
        } else {
            let route = self.overlay.along_route(block).map_or(0.0, |_| self.spec.route.height.0);
            let walls =
                self.board.mark(block).map_or(route, |_| route.max(self.spec.marks.height.0));
            Some(walls).filter(|&walls| walls > 0.0)?
        };
        let relief =
            self.spec.relief.as_ref().map_or(1.0, |relief| self.tones.height(block, relief));
        Some(walls * relief * self.projection.camera.wall_height)
    }

    /// How high the tallest wall stands.
    pub(super) fn wall_top(&self) -> f64 {
        let relief =
            self.spec.relief.as_ref().map_or(1.0, |relief| relief.near.0.max(relief.far.0));
        relief * self.projection.camera.wall_height
    }

    /// How high the tallest body can stand.
    pub(super) fn body_top(&self) -> f64 {
        self.wall_top() * PROUD.max(self.spec.marks.height.0).max(self.spec.route.height.0)
    }

    /// Whether a block can be walked on.
    pub(super) fn is_open(&self, block: BlockId) -> bool {
        self.overlay.rise(block).map_or(!self.board.is_solid(block), |rise| rise < 0.5)
    }
}
