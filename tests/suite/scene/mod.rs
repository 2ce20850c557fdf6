//! Cameras, picking and themes.

mod framing;
mod picking;
mod themes;

use isomaze::{
    document::{Options, Stage},
    maze::Seed,
    raster::Renderer,
    scene::{Size, Theme},
};

fn options(theme: &str, width: u32, height: u32) -> Options {
    let mut options = Options::default();
    options.seed = Some(Seed(9));
    options.theme = Some(Theme::named(theme).unwrap());
    options.size = Some(Size::new(width, height).unwrap());
    options
}

fn pixels(stage: &Stage) -> Vec<u32> {
    Renderer::default().pixels(&stage.scene().frame(stage.size().area()))
}

/// The greatest difference between two pixels in any channel.
fn difference(a: u32, b: u32) -> u8 {
    a.to_be_bytes().into_iter().zip(b.to_be_bytes()).map(|(a, b)| a.abs_diff(b)).max().unwrap()
}

/// A theme with nothing but a magenta background, for finding where that shows.
fn on_magenta() -> Theme {
    let text = "[backdrop]\ncolor = 'magenta'\n[picture]\nfade = 0\ncalm = 0\ndither = false";
    Theme::from_toml(text).unwrap()
}

/// Whether any of a pixel is background in [`on_magenta`], whose walls are blue-grey.
fn shows_magenta(pixel: u32) -> bool {
    let [_, red, green, _] = pixel.to_be_bytes();
    red > green.saturating_add(12)
}
