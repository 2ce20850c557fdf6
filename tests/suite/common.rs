//! What the tests of several layers need.

use isomaze::{document::Stage, raster::Renderer, scene::Size};

pub fn size(width: u32, height: u32) -> Size {
    Size::new(width, height).unwrap()
}

/// The stage's picture, with no HUD.
pub fn pixels(stage: &Stage) -> Vec<u32> {
    Renderer::new(stage.supersample()).pixels(&stage.scene().frame(stage.size().area()))
}
