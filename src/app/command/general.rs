//! The commands that work in every mode.

use super::{edit, mode_name::ModeName, play, recipe::RecipeChange, watch};
use crate::{app::effect::Answer, scene::Framing};

/// Something that the user can ask for, by a key or on the HUD.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    Mode(ModeName),
    NewMaze,
    /// A new maze that the user did not ask for. A run of them is one step to undo.
    NextMaze,
    Set(RecipeChange),
    /// The theme at this place in the list.
    Theme(usize),
    /// The theme this far along the list.
    StepTheme(isize),
    Undo,
    Redo,
    Save,
    SaveAs,
    Open,
    SetWallpaper,
    Answer(Answer),
    /// Opens a panel, or closes it if it is open.
    Panel(PanelName),
    /// Takes away a message, or gives up what is being made or saved.
    Dismiss,
    CancelSaves,
    ToggleHud,
    Fullscreen,
    Quit,
    View(ViewCommand),
    Edit(edit::Action),
    Watch(watch::Action),
    Play(play::Action),
}

/// A change of view. The numbers count steps, either way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ViewCommand {
    Zoom(i8),
    Pan(i8, i8),
    Frame(Framing),
    Turn(i8),
    Perspective(i8),
    WallHeight(i8),
    Level(i8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PanelName {
    Maze,
    Look,
    Help,
    Menu,
}

impl PanelName {
    /// Whether a click beside it closes it. The settings stay, so that they can be tried out.
    pub fn closes_on_click(self) -> bool {
        matches!(self, Self::Help | Self::Menu)
    }
}
