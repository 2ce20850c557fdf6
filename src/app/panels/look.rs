//! The panel of themes and of the camera's settings.

use std::ops::RangeInclusive;

use crate::{
    app::{
        command::{Command, ViewCommand},
        hud::{Button, Line, Stepper},
        themes::Themes,
    },
    scene::{Camera, Framing},
    stage::Stage,
};

pub(super) fn lines(stage: &Stage, themes: &Themes) -> Vec<Line> {
    let current = themes.current(stage);
    let choices = themes.all.iter().enumerate().map(|(index, theme)| {
        let button = Button::new(Command::Theme(index)).named(theme.name());
        button.swatch(theme.wall_color()).selected(index == current)
    });
    let Camera { perspective, wall_height, rotation, .. } = stage.camera();
    let within =
        |value: f64, range: RangeInclusive<f64>| [value > *range.start(), value < *range.end()];
    let level = stage.level().map_or("All".to_owned(), |level| (level + 1).to_string());
    let framing = |framing| Line::Entry(Button::new(Command::View(ViewCommand::Frame(framing))));
    vec![
        Line::Heading("Theme".to_owned()),
        Line::Choices(choices.collect(), 2),
        Line::Note(themes.all[current].about().to_owned()),
        Line::Heading("Camera".to_owned()),
        stepper(
            "Perspective",
            format!("{perspective:.2}"),
            ViewCommand::Perspective,
            within(perspective, Camera::PERSPECTIVES),
        ),
        stepper(
            "Wall height",
            format!("{wall_height:.2}"),
            ViewCommand::WallHeight,
            within(wall_height, Camera::WALL_HEIGHTS),
        ),
        stepper("Turn", format!("{rotation}°"), ViewCommand::Turn, [true; 2]),
        stepper("Level in focus", level, ViewCommand::Level, [stage.board().levels() > 1; 2]),
        framing(Framing::Fit),
        framing(Framing::Fill),
    ]
}

fn stepper(
    name: &'static str,
    value: String,
    step: fn(i8) -> ViewCommand,
    [has_less, has_more]: [bool; 2],
) -> Line {
    let (less, more) = (Command::View(step(-1)), Command::View(step(1)));
    Line::Stepper(Stepper {
        name,
        value,
        less: has_less.then_some(less),
        more: has_more.then_some(more),
    })
}
