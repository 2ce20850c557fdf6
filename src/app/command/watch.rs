//! The watch mode's commands.

use crate::document::Solver;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum WatchCommand {
    Carve,
    Solve(Solver),
    PlayOrPause,
    /// One step on, or back.
    Step(i8),
    /// A stretch of the timeline on, or back.
    Skip(i8),
    /// To this share of the timeline.
    Seek(f64),
    /// One notch faster, or slower.
    Speed(i8),
}
