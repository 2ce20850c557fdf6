//! Rectangles of the HUD.

use crate::scene::{Area, Size};

/// A point in logical pixels.
pub(super) type HudPoint = [f32; 2];

/// A rectangle in logical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn around([x, y]: HudPoint, width: f32, height: f32) -> Self {
        Self::new(x - width / 2.0, y - height / 2.0, width, height)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn center(self) -> HudPoint {
        [self.x + self.width / 2.0, self.y + self.height / 2.0]
    }

    pub fn contains(self, [x, y]: HudPoint) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// Larger by `margin` on every side.
    pub fn grown(self, margin: f32) -> Self {
        Self::around(self.center(), self.width + 2.0 * margin, self.height + 2.0 * margin)
    }

    /// The part that lies in both, which may be empty.
    pub fn within(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Self::new(x, y, (right - x).max(0.0), (bottom - y).max(0.0))
    }

    /// Left, top, right and bottom in whole physical pixels.
    pub fn snapped(self, scale: f32) -> [f32; 4] {
        [self.x, self.y, self.right(), self.bottom()].map(|edge| (edge * scale).round())
    }

    /// The physical pixels that it covers in a window.
    pub fn area(self, scale: f32, window: Size) -> Area {
        let [left, top, right, bottom] = self.snapped(scale).map(|edge| edge as u32);
        let (right, bottom) = (right.min(window.width()), bottom.min(window.height()));
        Area { left, top, right, bottom }
    }
}
