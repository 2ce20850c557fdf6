//! One view of the maze laid over all screens, and the parts that are cut from it.

use super::{
    backdrop::Covers,
    screen::{DeskRect, Screen},
};
use crate::{
    scene::{Pixel, Size},
    stage::Stage,
};

/// How a desktop takes pictures for several screens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spanning {
    /// One picture, which each screen shows.
    Repeated,
    /// One picture, stretched over the rectangle that holds all screens.
    Spanned,
    /// A picture for each screen.
    PerScreen,
}

/// The picture that the stage is framed for.
pub struct Panorama {
    size: Size,
    /// The part of the desktop that it covers.
    bounds: DeskRect,
    parts: Vec<Covers>,
}

impl Panorama {
    pub fn single(size: Size) -> Self {
        Self { size, bounds: DeskRect::of_pixels(0, 0, size), parts: vec![Covers::Each] }
    }

    /// Without screens it is 4K.
    pub fn over(screens: &[Screen], spread: Spanning) -> Self {
        let pixels = |size: &Size| u64::from(size.width()) * u64::from(size.height());
        let largest = screens.iter().map(|screen| screen.size).max_by_key(pixels);
        let repeated = Self::single(largest.unwrap_or(Size::UHD));
        let bounds = screens.iter().map(|screen| screen.bounds).reduce(DeskRect::union);
        let Some(bounds) = bounds.filter(|_| screens.len() > 1) else { return repeated };
        let parts = match spread {
            Spanning::Repeated => return repeated,
            Spanning::Spanned => vec![Covers::AllTogether],
            Spanning::PerScreen => screens.iter().cloned().map(Covers::One).collect(),
        };

        // The sharpest screen decides, as far as the limits on a picture allow.
        let sharpest = screens.iter().map(Screen::density).fold(0.0, f64::max);
        let densities = std::iter::successors(Some(sharpest), |density| Some(density / 2.0));
        let size = densities.take(8).find_map(|density| {
            let side = |length: f64| (length * density).round() as u32;
            Size::new(side(bounds.width), side(bounds.height)).ok()
        });
        size.map_or(repeated, |size| Self { size, bounds, parts })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn parts(&self) -> &[Covers] {
        &self.parts
    }

    /// What one part shows of a stage of the panorama's size.
    pub fn cut(&self, stage: &Stage, part: &Covers) -> Stage {
        let mut stage = stage.clone();
        if let Covers::One(screen) = part {
            stage.crop(self.corners(screen), screen.size);
        }
        stage
    }

    fn corners(&self, screen: &Screen) -> [Pixel; 2] {
        let density = f64::from(self.size.width()) / self.bounds.width;
        let DeskRect { x, y, width, height } = screen.bounds;
        let at = |x: f64, y: f64| {
            Pixel::new((x - self.bounds.x) * density, (y - self.bounds.y) * density)
        };
        [at(x, y), at(x + width, y + height)]
    }
}
