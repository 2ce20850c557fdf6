//! Learns how much life this computer can draw, so that frames need not come late.

use std::time::Duration;

/// The pixels that a fast core draws in a second.
const FASTEST: f64 = 70e6;
/// The frames that are judged together.
const TRIAL: u32 = 36;

pub struct Thrift {
    /// Pixels a second. It only falls, as each change makes some actor jump.
    pace: f64,
    frames: u32,
    work: Duration,
}

impl Default for Thrift {
    fn default() -> Self {
        Self { pace: FASTEST, frames: 0, work: Duration::ZERO }
    }
}

impl Thrift {
    pub fn pixels_for(&self, time: Duration) -> u32 {
        (self.pace * time.as_secs_f64()) as u32
    }

    pub fn note_work(&mut self, work: Duration) {
        self.work += work;
    }

    pub fn note_frame(&mut self, allowance: Duration) {
        self.frames += 1;
        if self.frames == TRIAL {
            let share = (allowance * TRIAL).div_duration_f64(self.work);
            // However slow, something moves.
            let pace =
                if share < 0.85 { (self.pace * share).max(FASTEST / 4.0) } else { self.pace };
            *self = Self { pace, ..Self::default() };
        }
    }
}
