//! The toolbars, panels and messages over the maze.
//!
//! After each event the app describes the HUD afresh. That description is laid out into layers
//! to paint and spots to point at, so nothing here can fall out of step with the app.

mod arrange;
mod bars;
mod inks;
mod layer;
mod notices;
mod panel;
mod parts;
mod rect;
mod sketch;
mod state;
mod text;

pub(crate) use arrange::{Content, margins};
pub(crate) use layer::Layer;
pub(crate) use notices::{Highlight, Notice};
pub(crate) use parts::{Arm, Button, Item, Line, Panel, Parts, Place, Slider, Stepper};
pub(crate) use state::{Hud, Release};
