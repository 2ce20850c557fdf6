//! The scenes that are measured.

use isomaze::{
    maze::{Seed, Shape},
    scene::Size,
    stage::{Options, Stage},
    theme::Theme,
};

use crate::Result;

pub const WIDTH: usize = Size::UHD.width() as usize;
pub const PIXELS: usize = WIDTH * Size::UHD.height() as usize;

/// A maze with seed 1 that fills 4K in `dusk`, unless `change` says otherwise.
pub fn stage(change: impl FnOnce(&mut Options)) -> Result<Stage> {
    let mut options = Options::default();
    (options.seed, options.size) = (Some(Seed(1)), Some(Size::UHD));
    options.theme = Some(Theme::named("dusk")?);
    change(&mut options);
    Ok(options.generate()?)
}

pub fn default() -> Result<Stage> {
    stage(|_| {})
}

pub fn polar() -> Result<Stage> {
    stage(|options| options.shape = Some(Shape::Polar))
}

/// Flat cubes to every edge.
pub fn classic(block_size: f64) -> Result<Stage> {
    let theme = Theme::named("classic")?;
    stage(|options| (options.theme, options.block_size) = (Some(theme), Some(block_size)))
}
