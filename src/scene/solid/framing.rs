//! Places the camera before a solid.

use super::sight::bounds_about;
use crate::{
    board::Board,
    scene::{Camera, Lens, Pixel, Size, framing::placed},
    theme::{Framing, Theme},
    world::{Mount, Turn},
};

/// The share of a picture's width or height that a solid spans when it is fitted, and when it is
/// the subject of a filling picture.
const FITTED: f64 = 0.86;
const SUBJECT: f64 = 0.78;

impl Camera {
    /// The camera that frames all of a solid, at any yaw, with `level` in focus. Given a
    /// `block_size`, it only places it. None for a board that stays flat.
    pub(crate) fn framing_solid(
        (framing, size): (Framing, Size),
        (board, theme): (&Board, &Theme),
        (lens, turn, level): (Lens, Turn, Option<u8>),
        block_size: Option<f64>,
    ) -> Option<Self> {
        let unit = lens.camera(Pixel::default(), 1.0);
        let mount = Mount::new(board, theme.for_solid().spec(), unit.viewing(turn, level))?;
        let (all, Pixel { x: width, y: height }) =
            (bounds_about(unit.origin, &mount, 1.0), size.corner());
        let (share, focus) = match framing {
            Framing::Fit => (FITTED, theme.composition().focus.unwrap_or([0.5; 2])),
            _ => (SUBJECT, theme.composition().focus_in(size.is_wide())),
        };
        let fitting = share * (width / all.width()).min(height / all.height());
        let plain = lens.camera(unit.origin, block_size.unwrap_or(fitting));
        let seen = bounds_about(plain.origin, &mount, plain.block_size);
        let (center, _) = placed(seen, size.at(focus), size, None);
        let moved = plain.panned(center.x - seen.center().x, center.y - seen.center().y);
        Some(moved.zoomed(if block_size.is_some() { 1.0 } else { theme.zoom() }, center))
    }
}
