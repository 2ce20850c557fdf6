//! The values that options would need to make a stage again.

use std::fmt::Display;

use crate::{
    board::Figure,
    document::{Moment, Solver},
    maze::Wrap,
    scene::{Camera, Lens},
    stage::Stage,
    theme::{Framing, Theme},
};

/// The value, unless it is the one that the option would have anyway.
pub fn unless<T: PartialEq>(value: T, usual: T) -> Option<T> {
    (value != usual).then_some(value)
}

pub fn pair([x, y]: [f64; 2]) -> String {
    format!("{x},{y}")
}

/// An outline from a file is left out.
pub fn outline(stage: &Stage) -> Option<Figure> {
    let outline = stage.recipe()?.outline.as_ref()?;
    Figure::ALL.iter().copied().find(|figure| figure.mask() == *outline)
}

pub fn toggles(stage: &Stage) -> Vec<String> {
    stage.edits().toggles.iter().map(|&block| stage.board().block_name(block)).collect()
}

pub fn marks(stage: &Stage) -> Vec<String> {
    let board = stage.board();
    board.marks().map(|(block, mark)| with_color(board.block_name(block), mark)).collect()
}

pub fn cubes(stage: &Stage) -> Vec<String> {
    let board = stage.board();
    let place = |block, level| format!("{}@{level}", board.block_name(block));
    board.cubes().map(|(block, level, cube)| with_color(place(block, level), cube)).collect()
}

fn with_color<T: Default + PartialEq + Display>(place: String, color: T) -> String {
    if color == T::default() { place } else { format!("{place}:{color}") }
}

/// Any framing but the fitted one chooses ends of its own.
pub fn start(stage: &Stage) -> Option<String> {
    let is_needed = framing(stage) != Framing::Fit || stage.edits().start.is_some();
    is_needed.then(|| stage.board().block_name(stage.board().start()))
}

pub fn goal(stage: &Stage) -> Option<String> {
    let is_needed = framing(stage) != Framing::Fit || !stage.edits().goals.is_empty();
    is_needed.then(|| stage.board().block_name(stage.board().goal()))
}

pub fn solver(stage: &Stage) -> Option<Solver> {
    match stage.moment() {
        Moment::Solving(solving) => Some(solving.solver()),
        _ => None,
    }
}

/// No option makes a run.
pub fn step(stage: &Stage) -> Option<u64> {
    match stage.moment() {
        Moment::Carving(carving) => Some(carving.step()),
        Moment::Solving(solving) => Some(solving.step()),
        _ => None,
    }
}

pub fn framing(stage: &Stage) -> Framing {
    let repeats = stage.recipe().is_some_and(|recipe| recipe.wrap == Some(Wrap::Tile));
    if repeats { Framing::Tile } else { stage.framing() }
}

/// The camera, unless the framing alone puts it there.
pub fn moved_camera(stage: &Stage) -> Option<Camera> {
    (!stage.is_framed() || stage.framing() == Framing::Tile).then(|| stage.camera())
}

/// A theme that is not built in is left out.
pub fn theme(stage: &Stage) -> Option<String> {
    Some(built_in_theme(stage)?.name().to_owned())
}

/// The theme that the other options are measured against.
pub fn plain_theme(stage: &Stage) -> Theme {
    built_in_theme(stage).unwrap_or_default()
}

pub fn of_theme<T: PartialEq>(stage: &Stage, value: fn(&Theme) -> Option<T>) -> Option<T> {
    unless(value(stage.theme()), value(&plain_theme(stage)))?
}

pub fn of_lens(stage: &Stage, value: fn(Lens) -> f64) -> Option<f64> {
    unless(value(stage.camera().lens()), value(plain_theme(stage).lens()))
}

/// The built-in theme that the stage has, but for its composition.
fn built_in_theme(stage: &Stage) -> Option<Theme> {
    let theme = stage.theme();
    let mut wishes = theme.composition();
    wishes.wall_width = Some(theme.wall_width());
    wishes.zoom = unless(theme.zoom(), 1.0);
    (wishes.time, wishes.land) = (theme.time(), theme.landform());
    let is_like = |plain: &Theme| plain.composed(&wishes).as_ref() == Ok(theme);
    Theme::named(theme.name()).ok().filter(is_like)
}
