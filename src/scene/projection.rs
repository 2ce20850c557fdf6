//! From the ground to the picture, and back.

use std::f64::consts::SQRT_2;

use super::{
    Camera, Lens, Pixel, Rotation, Size,
    polygon::{Bounds, PixelPolygon, Slope},
};
use crate::board::{Ground, Region, Tile};

/// A camera aimed at one board. Heights are in block sizes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Projection {
    pub camera: Camera,
    /// The board's greatest x and y: a turned square board starts at (0, 0) again.
    far: Ground,
}

/// A unit direction on the ground, in the viewer's terms.
#[derive(Clone, Copy, Debug)]
pub(super) struct Heading {
    pub right: f64,
    pub near: f64,
}

impl Heading {
    /// A quarter turn toward the inside of a tile, for a heading along its outline.
    pub fn inward(self) -> Self {
        Self { right: -self.near, near: self.right }
    }

    pub fn dot(self, other: Self) -> f64 {
        self.right * other.right + self.near * other.near
    }
}

impl Projection {
    pub fn new(camera: Camera, [_, far]: [Ground; 2]) -> Self {
        Self { camera, far }
    }

    /// Where a point of the ground lands.
    pub fn pixel(&self, Ground { x, y }: Ground) -> Pixel {
        let Camera { origin, block_size, perspective, rotation, .. } = self.camera;
        let (x, y) = match rotation {
            Rotation::None => (x, y),
            Rotation::Quarter => (self.far.y - y, x),
            Rotation::Half => (self.far.x - x, self.far.y - y),
            Rotation::ThreeQuarters => (y, self.far.x - x),
        };
        // The origin is the near corner of the first block, which is the ground's (1, 1).
        let depth = x + y - 2.0;
        Pixel::new(origin.x + block_size * (x - y), origin.y + block_size * perspective * depth)
    }

    /// Where a tile lands.
    pub fn footprint(&self, tile: &Tile) -> PixelPolygon {
        self.polygon(&tile.outline)
    }

    pub fn polygon(&self, corners: &[Ground]) -> PixelPolygon {
        corners.iter().map(|&corner| self.pixel(corner)).collect()
    }

    /// The point of the ground that lands on `pixel`.
    pub fn ground(&self, pixel: Pixel) -> Ground {
        let Camera { origin, block_size, perspective, rotation, .. } = self.camera;
        let difference = (pixel.x - origin.x) / block_size;
        let sum = (pixel.y - origin.y) / (block_size * perspective) + 2.0;
        let (x, y) = ((sum + difference) / 2.0, (sum - difference) / 2.0);
        match rotation {
            Rotation::None => Ground::new(x, y),
            Rotation::Quarter => Ground::new(y, self.far.y - x),
            Rotation::Half => Ground::new(self.far.x - x, self.far.y - y),
            Rotation::ThreeQuarters => Ground::new(self.far.x - y, x),
        }
    }

    /// The ground that lands within `bounds`.
    pub fn region(&self, bounds: Bounds) -> Region {
        let [a, b] = [bounds.min, bounds.max].map(|corner| self.ground(corner));
        let ordered = |a: f64, b: f64| [a.min(b), a.max(b)];
        Region { across: ordered(a.x - a.y, b.x - b.y), along: ordered(a.x + a.y, b.x + b.y) }
    }

    /// The camera with another lens, and the same ground at the centre of the picture.
    pub fn kept_about(&self, lens: Lens, size: Size) -> Camera {
        let center = size.at([0.5, 0.5]);
        let camera = lens.camera(Pixel::default(), self.camera.block_size);
        let landed = Self { camera, ..*self }.pixel(self.ground(center));
        camera.panned(center.x - landed.x, center.y - landed.y)
    }

    /// A height in pixels.
    pub fn rise(&self, height: f64) -> f64 {
        height * self.camera.block_size
    }

    pub fn raised(&self, pixel: Pixel, height: f64) -> Pixel {
        Pixel::new(pixel.x, pixel.y - self.rise(height))
    }

    /// `from`, moved `distance` block lengths over the ground.
    pub fn moved(&self, from: Pixel, heading: Heading, distance: f64) -> Pixel {
        let length = distance * SQRT_2 * self.camera.block_size;
        let dy = heading.near * length * self.camera.perspective;
        Pixel::new(from.x + heading.right * length, from.y + dy)
    }

    /// A slope that is 1 along an edge of a footprint, and 0 at `distance` inside it.
    pub fn fading_from(&self, (from, to): (Pixel, Pixel), distance: f64) -> Slope {
        let end = self.moved(from, self.heading(from, to).inward(), distance);
        Slope::through([(from, 1.0), (to, 1.0), (end, 0.0)])
    }

    /// The direction over the ground from one point to another.
    pub fn heading(&self, from: Pixel, to: Pixel) -> Heading {
        let (right, near) = (to.x - from.x, (to.y - from.y) / self.camera.perspective);
        let length = (right * right + near * near).sqrt().max(f64::MIN_POSITIVE);
        Heading { right: right / length, near: near / length }
    }
}
