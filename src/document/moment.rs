//! What is going on in a picture.

use serde::{Deserialize, Serialize};

use super::{Run, Solver};
use crate::board::BlockId;

/// The moment that a picture shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Moment {
    /// The maze is carved and nothing moves.
    #[default]
    Finished,
    /// The maze is being carved.
    Carving(CarvingMoment),
    /// Its route is being searched for.
    Solving(SolvingMoment),
    /// A runner is on its way through the maze, or has arrived.
    Playing(Run),
}

impl Moment {
    /// Whether it is [`Self::Finished`].
    pub fn is_finished(&self) -> bool {
        matches!(self, Self::Finished)
    }
}

/// A maze part of the way through its carving.
///
/// ```
/// use isomaze::{document::{CarvingMoment, Moment}, stage::Options};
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
    pub(crate) step: u64,
    /// Whether the carving is over and rests with its route lit.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) route: bool,
    /// Walls on their way up or down, with how far up they are out of 255.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) moving: Vec<(BlockId, u8)>,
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
}

/// A maze part of the way through a search for its route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SolvingMoment {
    solver: Solver,
    pub(crate) step: u64,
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
}
