//! The state of the keyboard, the pointer and the clock.

use std::time::Duration;

use super::event::{Keystroke, Modifiers, MouseButton};
use crate::scene::Pixel;

#[derive(Default)]
pub(super) struct Input {
    pub modifiers: Modifiers,
    /// The keys whose press the mode has seen.
    pub keys: Vec<Keystroke>,
    pub pointer: Option<Pixel>,
    /// Whether the pointer has left the window, which a drag outlasts.
    pub outside: bool,
    pub drag: Option<(MouseButton, Drag)>,
    pub hidden: bool,
    /// The shell's time at the last event, and how much of that the window was out of sight.
    clock: Duration,
    away: Duration,
}

/// Who has the pointer until its button comes up.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Drag {
    Hud,
    Pan,
    Turn,
    Mode,
}

impl Input {
    /// Whether a button or a key is down, so that more of a gesture may follow.
    pub fn is_held(&self) -> bool {
        self.drag.is_some() || !self.keys.is_empty()
    }

    /// The app's time stands still while the window is hidden, so nothing runs on unseen.
    pub fn time_in_sight(&mut self, now: Duration) -> Duration {
        let passed = now.saturating_sub(self.clock);
        self.clock += passed;
        if self.hidden {
            self.away += passed;
        }
        self.clock - self.away
    }

    pub fn time_on_clock(&self, in_sight: Duration) -> Option<Duration> {
        (!self.hidden).then(|| in_sight.saturating_add(self.away))
    }
}
