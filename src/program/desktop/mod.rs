//! Setting the desktop background: find the screens, draw for them, keep the pictures, and tell
//! the desktop.

mod archive;
mod args;
mod backdrop;
mod bundle;
mod call;
mod day;
mod error;
mod job;
mod panorama;
mod screen;
mod screens;
mod session;
mod setters;

pub use args::WallpaperArgs;
pub use job::{set_from_window, wallpaper};
pub use screen::Screen;
pub use screens::monitor_size;
pub use setters::UserCommand;
#[cfg(windows)]
pub use setters::turn_slides;
#[cfg(all(unix, not(target_os = "macos")))]
pub use {
    panorama::{Panorama, Spanning},
    screen::DeskRect,
    screens::{wayland::screen as wayland_screen, x11::on as x11_screens},
    session::{is_wayland, variable},
};
