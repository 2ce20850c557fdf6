//! A living maze on the clock and over the screens. It knows no display server.

use std::time::Duration;

use isomaze::{
    app::{Effect, Event},
    scene::{Area, Size},
    stage::{
        Stage,
        motion::{Beat, Changes, Living},
    },
};

use super::pane::Pane;
use crate::{
    desktop::{Panorama, Screen, Spread},
    driver::Program,
    failure::Failure,
};

/// Rests are drawn out until all work has taken no more than one part in this many of the time.
const THRIFT: u32 = 25;
/// On battery that, and every rest, is this many times as long.
const ON_BATTERY: u32 = 4;
/// However long ago the last frame was, the next goes on from it, and does not jump.
const LONGEST_STEP: Duration = Duration::from_millis(250);

type Maker<'a> = Box<dyn Fn(Size) -> Result<Living, Failure> + 'a>;

pub struct Show<'a> {
    make: Maker<'a>,
    pub frame_time: Duration,
    pub is_on_battery: bool,
    screens: Vec<Screen>,
    panorama: Panorama,
    panes: Vec<Pane>,
    /// None until there is a screen.
    living: Option<Living>,
    beat: Beat,
    /// How much of a move or a fade has been played.
    played: Duration,
    /// The time of the last frame, and the end of the rest.
    now: Duration,
    rests_until: Duration,
    /// When the work so far will have been made up for.
    owes_until: Duration,
}

impl<'a> Show<'a> {
    /// `make` gives the maze for a picture of some size.
    pub fn new(make: impl Fn(Size) -> Result<Living, Failure> + 'a, frame_time: Duration) -> Self {
        let [played, now, rests_until, owes_until] = [Duration::ZERO; 4];
        Self {
            make: Box::new(make),
            frame_time,
            is_on_battery: false,
            screens: Vec::new(),
            panorama: Panorama::single(Size::UHD),
            panes: Vec::new(),
            living: None,
            beat: Beat::Rest(played),
            played,
            now,
            rests_until,
            owes_until,
        }
    }

    pub fn screens(&self) -> &[Screen] {
        &self.screens
    }

    /// Lays the maze over other screens, each of which then shows nothing.
    pub fn arrange(&mut self, screens: Vec<Screen>) -> Result<(), Failure> {
        self.panes.clear();
        self.panorama = Panorama::over(&screens, Spread::PerScreen);
        let size = self.panorama.size();
        if !screens.is_empty() && self.living.as_ref().is_none_or(|it| it.stage().size() != size) {
            self.living = Some((self.make)(size)?);
            (self.beat, self.rests_until) = (Beat::Rest(Duration::ZERO), Duration::ZERO);
        }
        self.panes = screens.iter().map(|screen| Pane::new(screen.size)).collect();
        self.screens = screens;
        Ok(())
    }

    /// How many screens have yet to get their first picture.
    pub fn blank_screens(&self) -> usize {
        self.panes.iter().filter(|pane| pane.is_blank()).count()
    }

    /// Whether [`Self::paint`] has anything new for a screen.
    pub fn is_ahead_of(&self, screen: usize) -> bool {
        self.panes[screen].is_behind(self.dissolved())
    }

    /// Brings the pixels that a screen shows up to date, and gives the areas that have changed.
    pub fn paint(&mut self, screen: usize, shown: &mut [u32]) -> Vec<Area> {
        let (stage, share) = (self.stage_on(screen), self.dissolved());
        stage.map(|stage| self.panes[screen].paint(&stage, share, shown)).unwrap_or_default()
    }

    /// Notes time that was spent on work, for a later rest to make up for.
    pub fn charge(&mut self, work: Duration) {
        self.owes_until += work * THRIFT * self.slowness();
    }

    fn slowness(&self) -> u32 {
        if self.is_on_battery { ON_BATTERY } else { 1 }
    }

    fn stage_on(&self, screen: usize) -> Option<Stage> {
        let parts = self.panorama.parts();
        let part = parts.get(screen).unwrap_or(&parts[0]);
        let mut stage = self.panorama.cut(self.living.as_ref()?.stage(), part);
        stage.rescale(self.screens[screen].size);
        Some(stage)
    }

    fn share(&self) -> f32 {
        self.played.div_duration_f32(self.beat.length()).min(1.0)
    }

    fn dissolved(&self) -> f32 {
        if matches!(self.beat, Beat::Fade(_)) { Beat::eased(self.share()) } else { 1.0 }
    }

    fn advance(&mut self, now: Duration) {
        let passed = now - std::mem::replace(&mut self.now, now);
        let is_over = match self.beat {
            Beat::Rest(_) => now >= self.rests_until,
            beat => self.played >= beat.length(),
        };
        if is_over {
            return self.begin_beat();
        }
        self.played += passed.min(LONGEST_STEP.max(self.frame_time));
        let share = self.share();
        if let (Beat::Move(_), Some(living)) = (self.beat, &mut self.living) {
            let changes = living.move_to(share);
            self.note(&changes);
        }
    }

    fn begin_beat(&mut self) {
        let Some(living) = &mut self.living else { return };
        if let Beat::Rest(_) = self.beat {
            // Idleness is not saved up.
            self.owes_until = self.now;
        }
        let (beat, changes) = living.next_beat();
        (self.beat, self.played) = (beat, Duration::ZERO);
        self.rests_until = self.owes_until.max(self.now + beat.length() * self.slowness());
        self.note(&changes);
    }

    fn note(&mut self, changes: &Changes) {
        for screen in 0..self.panes.len() {
            if let Some(stage) = self.stage_on(screen) {
                self.panes[screen].note(changes, &stage);
            }
        }
    }
}

impl Program for Show<'_> {
    fn update(&mut self, event: Event, now: Duration) -> Vec<Effect> {
        if let Event::Tick = event {
            self.advance(now);
        }
        Vec::new()
    }

    fn deadline(&self) -> Option<Duration> {
        let due = if let Beat::Rest(_) = self.beat { self.rests_until } else { self.now };
        self.living.is_some().then_some(due)
    }

    /// A screen is painted whenever it is ready, whether a frame is due or not.
    fn needs_drawing(&self) -> bool {
        false
    }
}

#[cfg(test)]
mod tests;
