//! The choice of theme. A large board takes its new colours on another thread.

use super::{context::Context, later::Later};
use crate::{scene::Theme, stage::Stage};

/// The themes to choose from: the built-in ones, and any other that a stage has brought.
pub(super) struct Themes {
    pub all: Vec<Theme>,
    /// The place in the list of the theme that is wanted, until the stage has it.
    wanted: Option<usize>,
    coloring: Option<Later<Stage>>,
}

impl Themes {
    pub fn new() -> Self {
        Self { all: Theme::built_in().collect(), wanted: None, coloring: None }
    }

    /// Adds the stage's theme to the list if it is not there.
    pub fn remember(&mut self, stage: &Stage) {
        if !self.all.contains(stage.theme()) {
            self.all.push(stage.theme().clone());
        }
    }

    /// The place in the list of the theme that shows, or is about to.
    pub fn current(&self, stage: &Stage) -> usize {
        let shown = || self.all.iter().position(|theme| theme == stage.theme());
        self.wanted.or_else(shown).unwrap_or(0)
    }

    pub fn choose(&mut self, index: usize) {
        self.wanted = Some(index % self.all.len());
    }

    pub fn step(&mut self, steps: isize, cx: &mut Context) {
        self.choose((self.current(&cx.stage) + self.all.len()).saturating_add_signed(steps));
        let theme = &self.all[self.current(&cx.stage)];
        cx.say(format!("Theme: {}", theme.name()));
    }

    /// Brings the stage toward the theme that is wanted.
    pub fn follow(&mut self, cx: &mut Context) {
        if let Some(colored) = Later::collect(&mut self.coloring) {
            adopt(&colored, cx);
        }
        self.wanted.take_if(|&mut index| self.all[index] == *cx.stage.theme());
        let (Some(index), None) = (self.wanted, &self.coloring) else { return };
        let (mut stage, theme) = (cx.stage.clone(), self.all[index].clone());
        let color = move || {
            stage.set_theme(theme);
            stage
        };
        if cx.is_small() {
            adopt(&color(), cx);
            self.wanted = None;
        } else {
            self.coloring = Some(cx.later(|_| color()));
        }
    }
}

/// Takes a clone's theme and, unless the user has set another, the lens that it was made for.
fn adopt(colored: &Stage, cx: &mut Context) {
    let (old, new, camera) = (cx.stage.theme().lens(), colored.theme().lens(), cx.stage.camera());
    if cx.stage.adopt_theme(colored) {
        let follow = |value: f64, old: f64, new: f64| if value == old { new } else { value };
        let perspective = follow(camera.perspective, old.perspective, new.perspective);
        let wall_height = follow(camera.wall_height, old.wall_height, new.wall_height);
        cx.change_lens(|stage| stage.set_lens(perspective, wall_height));
    }
}
