//! Polygons and rectangles in picture space.

use super::{Area, Paint, Pixel, Size};
pub(super) use crate::world::polygon::{Slope, edges, middle};
use crate::{
    theme::LinearColor,
    world::polygon::{self, Point},
};

/// Convex, and wound clockwise as the picture shows it.
pub(super) type PixelPolygon = polygon::Polygon<Pixel>;

impl Point for Pixel {
    fn at(xy: [f64; 2]) -> Self {
        xy.into()
    }

    fn xy(self) -> [f64; 2] {
        self.into()
    }
}

/// The least and greatest y at which the polygon meets the vertical line through `x`.
pub(super) fn span_at(polygon: &[Pixel], x: f64) -> Option<[f64; 2]> {
    edges(polygon)
        .filter(|(from, to)| (from.x <= x) != (to.x <= x))
        .map(|(from, to)| {
            // From the left in both of the tiles that share the edge, so that they agree.
            let (left, right) = if from.x < to.x { (from, to) } else { (to, from) };
            [left.toward(right, (x - left.x) / (right.x - left.x)).y; 2]
        })
        .reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])
}

/// Outlines run clockwise, so the edges on the near side run to the left.
pub(super) fn faces_viewer((from, to): (Pixel, Pixel)) -> bool {
    to.x < from.x
}

impl Slope {
    /// The first colour where the value is 0 or less, and the second from 1 up, for a face
    /// that lies `near` the given point.
    pub(crate) fn paint(self, colors: [LinearColor; 2], near: Pixel) -> Paint {
        /// Beyond these lengths in pixels, a gradient's ends cannot be told apart or placed.
        const LENGTHS: std::ops::Range<f64> = 0.02..1e6;
        let steepness = self.per_x * self.per_x + self.per_y * self.per_y;
        let value = self.at(near);
        if colors[0] == colors[1] || !LENGTHS.contains(&steepness.sqrt().recip()) {
            return Paint::Flat(colors[0].mix(colors[1], value.clamp(0.0, 1.0) as f32));
        }
        let line = [0.0, 1.0].map(|end| {
            let distance = (end - value) / steepness;
            [(near.x + self.per_x * distance) as f32, (near.y + self.per_y * distance) as f32]
        });
        Paint::Gradient { line, colors }
    }
}

/// A rectangle in picture space.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    pub min: Pixel,
    pub max: Pixel,
}

impl Bounds {
    /// The least rectangle that holds the points. With none, it meets nothing.
    #[inline]
    pub fn around(points: impl IntoIterator<Item = Pixel>) -> Self {
        let nothing = Self { min: [f64::MAX; 2].into(), max: [f64::MIN; 2].into() };
        // Plain comparisons, which are faster than `f64::min`.
        let least = |known: f64, new: f64| if new < known { new } else { known };
        let most = |known: f64, new: f64| if new > known { new } else { known };
        points.into_iter().fold(nothing, |Self { min, max }, point| Self {
            min: Pixel::new(least(min.x, point.x), least(min.y, point.y)),
            max: Pixel::new(most(max.x, point.x), most(max.y, point.y)),
        })
    }

    pub fn grown(self, sideways: f64, up: f64, down: f64) -> Self {
        Self {
            min: Pixel::new(self.min.x - sideways, self.min.y - up),
            max: Pixel::new(self.max.x + sideways, self.max.y + down),
        }
    }

    pub fn meets(self, other: Self) -> bool {
        (self.min.x <= other.max.x && other.min.x <= self.max.x)
            && (self.min.y <= other.max.y && other.min.y <= self.max.y)
    }

    pub fn width(self) -> f64 {
        self.max.x - self.min.x
    }

    pub fn height(self) -> f64 {
        self.max.y - self.min.y
    }

    pub fn center(self) -> Pixel {
        self.min.toward(self.max, 0.5)
    }

    pub fn corners(self) -> [Pixel; 4] {
        let Self { min, max } = self;
        [min, Pixel::new(max.x, min.y), max, Pixel::new(min.x, max.y)]
    }

    /// The pixels of a picture that it touches.
    pub fn area(self, size: Size) -> Area {
        // The casts saturate, so what lies above or left of the picture becomes 0.
        let column = |x: f64| (x as u32).min(size.width());
        let row = |y: f64| (y as u32).min(size.height());
        let (right, bottom) = (column(self.max.x + 1.0), row(self.max.y + 1.0));
        Area { left: column(self.min.x), top: row(self.min.y), right, bottom }
    }
}

impl From<Area> for Bounds {
    fn from(area: Area) -> Self {
        let min = Pixel::new(area.left.into(), area.top.into());
        Self { min, max: Pixel::new(area.right.into(), area.bottom.into()) }
    }
}
