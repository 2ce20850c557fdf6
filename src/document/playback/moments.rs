//! The moments of a playback that a document can hold.

use serde::{Deserialize, Serialize};

use super::{Playback, Solver};
use crate::{
    board::BlockId,
    document::{DocumentError, Moment, Stage},
};

/// A maze part of the way through its carving.
///
/// ```
/// use isomaze::document::{CarvingMoment, Moment, Options};
///
/// let mut stage = Options::default().generate()?;
/// stage.show(Moment::Carving(CarvingMoment::at(100)))?;
/// assert!(!stage.moment().is_finished());
/// stage.show(Moment::Carving(CarvingMoment::at(u64::MAX)))?;
/// assert!(stage.moment().is_finished());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CarvingMoment {
    pub(super) step: u64,
    /// Whether the carving is over and rests with its route lit.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) route: bool,
    /// Walls on their way up or down, with how far up they are out of 255.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) moving: Vec<(BlockId, u8)>,
}

impl CarvingMoment {
    /// The moment after `step` steps. Past the last one it shows as the finished maze.
    pub const fn at(step: u64) -> Self {
        Self { step, route: false, moving: Vec::new() }
    }

    /// The number of steps taken.
    pub const fn step(&self) -> u64 {
        self.step
    }

    pub(in crate::document) fn show(&self, stage: &mut Stage) -> Result<(), DocumentError> {
        let refusal = |cause: &str| DocumentError::within("moment", cause);
        let mut playback = Playback::carving(stage)
            .ok_or_else(|| refusal("a maze that was read as blocks has no carving"))?;
        if playback.is_endless() && self.step > Playback::MOST_ENDLESS_STEPS {
            return Err(refusal("an endless carving is shown up to step 1000000000"));
        }
        for &(block, _) in &self.moving {
            stage.board().check_block(block).map_err(|cause| refusal(&cause.to_string()))?;
        }
        playback.seek(self.step);
        if playback.is_over() && !self.route {
            return stage.show(Moment::Finished);
        }
        playback.adopt_moving_walls(stage.moment());
        playback.draw(stage, 0.0);
        Ok(())
    }
}

/// A maze part of the way through a search for its route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SolvingMoment {
    solver: Solver,
    pub(super) step: u64,
}

impl SolvingMoment {
    /// The moment after `step` steps of `solver`. Past the last one it shows the way it found.
    pub const fn at(solver: Solver, step: u64) -> Self {
        Self { solver, step }
    }

    /// How the way is searched for.
    pub const fn solver(&self) -> Solver {
        self.solver
    }

    /// The number of steps taken.
    pub const fn step(&self) -> u64 {
        self.step
    }

    pub(in crate::document) fn show(&self, stage: &mut Stage) {
        let mut playback = Playback::solving(stage, self.solver);
        playback.seek(self.step);
        playback.draw(stage, 1.0);
    }
}
