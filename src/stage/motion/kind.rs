//! The ways in which a maze can move.

use crate::maze::named_choices;

/// How a maze moves, on the desktop or in a loop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Motion {
    /// Walls sink and others rise, so that a perfect maze stays perfect.
    #[default]
    Shift,
    /// One maze after another is carved.
    Carve,
    /// One maze after another is searched.
    Solve,
    /// The light follows the time of day.
    Daylight,
    /// The place itself moves, and its walls stay.
    Life,
}

named_choices!(Motion, "motion", { Life => "life", Shift => "shift", Carve => "carve", Solve => "solve", Daylight => "daylight" });

/// The maze cannot move in that way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(unnameable_types, reason = "only its conversions are public")]
pub enum MotionError {
    /// It has no wall between two cells.
    #[error("this maze has no walls between cells that could shift")]
    NoWalls,
    /// It was not carved.
    #[error("a maze that is blank or was read as blocks has no carving")]
    NoCarving,
    /// It is drawn, and not lit.
    #[error(
        "life and the time of day show only in a lit theme, such as clay, with few enough blocks to light"
    )]
    Unlit,
}
