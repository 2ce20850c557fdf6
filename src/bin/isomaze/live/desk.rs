//! What the shell needs of a display server.

use std::time::Duration;

use super::show::Show;
use crate::failure::Failure;

pub trait Desk {
    /// How often it must look for changes that no event tells of.
    const PATROL: Option<Duration>;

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
