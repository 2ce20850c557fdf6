//! The play mode: a run from the start to the goal.

use super::command::{Command, Row};
use super::context::Context;
use super::hud::Parts;
use super::mode::Mode;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {}

#[derive(Default)]
pub(super) struct Play;

impl Mode for Play {
    fn rows(&self) -> &'static [Row] {
        &[]
    }

    fn command(&mut self, _command: Command, _cx: &mut Context) {}

    fn parts(&self, _cx: &Context) -> Parts {
        Parts::default()
    }
}
