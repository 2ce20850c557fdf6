//! A stage in motion.

use std::time::Duration;

use super::{Beat, Motion, MotionError, playback_loop::PlaybackLoop, shift::Shift};
use crate::{document::Moment, stage::Stage, theme::TimeOfDay};

/// The sun goes half a degree in this time, which is too little to see.
const SUN_REST: Duration = Duration::from_secs(120);
const SUN_FADE: Duration = Duration::from_secs(4);

/// Life stands still while it is relit, so that comes less often.
const SUN_REST_IN_LIFE: Duration = Duration::from_secs(300);

/// A stage that never stops changing.
pub struct Living {
    stage: Stage,
    act: Act,
}

enum Act {
    Shift(Shift),
    Playback(Box<PlaybackLoop>),
    Daylight,
    /// With whether the light follows the clock too.
    Life(bool),
}

impl Living {
    /// A stage that shows a search keeps to that solver, and life whose hour is `now` keeps to the clock.
    pub fn new(mut stage: Stage, motion: Motion, now: TimeOfDay) -> Result<Self, MotionError> {
        let solver = match stage.moment() {
            Moment::Solving(search) => Some(search.solver()),
            _ => None,
        };
        // The finished maze suits every stage.
        _ = stage.show(Moment::Finished);
        if motion != Motion::Life {
            stage.set_life(None);
        }
        let act = match motion {
            Motion::Shift => Act::Shift(Shift::new(&mut stage)?),
            Motion::Carve => Act::Playback(PlaybackLoop::of_carvings(&mut stage)?.into()),
            Motion::Solve => Act::Playback(PlaybackLoop::of_searches(&mut stage, solver).into()),
            Motion::Life if !stage.can_live() => {
                return Err(MotionError::Unlit);
            }
            Motion::Life => {
                stage.set_life(Some(stage.look().life.unwrap_or_default()));
                let is_now = |time: TimeOfDay| (now.minutes() + 1440 - time.minutes()) % 1440 < 2;
                Act::Life(stage.wishes().time.is_some_and(is_now))
            }
            Motion::Daylight if !stage.scene().is_lit() => return Err(MotionError::Unlit),
            Motion::Daylight => {
                stage.set_time(now);
                Act::Daylight
            }
        };
        Ok(Self { stage, act })
    }

    /// What it shows now.
    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// Makes the next change.
    pub fn next_beat(&mut self, now: TimeOfDay) -> Beat {
        match &mut self.act {
            Act::Shift(shift) => shift.next_beat(&mut self.stage),
            Act::Playback(playback) => playback.next_beat(&mut self.stage),
            Act::Life(false) => Beat { length: Duration::MAX, ..Beat::default() },
            Act::Life(true) => {
                self.stage.set_time(now);
                Beat { length: SUN_REST_IN_LIFE, ..Beat::default() }
            }
            Act::Daylight => {
                self.stage.set_time(now);
                Beat { length: SUN_FADE, rest: SUN_REST, blocks: Vec::new() }
            }
        }
    }
}
