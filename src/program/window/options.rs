//! What a window is opened with.

use std::path::PathBuf;

use crate::{
    app::Startup,
    document::Document,
    program::{desktop::WallpaperArgs, inputs::Inputs},
    scene::Size,
    stage::Stage,
};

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
    /// The file that the window opens on, with the document that it held.
    pub opened: Option<(PathBuf, Box<Document>)>,
    /// Makes the first maze again, if it is a wallpaper for whichever monitor the window opens on.
    pub for_monitor: Option<Box<dyn FnOnce(Size) -> Option<Stage>>>,
    pub startup: Startup,
}
