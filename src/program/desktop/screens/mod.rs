//! Finding the connected screens.

#[cfg(all(unix, not(target_os = "macos")))]
pub mod wayland;
#[cfg(all(unix, not(target_os = "macos")))]
pub mod x11;

use winit::monitor::MonitorHandle;

use super::{screen::Screen, session::Desktop, setters};
use crate::scene::Size;

/// A monitor's pixels, the way up that it is being used.
pub fn monitor_size(monitor: &MonitorHandle) -> Option<Size> {
    let screen = Screen::of_monitor(monitor)?;
    #[cfg(all(unix, not(target_os = "macos")))]
    if super::session::variable("WAYLAND_DISPLAY").is_some() {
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
    some(desktop.and_then(setters::screens).unwrap_or_else(from_display_server))
}

fn some(screens: Result<Vec<Screen>, String>) -> Result<Vec<Screen>, String> {
    screens.and_then(|screens| {
        if screens.is_empty() { Err("none is switched on".into()) } else { Ok(screens) }
    })
}

#[cfg(all(unix, not(target_os = "macos")))]
fn from_display_server() -> Result<Vec<Screen>, String> {
    use super::session::variable;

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
