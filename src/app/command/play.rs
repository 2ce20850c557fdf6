//! The play mode's commands.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    /// Go along the ground at this angle, in degrees from its x axis.
    Go(f64),
    Stairs,
    Hint,
    Pause,
    Restart,
    Info,
    /// Closes the panel that tells of a win or of a sealed goal.
    Dismiss,
}
