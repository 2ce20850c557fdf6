//! The stretches that a motion is made of.

use std::time::Duration;

use crate::{board::BlockId, scene::Scene};

/// One change to a stage, and how to show it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Beat {
    /// How long the old picture should take to become the new.
    pub length: Duration,
    /// The least time for which that should then stand still.
    pub rest: Duration,
    /// Holds the walls that have risen or sunk.
    pub blocks: Vec<BlockId>,
}

/// Whether some of a block shows in the picture.
pub(super) fn is_in_view(scene: &Scene<'_>, block: BlockId) -> bool {
    let (width, height) = (f64::from(scene.size().width()), f64::from(scene.size().height()));
    let mut corners = scene.outline(block).into_iter().flatten();
    corners.any(|at| (0.0..width).contains(&at.x) && (0.0..height).contains(&at.y))
}
