//! The window without the window: events go in, and effects and pixels come out.
//!
//! An event becomes a named command, and a command a change that can be undone. Time is an
//! argument, and the disk and other threads are reached through [`Effect`]s, so a script can do
//! all that a user can.

mod command;
mod context;
mod damage;
mod describe;
mod dispatch;
mod edit;
mod effect;
mod event;
mod history;
mod hud;
mod mode;
mod panels;
mod play;
mod remake;
mod run;
mod saving;
mod screen;
mod settings;
mod upkeep;
mod view;
mod watch;

use std::time::Duration;

use context::Context;
pub use effect::{Answer, Effect, Export, Job, Written};
pub use event::{Event, Key, KeyAction, Keystroke, Modifiers, MouseButton};
pub use mode::ModeName;
pub use screen::Screenful;
pub use settings::{Placement, Settings};

use crate::{document::Stage, scene::Pixel};

/// All that the window knows.
///
/// ```
/// use std::time::Duration;
/// use isomaze::app::{App, Event, MouseButton, Settings};
/// use isomaze::{document::Options, scene::{Pixel, Size}};
///
/// let mut app = App::new(Options::default().generate()?, &Settings::default());
/// for event in [
///     Event::Resized(Size::new(800, 500)?, 1.0),
///     Event::PointerMoved(Pixel::new(400.0, 250.0)),
///     Event::Pressed(MouseButton::Left),
///     Event::Released(MouseButton::Left),
/// ] {
///     app.update(event, Duration::ZERO);
/// }
/// assert_eq!(app.stage().board().marks().count(), 1);
/// assert_eq!(app.draw().pixels.len(), 800 * 500);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct App {
    cx: Context,
    modes: [Box<dyn mode::Mode>; 3],
    mode: ModeName,
    /// The carving at start-up, which comes before the mode.
    intro: Option<watch::Intro>,
    input: dispatch::Input,
    panel: Option<panels::PanelName>,
    maker: remake::Maker,
    themes: upkeep::Themes,
    router: upkeep::Router,
    keeper: saving::Keeper,
    hud: hud::Hud,
    screen: screen::Screen,
}

impl App {
    /// Takes a stage, at time zero. The first event should be [`Event::Resized`].
    pub fn new(stage: Stage, settings: &Settings) -> Self {
        let mut app = Self {
            maker: remake::Maker::new(settings.seed),
            themes: upkeep::Themes::new(),
            router: Default::default(),
            keeper: saving::Keeper::new(settings.picture_size),
            cx: Context::new(stage, settings),
            modes: ModeName::ALL.map(ModeName::mode),
            mode: settings.mode,
            intro: None,
            input: Default::default(),
            panel: None,
            hud: Default::default(),
            screen: Default::default(),
        };
        app.begin_mode();
        if settings.intro && app.mode == ModeName::Edit {
            app.intro = watch::Intro::begin(&mut app.cx);
        }
        app
    }

    /// Handles an event that came `now` after time zero, and returns what the shell should do.
    pub fn update(&mut self, event: Event, now: Duration) -> Vec<Effect> {
        self.cx.now = self.input.time_in_sight(now);
        self.tick();
        self.dispatch(event);
        self.settle();
        self.describe();
        std::mem::take(&mut self.cx.effects)
    }

    /// When to send [`Event::Tick`] if nothing else happens. A time that has passed asks for the
    /// next frame, and with `None` the shell can sleep.
    pub fn deadline(&self) -> Option<Duration> {
        let animation = match self.intro {
            Some(_) => Some(self.cx.now),
            None => self.mode().deadline(&self.cx),
        };
        let message = self.cx.message.as_ref().map(|message| message.until);
        let first = [animation, message, self.hud.deadline()].into_iter().flatten().min()?;
        self.input.time_on_clock(first)
    }

    /// Whether [`Self::draw`] would change any pixel.
    pub fn needs_drawing(&self) -> bool {
        !self.cx.damage.areas().is_empty() || !self.screen.shows(&self.hud.layers)
    }

    /// Brings the window's pixels up to date, HUD and all. A view of very many blocks comes rough
    /// at first, and sharpens with each further call for as long as [`Self::needs_drawing`].
    pub fn draw(&mut self) -> Screenful<'_> {
        self.screen.draw(&self.cx.stage, std::mem::take(&mut self.cx.damage), &self.hud.layers)
    }

    /// The maze as the window shows it.
    pub fn stage(&self) -> &Stage {
        &self.cx.stage
    }

    /// The name and the middle of each control that the HUD shows, from back to front.
    pub fn controls(&self) -> impl Iterator<Item = (&str, Pixel)> {
        self.hud.controls()
    }

    /// Each line of text that the HUD shows.
    pub fn text(&self) -> impl Iterator<Item = &str> {
        self.hud.layers.iter().flat_map(hud::Layer::text)
    }

    fn mode(&self) -> &dyn mode::Mode {
        &*self.modes[self.mode as usize]
    }

    fn with_mode<T>(&mut self, act: impl FnOnce(&mut dyn mode::Mode, &mut Context) -> T) -> T {
        act(&mut *self.modes[self.mode as usize], &mut self.cx)
    }
}
