//! The title, the place and the lines of each panel.

use super::{help, look, maze};
use crate::app::{
    command::{Command, PanelName, Table},
    hud::{Button, Line, Panel, Place},
    state::App,
};

pub(in crate::app) fn panel(name: PanelName, app: &App) -> Panel {
    let stage = &app.cx.stage;
    let (title, place, width, lines) = match name {
        PanelName::Maze => {
            ("Maze", Place::Side, 310.0, maze::lines(stage, &app.maker.recipe(stage)))
        }
        PanelName::Look => ("Look", Place::Side, 310.0, look::lines(stage, &app.themes)),
        PanelName::Menu => ("Menu", Place::Side, 310.0, menu()),
        PanelName::Help => {
            ("isomaze", Place::Center, 760.0, help::lines(app.mode, Table(app.mode().rows())))
        }
    };
    Panel { title: title.to_owned(), place, width, lines, close: Command::Panel(name) }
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
