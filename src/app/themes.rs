//! The choice of theme. A large board takes its new colours on another thread.

use super::{
    command::{ThemeChange, ThemeChoice},
    context::Context,
    later::Later,
};
use crate::{
    scene::Lens,
    stage::Stage,
    theme::{Framing, Scheme, Spec, Theme},
};

pub(super) struct Themes {
    /// The built-in ones, the user's own, and any other that a stage has brought.
    pub all: Vec<Theme>,
    pub palettes: Vec<Scheme>,
    /// What shows, or is about to.
    pub choice: ThemeChoice,
    /// The theme that it comes to, until the stage has it.
    wanted: Option<Theme>,
    coloring: Option<Later<Stage>>,
    /// The choices in which mazes have left the stage, as undo may bring those back.
    earlier: Vec<(Theme, ThemeChoice)>,
}

impl Themes {
    pub fn new(own: &[Theme]) -> Self {
        let (choice, wanted, coloring, earlier) = Default::default();
        let all = Theme::built_in().chain(own.iter().cloned()).collect();
        Self { all, palettes: Scheme::built_in().collect(), choice, wanted, coloring, earlier }
    }

    pub fn theme_of(&self, choice: ThemeChoice) -> Theme {
        let theme = match choice.palette {
            Some(palette) => self.all[choice.theme].recolored(&self.palettes[palette]),
            None => self.all[choice.theme].clone(),
        };
        theme.composed(&choice.wishes).unwrap_or(theme)
    }

    /// Finds the choice of a stage that has just come, and adds its theme to the list if need be.
    pub fn recognise(&mut self, stage: &Stage) {
        let (last, theme) = (self.theme_of(self.choice), stage.theme());
        let listed = self.all.iter().position(|other| other == theme);
        let plain = |theme| ThemeChoice { theme, ..ThemeChoice::default() };
        if self.wanted.is_some() || last == *theme {
            return;
        }
        self.earlier.retain(|(other, _)| *other != last);
        self.earlier.push((last, self.choice));
        let known =
            self.earlier.iter().find(|(other, _)| other == theme).map(|&(_, choice)| choice);
        self.choice = known.or(listed.map(plain)).unwrap_or_else(|| {
            self.all.push(theme.clone());
            plain(self.all.len() - 1)
        });
    }

    /// Returns the choice that this one replaces.
    pub fn choose(&mut self, choice: ThemeChoice) -> ThemeChoice {
        self.wanted = Some(self.theme_of(choice));
        std::mem::replace(&mut self.choice, choice)
    }

    pub fn change(&mut self, change: ThemeChange, stage: &Stage) {
        self.choose(change.applied_to(self.choice, focus_of(stage)));
    }

    pub fn step(&mut self, steps: isize, cx: &mut Context) {
        let count = self.all.len();
        let theme = (self.choice.theme + count).saturating_add_signed(steps) % count;
        self.choose(ThemeChoice { theme, ..self.choice });
        cx.say(format!("Theme: {}", self.all[theme].name()));
    }

    /// Makes a theme of the look that shows, lens and all, puts it in the list and wears it.
    pub fn keep_as(&mut self, name: &str, stage: &Stage) -> Theme {
        let mut spec = Spec::from(self.theme_of(self.choice));
        spec.about = format!("Your own, from {}", spec.name);
        spec.name = name.to_owned();
        spec.view.perspective.0 = stage.camera().perspective;
        spec.view.wall_height.0 = stage.camera().wall_height;
        let theme = Theme::from(spec);
        let place =
            self.all.iter().position(|other| other.name() == name).unwrap_or(self.all.len());
        self.all.splice(place..self.all.len().min(place + 1), [theme.clone()]);
        self.earlier.retain(|(_, choice)| choice.theme != place);
        self.choose(ThemeChoice { theme: place, ..ThemeChoice::default() });
        theme
    }

    /// Brings the stage toward the theme that is wanted.
    pub fn follow(&mut self, cx: &mut Context) {
        if let Some(colored) = Later::collect(&mut self.coloring) {
            adopt(&colored, cx);
        }
        self.wanted.take_if(|wanted| wanted == cx.stage.theme());
        let (Some(theme), None) = (self.wanted.clone(), &self.coloring) else { return };
        let mut stage = cx.stage.clone();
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

/// The brightest point of a stage's picture.
pub(super) fn focus_of(stage: &Stage) -> [f64; 2] {
    let (wishes, size) = (stage.theme().composition(), stage.size());
    match stage.framing() {
        Framing::Fill => wishes.focus_in(size.width() >= size.height()),
        _ => wishes.focus.unwrap_or([0.5; 2]),
    }
}

/// The stage's lens under another theme: that theme's own, but for what the user has set.
pub(super) fn lens_under(theme: &Theme, stage: &Stage) -> Lens {
    let (old, new, lens) = (stage.theme().lens(), theme.lens(), stage.camera().lens());
    let follow = |value: f64, old: f64, new: f64| if value == old { new } else { value };
    Lens {
        perspective: follow(lens.perspective, old.perspective, new.perspective),
        wall_height: follow(lens.wall_height, old.wall_height, new.wall_height),
        ..lens
    }
}

/// Takes a clone's theme, and the lens that goes with it.
fn adopt(colored: &Stage, cx: &mut Context) {
    let Lens { perspective, wall_height, .. } = lens_under(colored.theme(), &cx.stage);
    cx.leave_inset();
    if cx.stage.adopt_theme(colored) {
        cx.change_lens(|stage| stage.set_lens(perspective, wall_height));
    }
}
