//! Carvings or searches, one after another.

use std::time::Duration;

use super::{Beat, Changes, MotionError, beat::is_in_view};
use crate::{
    document::{Moment, Solver},
    maze::{Progress, Seed},
    stage::{Playback, Stage},
};

/// A whole carving or search has about this many strides, so a large one takes larger strides.
const STRIDES: u64 = 2000;
const GLOW: Duration = Duration::from_millis(500);
const TRAVEL: Duration = Duration::from_millis(900);
const CHANGE_OF_SCENE: Duration = Duration::from_secs(2);
/// How long the finished maze shows its route.
const REST: Duration = Duration::from_secs(30);

pub(super) struct Recital {
    playback: Playback,
    /// Those to take in turn, the one at work first. None for carvings.
    solvers: Vec<Solver>,
    phase: Phase,
    /// How much of the move has been shown.
    travelled: f32,
}

#[derive(Clone, Copy)]
enum Phase {
    Striding,
    Pausing,
    Resting,
}

impl Recital {
    pub fn of_carvings(stage: &mut Stage) -> Result<Self, MotionError> {
        let playback = Playback::finite_carving(stage).ok_or(MotionError::NoCarving)?;
        Ok(Self::starting(playback, Vec::new(), stage))
    }

    /// By one solver, or by each in turn.
    pub fn of_searches(stage: &mut Stage, solver: Option<Solver>) -> Self {
        let solvers = solver.map_or(Solver::ALL.to_vec(), |solver| vec![solver]);
        Self::starting(Playback::solving(stage, solvers[0]), solvers, stage)
    }

    fn starting(mut playback: Playback, solvers: Vec<Solver>, stage: &mut Stage) -> Self {
        playback.draw(stage, 1.0);
        Self { playback, solvers, phase: Phase::Striding, travelled: 0.0 }
    }

    pub fn next_beat(&mut self, stage: &mut Stage) -> (Beat, Changes) {
        let nothing = Changes::Blocks(Vec::new());
        match self.phase {
            Phase::Striding if self.playback.is_moving() => {
                self.travelled = 0.0;
                (Beat::Move(TRAVEL), nothing)
            }
            Phase::Striding if self.playback.is_over() => {
                self.phase = Phase::Resting;
                (Beat::Rest(REST), nothing)
            }
            Phase::Striding => {
                self.phase = Phase::Pausing;
                (Beat::Rest(Duration::ZERO), nothing)
            }
            Phase::Pausing => {
                self.phase = Phase::Striding;
                let changes = self.stride(stage);
                (Beat::Fade(if self.playback.is_over() { CHANGE_OF_SCENE } else { GLOW }), changes)
            }
            Phase::Resting => {
                self.begin_next(stage);
                (Beat::Fade(CHANGE_OF_SCENE), Changes::Everything)
            }
        }
    }

    pub fn move_to(&mut self, share: f32, stage: &mut Stage) -> Changes {
        let further = share - std::mem::replace(&mut self.travelled, share);
        self.playback.draw(stage, if share < 1.0 { further } else { 1.0 })
    }

    /// Goes on until something changes in view. Much of a filling maze lies outside the picture.
    fn stride(&mut self, stage: &mut Stage) -> Changes {
        let mut changed = Vec::new();
        loop {
            let stride = self.playback.length().div_ceil(STRIDES);
            self.playback.seek(self.playback.step() + stride);
            let Changes::Blocks(blocks) = self.playback.draw(stage, 0.0) else {
                return Changes::Everything;
            };
            let scene = stage.scene();
            let is_seen = blocks.iter().any(|&block| is_in_view(&scene, block));
            changed.extend(blocks);
            if is_seen || self.playback.is_over() {
                return Changes::Blocks(changed);
            }
            self.playback.draw(stage, 1.0);
        }
    }

    /// A maze that was edited or read as blocks is the user's own, and stays.
    fn begin_next(&mut self, stage: &mut Stage) {
        _ = stage.show(Moment::Finished);
        let edits = stage.edits();
        let is_plain = edits.marks.is_empty() && edits.toggles.is_empty() && edits.cubes.is_empty();
        if let Some(mut recipe) = stage.recipe().filter(|_| is_plain).cloned() {
            recipe.seed = Seed(recipe.seed.0.wrapping_add(1));
            if let Ok(next) = stage.remade_with(recipe.into(), Progress::NONE) {
                *stage = next;
            }
        }
        let mut solvers = std::mem::take(&mut self.solvers);
        let carving = solvers.is_empty().then(|| Playback::finite_carving(stage)).flatten();
        let playback = carving.unwrap_or_else(|| {
            let turn = solvers.len().min(1);
            solvers.rotate_left(turn);
            Playback::solving(stage, solvers.first().copied().unwrap_or_default())
        });
        *self = Self::starting(playback, solvers, stage);
    }
}
