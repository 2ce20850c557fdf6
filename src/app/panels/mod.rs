//! The window's own panels.

mod help;
mod look;
mod maze;

use super::{
    App,
    command::{Command, Table},
    hud::{Button, Line, Panel, Place},
};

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

    pub(super) fn panel(self, app: &App) -> Panel {
        let stage = &app.cx.stage;
        let (title, place, width, lines) = match self {
            Self::Maze => {
                ("Maze", Place::Side, 310.0, maze::lines(stage, &app.maker.recipe(stage)))
            }
            Self::Look => ("Look", Place::Side, 310.0, look::lines(stage, &app.themes)),
            Self::Menu => ("Menu", Place::Side, 310.0, menu()),
            Self::Help => {
                ("isomaze", Place::Center, 760.0, help::lines(app.mode, Table(app.mode().rows())))
            }
        };
        Panel { title: title.to_owned(), place, width, lines, close: Command::Panel(self) }
    }
}

fn menu() -> Vec<Line> {
    let entries = [
        Command::Open,
        Command::Save,
        Command::SaveAs,
        Command::SetWallpaper,
        Command::Undo,
        Command::Redo,
        Command::Fullscreen,
        Command::ToggleHud,
        Command::Quit,
    ];
    entries.map(|command| Line::Entry(Button::new(command))).into()
}
