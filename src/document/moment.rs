//! What is going on in a picture.

use serde::{Deserialize, Serialize};

use super::{CarvingMoment, DocumentError, Run, SolvingMoment, Stage};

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

    /// Draws it on a stage that has a bare overlay and no stand-in.
    pub(super) fn show(&self, stage: &mut Stage) -> Result<(), DocumentError> {
        match self {
            Self::Finished => Ok(()),
            Self::Carving(carving) => carving.show(stage),
            Self::Solving(solving) => {
                solving.show(stage);
                Ok(())
            }
            Self::Playing(run) => run.show(stage),
        }
    }
}
