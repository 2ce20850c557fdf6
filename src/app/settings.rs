//! How the window starts.

use super::ModeName;
use crate::{maze::Seed, scene::Size};

/// What the app starts with, besides its stage.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// The first mode, unless the stage shows a moment of another.
    pub mode: ModeName,
    /// Whether the toolbars and the status line show.
    pub hud: bool,
    /// How the stage's camera carries over to the window.
    pub placement: Placement,
    /// The size of saved pictures. Without it they have the monitor's.
    pub picture_size: Option<Size>,
    /// Whether the maze is seen being carved first.
    pub intro: bool,
    /// The seeds of new mazes are drawn from this one.
    pub seed: Seed,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            mode: ModeName::default(),
            hud: true,
            placement: Placement::default(),
            picture_size: None,
            intro: false,
            seed: Seed::default(),
        }
    }
}

/// How a stage's camera carries over to a window of any size, until the user moves it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Placement {
    /// The window is framed as the stage was, and a fitted maze keeps clear of the HUD.
    #[default]
    Framed,
    /// The stage's picture covers the window, and saving at its size gives it back.
    Picture,
    /// The camera counts logical pixels from the window's top left corner.
    Logical,
}
