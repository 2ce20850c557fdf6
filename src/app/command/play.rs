//! The play mode's commands.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PlayCommand {
    /// Go along the ground at this angle, in degrees from its x axis.
    Go(f64),
    Stairs,
    Hint,
    Pause,
    Restart,
    Info,
    /// Each changes a rule, and begins the run again.
    Night,
    Gems,
    Today,
    NextRound,
    /// Closes the panel that tells of a win or of a sealed goal.
    Dismiss,
}

/// What makes a run harder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rules {
    /// The runner's lamp is the only light.
    pub night: bool,
    /// The flag counts only once every gem has been gathered.
    pub gems: bool,
}
