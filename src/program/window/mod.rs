//! The winit and softbuffer shell around the app.

mod best_runs;
mod clipboard;
#[cfg(windows)]
mod console;
mod dialogs;
mod display;
mod exports;
mod framebuffer;
mod icon;
mod input;
mod options;
mod recovery;
mod services;
mod shell;
#[cfg(all(unix, not(target_os = "macos")))]
mod visibility;

pub use options::{WindowOptions, default_size};
pub use shell::run;
