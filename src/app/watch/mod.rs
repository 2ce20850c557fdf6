//! The watch mode: a maze being carved and solved.

use std::ops::ControlFlow;

use super::command::{Command, Row};
use super::context::Context;
use super::hud::Parts;
use super::mode::Mode;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {}

#[derive(Default)]
pub(super) struct Watch;

impl Mode for Watch {
    fn rows(&self) -> &'static [Row] {
        &[]
    }

    fn command(&mut self, _command: Command, _cx: &mut Context) {}

    fn parts(&self, _cx: &Context) -> Parts {
        Parts::default()
    }
}

/// The quick carving at start-up. When it is dropped, the app shows the finished maze.
pub(super) struct Intro;

impl Intro {
    /// Shows the maze before its first step, unless it is not one to watch.
    pub fn begin(_cx: &mut Context) -> Option<Self> {
        None
    }

    /// Catches up with `cx.now`, and breaks once the maze is whole.
    pub fn advance(&mut self, _cx: &mut Context) -> ControlFlow<()> {
        ControlFlow::Break(())
    }
}
