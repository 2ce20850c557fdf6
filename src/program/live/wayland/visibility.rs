//! Whether a surface is seen, by presentation feedback. Frame callbacks do not tell: Hyprland sends
//! them to a covered surface as to any other, and niri once a second.

use std::time::{Duration, Instant};

/// How long pictures may go unshown before drawing stops.
const GRACE: Duration = Duration::from_secs(1);
/// Hyprland answers with the fate of the frame that was already on its way, so one discarded
/// recheck proves nothing. This many go out one after another, and then there is a pause.
const BURST: u32 = 3;
const PAUSE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub enum Visibility {
    /// No picture has been reported as shown yet, and sway 1.7 without a real screen never reports
    /// one. So silence means nothing, and requests for feedback must not pile up.
    Unknown {
        has_asked: bool,
    },
    Shown,
    /// Nothing has been shown of the pictures since some time.
    InDoubt {
        until: Instant,
    },
    /// With no recheck due, the compositor has yet to answer the last. Most do so only once the
    /// surface is back in sight, and until then there is nothing to do.
    Hidden {
        rechecks: u32,
        due: Option<Instant>,
    },
}

/// A commit with no new picture, to learn whether the surface is in sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recheck {
    /// Attaches the picture again, all damaged. It may be that only the changes lay behind windows,
    /// and then a compositor draws nothing and tells nothing.
    Resend,
    /// Spares the compositor the upload.
    Ask,
}

impl Visibility {
    pub fn is_hidden(self) -> bool {
        matches!(self, Self::Hidden { .. })
    }

    /// Notes a new picture, and tells whether to ask for feedback on it.
    pub fn picture_sent(&mut self, now: Instant) -> bool {
        match self {
            Self::Unknown { has_asked } => return !std::mem::replace(has_asked, true),
            Self::Shown => *self = Self::InDoubt { until: now + GRACE },
            _ => {}
        }
        true
    }

    pub fn discarded(&mut self, was_recheck: bool, now: Instant) {
        match self {
            Self::Unknown { has_asked } => *has_asked = false,
            Self::Hidden { rechecks, due } if was_recheck => {
                *due = Some(if rechecks.is_multiple_of(BURST) { now + PAUSE } else { now })
            }
            _ => {}
        }
    }

    /// For a surface that has no picture to recheck with.
    pub fn start_over(&mut self) {
        if !matches!(self, Self::Unknown { .. }) {
            *self = Self::Shown;
        }
    }

    pub fn next_recheck(self) -> Option<Instant> {
        match self {
            Self::Unknown { .. } | Self::Shown => None,
            Self::InDoubt { until } => Some(until),
            Self::Hidden { due, .. } => due,
        }
    }

    /// The recheck that is due, which must then be sent.
    pub fn take_recheck(&mut self, now: Instant) -> Option<Recheck> {
        self.next_recheck().filter(|&due| due <= now)?;
        let (before, recheck) = match *self {
            Self::Hidden { rechecks, .. } => (rechecks, Recheck::Ask),
            _ => (0, Recheck::Resend),
        };
        *self = Self::Hidden { rechecks: before + 1, due: None };
        Some(recheck)
    }
}

#[cfg(test)]
mod tests;
