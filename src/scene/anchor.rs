//! Pins what a camera shows to the ground.

use super::{Camera, Size, polygon::Bounds, projection::Projection};
use crate::{board::Board, theme::Framing, world::Anchor};

impl Anchor {
    /// What the camera shows; for a fitted board, the board itself.
    pub fn new(framing: Framing, board: &Board, camera: &Camera, size: Size) -> Self {
        let layout = board.full_layout();
        let projection = Projection::new(*camera, layout.extent());
        let seen = match framing {
            Framing::Fit => Bounds::around(layout.hull().iter().map(|&p| projection.pixel(p))),
            _ => size.area().into(),
        };
        let [top_left, top_right, _, bottom_left] = seen.corners();
        let corners = [top_left, top_right, bottom_left].map(|corner| projection.ground(corner));
        Self::at(framing, size.is_wide(), corners)
    }
}
