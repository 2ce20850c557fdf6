//! The help, which is read off the command tables.

use crate::app::{
    command::{Command, ModeName, Row, SECTIONS, Table},
    hud::Line,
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
const PLAYING: &[(&str, &str)] = &[("Click", "Walk there")];
const LOOKING: [(&str, &str); 2] =
    [("Wheel", "Zoom about the pointer"), ("Middle or Shift+drag", "Pan")];

pub(super) fn lines(mode: ModeName, table: Table) -> Vec<Line> {
    let section = |(heading, rows): (&str, &[Row])| {
        let topics = rows.chunk_by(|_, next| next.joined).filter_map(|rows| topic(rows, table));
        [Line::Heading(heading.to_owned())].into_iter().chain(topics).collect::<Vec<_>>()
    };
    let gestures = match mode {
        ModeName::Edit => EDITING,
        ModeName::Watch => &[],
        ModeName::Play => PLAYING,
    };
    let gestures = gestures.iter().chain(&LOOKING);
    let gestures = gestures.map(|&(gesture, meaning)| Line::Keys(gesture.into(), meaning.into()));
    let mode_name = table.row(Command::Mode(mode)).map_or("", |row| row.name);
    let [maze, view, window] = SECTIONS.map(section);

    let mut left = vec![Line::Heading("Mouse".to_owned())];
    left.extend(gestures.chain(section((mode_name, table.0))));
    left.push(Line::Keys("Arrows, Enter, Esc".into(), "Work the open panel".into()));
    vec![Line::Columns(vec![left, maze, view, window]), Line::Note(ABOUT.to_owned())]
}

/// One line for a command, or for a few that belong together. It is left out if it has no key.
fn topic(rows: &[Row], table: Table) -> Option<Line> {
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
    Some(Line::Keys(keys, first.topic.unwrap_or(first.name).to_owned()))
}
