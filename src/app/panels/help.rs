//! The help, which is read off the command tables.

use crate::app::{
    command::{Command, CommandRow, ModeName, SECTIONS, Table},
    hud::PanelLine,
};

const ABOUT: &str = concat!(
    "Version ",
    env!("CARGO_PKG_VERSION"),
    ", under the MIT licence. The lettering is DejaVu Sans. A saved picture carries its maze: \
     open it, or drop it on this window, to go on where you left off."
);

const EDITING: &[(&str, &str)] = &[
    ("Click or drag", "Mark, or use another tool"),
    ("Right click or drag", "Toggle a wall; take a cube"),
];
const WATCHING: &[(&str, &str)] = &[("Drag", "Pan")];
const PLAYING: &[(&str, &str)] = &[("Click", "Walk there")];
/// Held keys are no commands, so no table has them.
const RUNNING: [(&str, &str); 2] =
    [("W  A  S  D, arrows", "Run"), ("Q  E  Z  C", "Run diagonally")];
const LOOKING: [(&str, &str); 2] =
    [("Wheel", "Zoom about the pointer"), ("Middle or Shift+drag", "Pan")];

pub(super) fn lines(mode: ModeName, table: Table) -> Vec<PanelLine> {
    let section = |(heading, rows): (&str, &[CommandRow])| {
        let topics = rows.chunk_by(|_, next| next.joined).filter_map(|rows| topic(rows, table));
        [PanelLine::Heading(heading.to_owned())].into_iter().chain(topics).collect::<Vec<_>>()
    };
    let gestures = match mode {
        ModeName::Edit => EDITING,
        ModeName::Watch => WATCHING,
        ModeName::Play => PLAYING,
    };
    let keys = |&(keys, meaning): &(&str, &str)| PanelLine::Keys(keys.into(), meaning.into());
    let gestures = gestures.iter().chain(&LOOKING).map(keys);
    let mode_name = table.row(Command::Mode(mode)).map_or("", |row| row.name);
    let [maze, view, window] = SECTIONS.map(section);

    let mut left = vec![PanelLine::Heading("Mouse".to_owned())];
    let mut own = section((mode_name, table.0));
    own.splice(1..1, RUNNING.iter().filter(|_| mode == ModeName::Play).map(keys));
    left.extend(gestures.chain(own));
    left.push(PanelLine::Keys("Arrows, Enter, Esc".into(), "Work the open panel".into()));
    vec![PanelLine::Columns(vec![left, maze, view, window]), PanelLine::Note(ABOUT.to_owned())]
}

/// One line for a command, or for a few that belong together. It is left out if it has no key.
fn topic(rows: &[CommandRow], table: Table) -> Option<PanelLine> {
    let first = rows.first()?;
    let keys: Vec<String> = match rows {
        [only] => table.keys(only.command).collect(),
        _ => rows.iter().filter_map(|row| table.key(row.command)).collect(),
    };
    let keys = match keys.as_slice() {
        [] => return None,
        // A modifier that all of them have is written once.
        [_, _, ..] if keys.iter().all(|key| key.starts_with("Shift+")) => {
            format!("Shift+{}", keys.join(" ").replace("Shift+", ""))
        }
        _ if keys.iter().all(|key| key.chars().count() == 1) => keys.join("  "),
        _ => keys.join(", "),
    };
    Some(PanelLine::Keys(keys, first.topic.unwrap_or(first.name).to_owned()))
}
