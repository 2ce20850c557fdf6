//! Convex polygons in picture space, and the slopes that cut and shade them.

use arrayvec::ArrayVec;

use super::{Area, Face, Light, Paint, Pixel, Size};

/// Convex, and wound clockwise as the picture shows it.
pub(super) type Polygon = ArrayVec<Pixel, { Face::MAX_CORNERS }>;

/// Each edge, from a corner to the next.
pub(super) fn edges(polygon: &[Pixel]) -> impl Iterator<Item = (Pixel, Pixel)> + '_ {
    let next = |i: usize| polygon[if i + 1 == polygon.len() { 0 } else { i + 1 }];
    polygon.iter().enumerate().map(move |(i, &corner)| (corner, next(i)))
}

/// The mean of the corners.
pub(super) fn middle(polygon: &[Pixel]) -> Pixel {
    let (x, y) = polygon.iter().fold((0.0, 0.0), |(x, y), corner| (x + corner.x, y + corner.y));
    Pixel::new(x / polygon.len() as f64, y / polygon.len() as f64)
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

/// A value that changes evenly over the picture.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Slope {
    per_x: f64,
    per_y: f64,
    at_origin: f64,
}

impl Slope {
    /// Takes the given value at each of three points. It is zero everywhere if they are in line.
    pub fn through([(a, at_a), (b, at_b), (c, at_c)]: [(Pixel, f64); 3]) -> Self {
        let (bx, by, cx, cy) = (b.x - a.x, b.y - a.y, c.x - a.x, c.y - a.y);
        let area = bx * cy - by * cx;
        if area.abs() < 1e-9 {
            return Self::default();
        }
        let (to_b, to_c) = ((at_b - at_a) / area, (at_c - at_a) / area);
        let (per_x, per_y) = (to_b * cy - to_c * by, to_c * bx - to_b * cx);
        Self { per_x, per_y, at_origin: at_a - per_x * a.x - per_y * a.y }
    }

    /// Zero along an edge, and 1 at `inside`.
    pub fn from_edge((from, to): (Pixel, Pixel), inside: Pixel) -> Self {
        Self::through([(from, 0.0), (to, 0.0), (inside, 1.0)])
    }

    pub fn at(self, point: Pixel) -> f64 {
        self.per_x * point.x + self.per_y * point.y + self.at_origin
    }

    pub fn minus(self, other: Self) -> Self {
        Self {
            per_x: self.per_x - other.per_x,
            per_y: self.per_y - other.per_y,
            at_origin: self.at_origin - other.at_origin,
        }
    }

    /// This times `factor`, plus `offset`.
    pub fn scaled(self, factor: f64, offset: f64) -> Self {
        Self {
            per_x: self.per_x * factor,
            per_y: self.per_y * factor,
            at_origin: self.at_origin * factor + offset,
        }
    }

    /// The part of a polygon where the value is not negative.
    pub fn clip(self, polygon: &[Pixel]) -> Polygon {
        let mut kept = Polygon::new();
        for (from, to) in edges(polygon) {
            let (at_from, at_to) = (self.at(from), self.at(to));
            // A corner past the limit is dropped, which leaves the polygon convex.
            if at_from >= 0.0 {
                kept.try_push(from).ok();
            }
            if at_from * at_to < 0.0 {
                kept.try_push(from.toward(to, at_from / (at_from - at_to))).ok();
            }
        }
        kept
    }

    /// The first colour where the value is 0 or less, and the second from 1 up, for a face
    /// that lies `near` the given point.
    pub fn paint(self, colors: [Light; 2], near: Pixel) -> Paint {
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
    pub fn around(points: impl IntoIterator<Item = Pixel>) -> Self {
        let nothing = Self { min: [f64::MAX; 2].into(), max: [f64::MIN; 2].into() };
        points.into_iter().fold(nothing, |Self { min, max }, point| Self {
            min: Pixel::new(min.x.min(point.x), min.y.min(point.y)),
            max: Pixel::new(max.x.max(point.x), max.y.max(point.y)),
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

/// The part of a polygon that lies within another.
pub(super) fn intersection(polygon: &Polygon, within: &Polygon) -> Polygon {
    let inside = middle(within);
    edges(within).fold(polygon.clone(), |part, edge| Slope::from_edge(edge, inside).clip(&part))
}
