//! What is going on in a picture.

use serde::{Deserialize, Serialize};

use super::{DocumentError, Run, Stage};

/// The moment that a picture shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Moment {
    /// The maze is carved and nothing moves.
    #[default]
    Finished,
    /// A runner is on its way through the maze, or has arrived.
    Playing(Run),
}

impl Moment {
    /// Whether it is [`Self::Finished`].
    pub fn is_finished(&self) -> bool {
        matches!(self, Self::Finished)
    }

    /// Draws it on a stage that has a bare overlay and no stand-in.
    pub(super) fn show(&self, stage: &mut Stage) -> Result<(), DocumentError> {
        match self {
            Self::Finished => Ok(()),
            Self::Playing(run) => run.show(stage),
        }
    }
}
