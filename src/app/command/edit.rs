//! The edit mode's commands.

use crate::board::Mark;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    Tool(Tool),
    Color(Mark),
    ShowRoute,
    Move(Heading),
    /// Uses the chosen tool, or with `true` the wall tool, at the cursor until its key comes up.
    Use(bool),
}

/// What the left button does.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Tool {
    #[default]
    Mark,
    Wall,
    Start,
    Goal,
    Pan,
}

/// An arrow key. Each runs along the board, an eighth of a turn clockwise from where it points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Heading {
    Up,
    Right,
    Down,
    Left,
}
