//! What a window is opened with.

use isomaze::{app::Startup, scene::Size};

use crate::{desktop::WallpaperArgs, inputs::Inputs};

/// In logical pixels.
pub fn default_size() -> Size {
    Size::new(1280, 800).expect("it is within the limits")
}

pub struct WindowOptions {
    /// In logical pixels.
    pub size: Size,
    pub fullscreen: bool,
    /// How the background is set.
    pub wallpaper: WallpaperArgs,
    pub inputs: Inputs,
    pub startup: Startup,
}
