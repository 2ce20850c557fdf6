//! A stage in motion.

use super::{Beat, Changes, Motion, MotionError, recital::Recital, shift::Shift};
use crate::{document::Moment, stage::Stage};

/// A stage that never stops changing.
pub struct Living {
    stage: Stage,
    act: Act,
}

enum Act {
    Shift(Shift),
    Recital(Box<Recital>),
}

impl Living {
    /// A stage that shows a search keeps to that solver.
    pub fn new(mut stage: Stage, motion: Motion) -> Result<Self, MotionError> {
        let solver = match stage.moment() {
            Moment::Solving(search) => Some(search.solver()),
            _ => None,
        };
        // The finished maze suits every stage.
        _ = stage.show(Moment::Finished);
        let act = match motion {
            Motion::Shift => Act::Shift(Shift::new(&mut stage)?),
            Motion::Carve => Act::Recital(Recital::of_carvings(&mut stage)?.into()),
            Motion::Solve => Act::Recital(Recital::of_searches(&mut stage, solver).into()),
        };
        Ok(Self { stage, act })
    }

    /// What it shows now.
    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// Begins the next beat. A move must first have been taken to its end.
    pub fn next_beat(&mut self) -> (Beat, Changes) {
        match &mut self.act {
            Act::Shift(shift) => shift.next_beat(&mut self.stage),
            Act::Recital(recital) => recital.next_beat(&mut self.stage),
        }
    }

    /// Shows the walls after a share of the time of a move, which only ever grows.
    pub fn move_to(&mut self, share: f32) -> Changes {
        match &mut self.act {
            Act::Shift(shift) => shift.move_to(share, &mut self.stage),
            Act::Recital(recital) => recital.move_to(share, &mut self.stage),
        }
    }
}
