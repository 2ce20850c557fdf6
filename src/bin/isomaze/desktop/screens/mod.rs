//! The connected screens: where they lie, and their true pixels.

#[cfg(all(unix, not(target_os = "macos")))]
mod wayland;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

use isomaze::scene::Size;
use winit::monitor::MonitorHandle;

use super::setters::Desktop;

/// A screen, the way up that it is being used.
#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    /// What the desktop calls it, such as `DP-1`.
    pub(super) name: String,
    pub(super) bounds: Bounds,
    pub(super) size: Size,
}

/// A rectangle in the units that the desktop arranges its screens in. On a scaled screen one such
/// unit may be several pixels. y runs down.
#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
pub struct Bounds {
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
    fn of_pixels(name: String, [x, y]: [i32; 2], [width, height]: [u32; 2]) -> Option<Self> {
        let size = Size::new(width, height).ok()?;
        Some(Self { name, bounds: Bounds::of_pixels(x, y, size), size })
    }

    /// `pixels` may be those of the panel before it was turned: `bounds` tells which way up it is.
    pub(super) fn new(name: String, bounds: Bounds, pixels: [u32; 2]) -> Option<Self> {
        let [width, height] = pixels;
        let is_turned = (width > height) != (bounds.width > bounds.height);
        let size = if is_turned { Size::new(height, width) } else { Size::new(width, height) };
        (bounds.width >= 1.0 && bounds.height >= 1.0).then_some(Self {
            name,
            bounds,
            size: size.ok()?,
        })
    }

    /// Pixels to a unit of its bounds.
    pub(super) fn density(&self) -> f64 {
        f64::from(self.size.width()) / self.bounds.width
    }
}

impl Bounds {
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

/// A monitor's pixels, the way up that it is being used.
pub fn monitor_size(monitor: &MonitorHandle) -> Option<Size> {
    let screen = Screen::of_monitor(monitor)?;
    #[cfg(all(unix, not(target_os = "macos")))]
    if super::setters::variable("WAYLAND_DISPLAY").is_some() {
        let mut screens = wayland::screens().unwrap_or_default().into_iter();
        return Some(screens.find(|true_one| true_one.name == screen.name).unwrap_or(screen).size);
    }
    Some(screen.size)
}

/// The screens, at least one. It may start the one event loop that a process can have, so a window
/// calls [`ask`].
pub fn find(desktop: Option<Desktop>) -> Result<Vec<Screen>, String> {
    let screens = ask(desktop);
    #[cfg(windows)]
    let screens = screens.or_else(|_| some(through_winit()));
    screens
}

/// The screens, at least one, as the desktop or the display server lists them.
pub fn ask(desktop: Option<Desktop>) -> Result<Vec<Screen>, String> {
    let desktop = desktop.or_else(|| Desktop::detect().ok());
    some(desktop.and_then(Desktop::screens).unwrap_or_else(from_display_server))
}

fn some(screens: Result<Vec<Screen>, String>) -> Result<Vec<Screen>, String> {
    screens.and_then(|screens| {
        if screens.is_empty() { Err("none is switched on".into()) } else { Ok(screens) }
    })
}

#[cfg(all(unix, not(target_os = "macos")))]
fn from_display_server() -> Result<Vec<Screen>, String> {
    use super::setters::variable;

    match (variable("WAYLAND_DISPLAY"), variable("DISPLAY")) {
        (Some(_), _) => wayland::screens().map_err(|error| format!("Wayland: {error}")),
        (None, Some(_)) => x11::screens().map_err(|error| format!("X11: {error}")),
        (None, None) => Err("neither DISPLAY nor WAYLAND_DISPLAY is set".into()),
    }
}

#[cfg(not(all(unix, not(target_os = "macos"))))]
fn from_display_server() -> Result<Vec<Screen>, String> {
    Err("this system has no X11 or Wayland display".into())
}

#[cfg(windows)]
fn through_winit() -> Result<Vec<Screen>, String> {
    use winit::{
        application::ApplicationHandler,
        event::WindowEvent,
        event_loop::{ActiveEventLoop, EventLoop},
        window::WindowId,
    };

    struct Monitors(Vec<Screen>);

    impl ApplicationHandler for Monitors {
        fn resumed(&mut self, events: &ActiveEventLoop) {
            self.0 = events.available_monitors().filter_map(|m| Screen::of_monitor(&m)).collect();
            events.exit();
        }

        fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
    }

    let mut monitors = Monitors(Vec::new());
    let ran = EventLoop::new().and_then(|events| events.run_app(&mut monitors));
    ran.map(|()| monitors.0).map_err(|error| error.to_string())
}
