//! The winit and softbuffer shell around the app. It has the clock, the disk and the threads.

mod dialogs;
mod exports;
mod icon;
mod input;
#[cfg(all(unix, not(target_os = "macos")))]
mod libraries;
mod mailbox;
mod recovery;
mod shell;
mod surface;

use std::path::PathBuf;

use isomaze::{
    app::{App, Settings},
    document::Stage,
    maze::Seed,
    scene::Size,
};
use mailbox::Mailbox;
use shell::Shell;
use winit::event_loop::EventLoop;

use crate::desktop::WallpaperArgs;

/// In logical pixels.
pub fn default_size() -> Size {
    Size::new(1280, 800).expect("it is within the limits")
}

pub struct WindowOptions {
    /// In logical pixels.
    pub size: Size,
    pub fullscreen: bool,
    /// Where Ctrl+S saves.
    pub output: Option<PathBuf>,
    /// How the background is set.
    pub wallpaper: WallpaperArgs,
    pub settings: Settings,
}

/// Why there is no window.
#[derive(Debug, thiserror::Error)]
#[error("cannot open a window, as {0}; `isomaze render -o maze.png` draws a maze without one")]
pub struct WindowError(String);

/// Shows the window until it is closed and all that it was saving is written.
pub fn run(stage: Stage, mut options: WindowOptions) -> Result<(), WindowError> {
    #[cfg(all(unix, not(target_os = "macos")))]
    libraries::check().map_err(WindowError)?;
    // winit's own words for this name a file of its source.
    let unreachable = |_| WindowError("the display does not answer".to_owned());
    let event_loop = EventLoop::with_user_event().build().map_err(unreachable)?;
    options.settings.seed = Seed::random();
    let app = App::new(stage, &options.settings);
    let mut shell = Shell::new(app, options, Mailbox::new(event_loop.create_proxy()));
    let ended = event_loop.run_app(&mut shell);
    shell.finish()?;
    ended.map_err(unreachable)
}
