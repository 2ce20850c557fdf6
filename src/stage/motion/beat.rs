//! The stretches that a motion is made of.

use std::time::Duration;

use crate::{board::BlockId, scene::Scene};

/// What happens next, and for how long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    /// Walls travel, as far as [`Living::move_to`](super::Living::move_to) says.
    Move(Duration),
    /// The stage has changed at once, and the old picture should dissolve into the new.
    Fade(Duration),
    /// Nothing happens. A rest may be drawn out without spoiling the motion.
    Rest(Duration),
}

impl Beat {
    /// How long it takes.
    pub fn length(self) -> Duration {
        let (Self::Move(length) | Self::Fade(length) | Self::Rest(length)) = self;
        length
    }

    /// How far along something is, that starts and stops gently, after a share of its time.
    pub fn eased(share: f32) -> f32 {
        share * share * (3.0 - 2.0 * share)
    }
}

/// Whether some of a block shows in the picture.
pub(super) fn is_in_view(scene: &Scene<'_>, block: BlockId) -> bool {
    let (width, height) = (f64::from(scene.size().width()), f64::from(scene.size().height()));
    let mut corners = scene.outline(block).into_iter().flatten();
    corners.any(|at| (0.0..width).contains(&at.x) && (0.0..height).contains(&at.y))
}
