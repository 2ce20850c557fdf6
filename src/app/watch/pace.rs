//! How many steps are due, by the clock and whatever the frame rate.

use std::{fmt, time::Duration};

/// At its own speed a playback takes no longer than this, in seconds.
const SUITABLE_SECONDS: u64 = 20;
const NANOS_PER_SECOND: u128 = 1_000_000_000;

/// A notch on the scale of 1, 2, 5, 10, 20 … steps a second.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Speed(u8);

impl Speed {
    /// Five steps a second.
    const UNHURRIED: u8 = 2;
    /// Half a million steps a second, or some thousands a frame.
    const FASTEST: u8 = 17;

    /// The slowest at which `length` steps do not drag on.
    pub fn suiting(length: u64) -> Self {
        let suits = |&notch: &u8| Self(notch).steps_per_second() * SUITABLE_SECONDS >= length;
        Self((Self::UNHURRIED..Self::FASTEST).find(suits).unwrap_or(Self::FASTEST))
    }

    /// This many notches faster, unless the scale ends first.
    pub fn shifted(self, notches: i8) -> Option<Self> {
        self.0.checked_add_signed(notches).filter(|&notch| notch <= Self::FASTEST).map(Self)
    }

    fn steps_per_second(self) -> u64 {
        [1, 2, 5][usize::from(self.0 % 3)] * 10_u64.pow((self.0 / 3).into())
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.steps_per_second() {
            steps @ ..1000 => write!(f, "{steps}/s"),
            steps => write!(f, "{}k/s", steps / 1000),
        }
    }
}

/// A steady run of steps. All is counted from where it began, so no rounding builds up.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    pub speed: Speed,
    pub first_step: u64,
    pub since: Duration,
}

impl Pace {
    pub fn step_at(self, now: Duration) -> u64 {
        let rate = u128::from(self.speed.steps_per_second());
        self.first_step + ((now - self.since).as_nanos() * rate / NANOS_PER_SECOND) as u64
    }

    pub fn time_of(self, step: u64) -> Duration {
        let nanos = u128::from(step - self.first_step) * NANOS_PER_SECOND;
        self.since
            + Duration::from_nanos(nanos.div_ceil(self.speed.steps_per_second().into()) as u64)
    }
}
