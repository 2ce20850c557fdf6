//! Pins a composition to the ground.

use serde::{Deserialize, Serialize};

use super::{Camera, Framing, Pixel, Size, polygon::Bounds, projection::Projection};
use crate::board::{Board, Ground};

/// The ground that a picture showed when it was composed. Colours are laid out against it, so
/// panning, zooming and turning never recolour a maze.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Anchor {
    framing: Framing,
    /// Whether the picture was at least as wide as it was tall.
    wide: bool,
    /// The ground at its top left, top right and bottom left corners, in sixteenths of a block.
    /// Whole numbers keep a composition the same at every picture size.
    corners: [[i32; 2]; 3],
}

impl Anchor {
    /// What the camera shows; for a fitted board, the board itself.
    pub fn new(framing: Framing, board: &Board, camera: &Camera, size: Size) -> Self {
        let layout = board.layout(1.0);
        let projection = Projection::new(*camera, layout.extent());
        let seen = match framing {
            Framing::Fit => Bounds::around(layout.hull().iter().map(|&p| projection.pixel(p))),
            _ => size.area().into(),
        };
        let [top_left, top_right, _, bottom_left] = seen.corners();
        let sixteenths = |corner: Pixel| {
            let Ground { x, y } = projection.ground(corner);
            [x, y].map(|blocks| (blocks * 16.0 + 0.01).round() as i32)
        };
        let corners = [top_left, top_right, bottom_left].map(sixteenths);
        Self { framing, wide: size.is_wide(), corners }
    }

    /// How the picture was framed.
    pub fn framing(&self) -> Framing {
        self.framing
    }

    pub(super) fn is_wide(&self) -> bool {
        self.wide
    }

    /// The ground at the given shares of the picture's width and height.
    pub(super) fn ground(&self, [right, down]: [f64; 2]) -> Ground {
        let [origin, across, below] = self.corners.map(|corner| corner.map(f64::from));
        let at = |axis: usize| {
            let from = origin[axis];
            (from + (across[axis] - from) * right + (below[axis] - from) * down) / 16.0
        };
        Ground::new(at(0), at(1))
    }

    /// The picture's width and height as they lie on the ground.
    pub(super) fn axes(&self) -> [[f64; 2]; 2] {
        let origin = self.ground([0.0, 0.0]);
        [[1.0, 0.0], [0.0, 1.0]].map(|shares| {
            let end = self.ground(shares);
            [end.x - origin.x, end.y - origin.y]
        })
    }
}
