//! A screen: where it lies, and its true pixels.

use winit::monitor::MonitorHandle;

use crate::scene::Size;

/// A screen, the way up that it is being used.
#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    /// What the desktop calls it, such as `DP-1`.
    pub name: String,
    pub bounds: DeskRect,
    pub size: Size,
}

/// A rectangle in the units that the desktop arranges its screens in. On a scaled screen one such
/// unit may be several pixels. y runs down.
#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
pub struct DeskRect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Screen {
    /// A monitor as the window knows it.
    pub fn of_monitor(monitor: &MonitorHandle) -> Option<Self> {
        let (position, size) = (monitor.position(), monitor.size());
        Self::of_pixels(monitor.name().unwrap_or_default(), position.into(), size.into())
    }

    /// On a desktop that is laid out in the screens' own pixels.
    pub fn of_pixels(name: String, [x, y]: [i32; 2], [width, height]: [u32; 2]) -> Option<Self> {
        let size = Size::new(width, height).ok()?;
        Some(Self { name, bounds: DeskRect::of_pixels(x, y, size), size })
    }

    /// `pixels` may be those of the panel before it was turned: `bounds` tells which way up it is.
    pub fn new(name: String, bounds: DeskRect, pixels: [u32; 2]) -> Option<Self> {
        let [width, height] = pixels;
        let is_turned = (width > height) != (bounds.width > bounds.height);
        let size = if is_turned { Size::new(height, width) } else { Size::new(width, height) };
        (bounds.width >= 1.0 && bounds.height >= 1.0).then_some(Self {
            name,
            bounds,
            size: size.ok()?,
        })
    }

    /// Whether it is a laptop's own, by the kernel's names for such connectors.
    pub fn is_built_in(&self) -> bool {
        ["eDP", "LVDS", "DSI"].iter().any(|kind| self.name.starts_with(kind))
    }

    /// Pixels to a unit of its bounds.
    pub fn density(&self) -> f64 {
        f64::from(self.size.width()) / self.bounds.width
    }
}

impl DeskRect {
    pub fn of_pixels(x: i32, y: i32, size: Size) -> Self {
        Self { x: x.into(), y: y.into(), width: size.width().into(), height: size.height().into() }
    }

    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let right = (self.x + self.width).max(other.x + other.width);
        let bottom = (self.y + self.height).max(other.y + other.height);
        Self { x, y, width: right - x, height: bottom - y }
    }
}

#[cfg(all(unix, not(target_os = "macos")))]
impl DeskRect {
    pub fn contains(self, [x, y]: [f64; 2]) -> bool {
        (self.x..self.x + self.width).contains(&x) && (self.y..self.y + self.height).contains(&y)
    }

    /// How much of `other` it lies over, from 0 to 1.
    pub fn share_of(self, other: Self) -> f64 {
        let across = (self.x + self.width).min(other.x + other.width) - self.x.max(other.x);
        let down = (self.y + self.height).min(other.y + other.height) - self.y.max(other.y);
        across.max(0.0) * down.max(0.0) / (other.width * other.height)
    }
}
