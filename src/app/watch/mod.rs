//! The watch mode: a maze being carved and solved, one after another.

mod controls;
mod intro;
mod mode;
mod pace;
mod player;

pub(super) use intro::Intro;
pub(super) use mode::Watch;
