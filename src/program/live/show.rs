//! A living maze on the clock and over the screens. It knows no display server.

use std::time::Duration;

use super::thrift::Thrift;
use crate::{
    app::{Effect, Event, Presenter},
    program::{
        desktop::{Panorama, Screen, Spanning},
        driver::Program,
        failure::Failure,
    },
    scene::{Area, Clock, Size},
    stage::{
        Stage,
        motion::{Beat, Living},
    },
    theme::TimeOfDay,
};

/// Rests are drawn out until all work has taken no more than one part in this many of the time.
const REST_PER_WORK: u32 = 25;
/// On battery that, and every rest, is this many times as long.
const ON_BATTERY: u32 = 4;
/// However long ago the last frame was, the next goes on from it, and does not jump.
const LONGEST_STEP: Duration = Duration::from_millis(250);
/// Life cannot rest, so it makes up for its work with slower frames, and for no more than this of each.
const LONGEST_FRAME: Duration = Duration::from_millis(10);

type MakeLiving<'a> = Box<dyn Fn(Size) -> Result<Living, Failure> + 'a>;

pub struct Show<'a> {
    make: MakeLiving<'a>,
    pub frame_time: Duration,
    pub is_on_battery: bool,
    screens: Vec<Screen>,
    panorama: Panorama,
    panes: Vec<Pane>,
    /// None until there is a screen.
    living: Option<Living>,
    beat: Beat,
    cue: Cue,
    /// The time of the last frame in which anything moved.
    now: Duration,
    /// When the work so far will have been made up for.
    owes_until: Duration,
    thrift: Thrift,
}

/// What one screen shows.
#[derive(Default)]
struct Pane {
    presenter: Presenter,
    /// When it was last painted.
    cue: Cue,
    /// Its part of a stage that is alive.
    stage: Option<Stage>,
}

/// A point of the show.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Cue {
    beats: u64,
    /// How much of the last of them has been played.
    played: Duration,
    /// And of all.
    lived: Duration,
}

impl<'a> Show<'a> {
    /// `make` gives the maze for a picture of some size.
    pub fn new(make: impl Fn(Size) -> Result<Living, Failure> + 'a, frame_time: Duration) -> Self {
        Self {
            make: Box::new(make),
            frame_time,
            is_on_battery: false,
            screens: Vec::new(),
            panorama: Panorama::single(Size::UHD),
            panes: Vec::new(),
            living: None,
            beat: Beat::default(),
            cue: Cue::default(),
            now: Duration::ZERO,
            owes_until: Duration::ZERO,
            thrift: Thrift::default(),
        }
    }

    pub fn screens(&self) -> &[Screen] {
        &self.screens
    }

    /// Lays the maze over other screens, each of which then shows nothing.
    pub fn arrange(&mut self, screens: Vec<Screen>) -> Result<(), Failure> {
        self.panes.clear();
        self.panorama = Panorama::over(&screens, Spanning::PerScreen);
        let size = self.panorama.size();
        if !screens.is_empty() && self.living.as_ref().is_none_or(|it| it.stage().size() != size) {
            self.living = Some((self.make)(size)?);
            (self.beat, self.owes_until, self.thrift) = Default::default();
        }
        self.panes = screens.iter().map(|_| Pane { cue: self.cue, ..Pane::default() }).collect();
        self.screens = screens;
        Ok(())
    }

    /// How many screens have yet to get their first picture.
    pub fn blank_screens(&self) -> usize {
        self.panes.iter().filter(|pane| pane.presenter.is_blank()).count()
    }

    /// Whether [`Self::paint`] has anything new for a screen.
    pub fn is_ahead_of(&self, screen: usize) -> bool {
        let Pane { presenter, cue, .. } = &self.panes[screen];
        presenter.is_blank() || *cue != self.cue
    }

    /// Brings the pixels that a screen shows up to date, and gives the areas that have changed.
    pub fn paint(&mut self, screen: usize, shown: &mut [u32]) -> Vec<Area> {
        let Pane { presenter, cue, .. } = &self.panes[screen];
        let is_blank = presenter.is_blank();
        let is_new = is_blank || cue.beats != self.cue.beats;
        let stage = is_new.then(|| self.stage_on(screen)).flatten();
        let share = if is_blank { 1.0 } else { self.share() };
        let life = self.life();
        let budget = self.thrift.pixels_for(self.allowance()) / self.screens.len() as u32;
        let pane = &mut self.panes[screen];
        pane.cue = self.cue;
        if let Some(clock) = life {
            // One that differs in nothing would still be lit anew.
            pane.stage = stage
                .filter(|new| pane.stage.as_ref().is_none_or(|old| old.theme() != new.theme()))
                .or(pane.stage.take());
            let Some(stage) = &mut pane.stage else { return Vec::new() };
            stage.set_life(Some(clock.after(self.cue.lived.as_secs_f64())));
            return pane.presenter.draw_life(stage, budget, shown);
        }
        if let Some(stage) = stage {
            pane.presenter.begin(stage, &self.beat.blocks, shown);
        }
        pane.presenter.advance(share, shown)
    }

    /// Where its life began, if it has any.
    fn life(&self) -> Option<Clock> {
        self.living.as_ref()?.stage().look().life
    }

    /// The work that a frame of life can take, and still keep up.
    fn allowance(&self) -> Duration {
        self.frame_time * if self.is_on_battery { 2 } else { 1 } / REST_PER_WORK / self.slowness()
    }

    /// Notes time that was spent on work, for a later rest to make up for.
    pub fn charge(&mut self, work: Duration) {
        let work = if self.life().is_some() { work.min(LONGEST_FRAME) } else { work };
        self.thrift.note_work(work);
        self.owes_until += work * REST_PER_WORK * self.slowness();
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

    fn is_resting(&self) -> bool {
        self.cue.played >= self.beat.length
    }

    fn share(&self) -> f32 {
        if self.is_resting() { 1.0 } else { self.cue.played.div_duration_f32(self.beat.length) }
    }

    fn next_beat_at(&self) -> Duration {
        self.owes_until.max(self.now + self.beat.rest * self.slowness())
    }

    fn advance(&mut self, now: Duration) {
        if !self.is_resting() {
            let step = (now - self.now).min(LONGEST_STEP.max(self.frame_time));
            (self.cue.played, self.cue.lived, self.now) =
                (self.cue.played + step, self.cue.lived + step, now);
            if self.life().is_some() {
                self.thrift.note_frame(self.allowance());
                self.owes_until = self.owes_until.max(now.saturating_sub(LONGEST_STEP));
            }
        } else if now >= self.next_beat_at()
            && let Some(living) = &mut self.living
        {
            self.beat = living.next_beat(TimeOfDay::now());
            self.cue = Cue { beats: self.cue.beats + 1, played: Duration::ZERO, ..self.cue };
            // Idleness is not saved up.
            (self.now, self.owes_until) = (now, now);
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
        let due = match self.is_resting() {
            true => self.next_beat_at(),
            false => self.life().map_or(self.now, |_| self.owes_until),
        };
        self.living.is_some().then_some(due)
    }

    /// A screen is painted whenever it is ready, whether a frame is due or not.
    fn needs_drawing(&self) -> bool {
        false
    }
}

#[cfg(test)]
mod tests;
