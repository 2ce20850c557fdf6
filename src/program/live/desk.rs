//! What the shell needs of a display server.

use std::time::Instant;

use super::show::Show;
use crate::program::failure::Failure;

pub trait Desk {
    /// When it must next look for changes that no event tells of.
    fn next_patrol(&self) -> Option<Instant>;

    /// Deals with what has happened, and gives the show its screens. False once there is nothing
    /// left to draw on.
    fn attend(&mut self, show: &mut Show) -> Result<bool, Failure>;

    /// Whether some screen is in sight and can take a frame.
    fn is_ready(&self) -> bool;

    /// Sends each such screen what is new.
    fn present(&mut self, show: &mut Show) -> Result<(), Failure>;

    /// Whether the server has gone, as it does at logout.
    fn has_left(&self) -> bool;
}
