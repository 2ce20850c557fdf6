//! The connection to the display, or why there is none.

use winit::event_loop::EventLoop;

use crate::app::Event;

/// Why there is no window.
#[derive(Debug, thiserror::Error)]
#[error("cannot open a window, as {0}; `isomaze render -o maze.png` draws a maze without one")]
pub struct WindowError(pub String);

pub fn connect() -> Result<EventLoop<Event>, WindowError> {
    #[cfg(all(unix, not(target_os = "macos")))]
    require_keyboard_library()?;
    EventLoop::with_user_event().build().map_err(|error| {
        // winit's words begin with a place in its source.
        let error = error.to_string();
        let cause = error.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
        let cause = cause.map_or(&*error, |(_, cause)| cause).trim_end_matches('.');
        let remedy = match cause.contains("librar") {
            true => ": on Debian, install libx11-xcb1 libxcursor1 libxi6 libwayland-client0",
            false => "",
        };
        WindowError(format!("the display cannot be reached ({cause}{remedy})"))
    })
}

/// For want of this one, winit panics.
#[cfg(all(unix, not(target_os = "macos")))]
fn require_keyboard_library() -> Result<(), WindowError> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    let (file, package) = match () {
        () if !is_wayland && !is_set("DISPLAY") => {
            let reason = "there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set)";
            return Err(WindowError(reason.to_owned()));
        }
        () if xkbcommon_dl::xkbcommon_option().is_none() => ("libxkbcommon.so.0", "libxkbcommon0"),
        () if !is_wayland && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() => {
            ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0")
        }
        () => return Ok(()),
    };
    Err(WindowError(format!("this system lacks {file} (on Debian, install {package})")))
}
