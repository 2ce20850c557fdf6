//! Keeps the pixels that someone is watching in step with a stage, for any shell.
//!
//! A change shows in the next frame, or over as long as the shell asks. What would hold a frame up
//! follows over the frames after it: the light, the detail of a view with very many blocks, and
//! the full sharpness of a large picture that has been moving.

mod slide;
mod squares;
mod transition;

use rayon::prelude::*;

pub use self::squares::SquareSet;
use self::transition::Transition;
use super::{
    Drawing, Stage,
    damage::Damage,
    drawing::SolidLight,
    lit_drawing::Effects,
    pixel::{self, halfway},
    troupe::Liveliness,
};
use crate::{
    board::BlockId,
    light::Effort,
    raster::Renderer,
    scene::{Area, Clock, LitLook},
};

/// A picture of more blocks than this would hold the window up for a tenth of a second. It is
/// drawn roughly at first, and then sharpened from the top down over the following frames.
const CROWDED: f64 = 250_000.0;
/// The blocks that each of those frames draws, or lights.
const BLOCKS_IN_FRAME: f64 = 50_000.0;
const LIT_BLOCKS_IN_FRAME: f64 = 8_000.0;
/// A lit picture of more pixels than this has no breeze.
const LARGE: usize = 3_000_000;
/// One of more than this is drawn at half its size until its first light has settled, and while its
/// view keeps moving. A page has one core and narrow vectors.
const DRAFTED: usize = if cfg!(target_family = "wasm") { LARGE / 6 } else { LARGE };
/// The work on light in a frame that shows a change, and in one that has nothing else to do.
const WHILE_CHANGING: Effort = Effort(6_000);
const AT_REST: Effort = Effort(if cfg!(target_family = "wasm") { 6_000 } else { 24_000 });
/// The frames over which light fades in: if it was found in one, and if it took longer. A page has
/// been waited for longest.
const SHORT_FADE: u32 = 3;
const LONG_FADE: u32 = if cfg!(target_family = "wasm") { 6 } else { 10 };
/// A view has come to rest once it has not moved for so many frames.
const RESTED: u32 = 6;

/// The shell owns the pixels: row by row, each as `0x00RRGGBB`, and as many as the stage has.
#[derive(Default)]
pub struct Presenter {
    drawing: Drawing,
    transition: Transition,
    fade: Option<Fade>,
    /// The rows that are still to be sharpened.
    rough: Area,
    /// While light has yet to settle: the frames over which it will then fade in.
    awaited_fade: Option<u32>,
    has_just_changed: bool,
    /// The moment of life that was last drawn.
    life: Option<Clock>,
    /// The frames until the view counts as being at rest.
    moving: u32,
    /// The pixels of a draft, while that is what shows.
    draft: Vec<u32>,
    /// Whether all pixels still show the first draft, or the light of a solid's last turn.
    is_all_stale: bool,
    /// The stage that the last slow change led to.
    last_slow_stage: Option<Stage>,
}

struct Fade {
    shown: u32,
    frames: u32,
}

impl Presenter {
    /// Whether further frames would change nothing.
    pub fn shows(&self, stage: &Stage) -> bool {
        let is_settled = self.rough.is_empty()
            && self.awaited_fade.is_none()
            && self.fade.is_none()
            && self.life == stage.look().life;
        is_settled && self.draft.is_empty() && self.drawing.checkpoint() == Some(stage.checkpoint())
    }

    /// Draws one frame, and returns the areas that have changed.
    pub fn draw(&mut self, stage: &Stage, shown: &mut [u32]) -> Vec<Area> {
        let (whole, followed, now) =
            (stage.size().area(), self.drawing.checkpoint(), stage.checkpoint());
        let has_changed = followed != Some(now);
        let has_moved = followed.is_some_and(|followed| !followed.has_view_of(now));
        let keeps_moving = has_moved && self.moving > 0;
        self.moving = if has_moved { RESTED } else { self.moving.saturating_sub(1) };
        let mut damage = if has_changed { self.take_change(stage) } else { Damage::default() };
        (self.has_just_changed, self.life) = (has_changed, stage.look().life);
        let is_first = followed.is_none();
        let effects = if is_first { Effects::Later } else { Effects::Now };
        let is_hurried = (is_first || keeps_moving) && shown.len() > DRAFTED;
        if is_hurried && self.draw_draft(stage, effects, shown) {
            if is_first {
                // All is drawn again with the light, so it is not sharpened before.
                (self.draft, self.is_all_stale) = (Vec::new(), true);
            }
            return vec![whole];
        }
        let is_draft_over = !self.draft.is_empty() && (has_changed || self.moving == 0);
        if is_draft_over || (has_changed && self.is_all_stale) {
            (self.draft, self.is_all_stale, damage) = (Vec::new(), false, Damage::of(whole));
        }
        match has_changed || is_draft_over {
            true => self.drawing.apply_light(&mut damage, Effects::Later),
            false => self.work_on_light(stage, shown),
        }
        self.drawing.liveliness =
            if shown.len() > LARGE { Liveliness::Windless } else { Liveliness::Full };
        let mut moved = self.drawing.perform(stage);
        if damage.areas() == [whole] || moved == [whole] {
            (damage, moved) = (Damage::of(whole), Vec::new());
        }
        self.draw_areas(stage, &mut damage, shown);
        self.drawing.fill_all(stage, &moved, shown);
        for area in moved {
            self.transition.skip(area, shown);
            damage.add(area, whole);
        }
        self.step_fade(shown).into_iter().for_each(|area| damage.add(area, whole));
        if self.shows(stage) {
            // No further frame will come to count the rest.
            self.moving = 0;
        }
        damage.areas().to_vec()
    }

    /// Gives what must be drawn again.
    fn take_change(&mut self, stage: &Stage) -> Damage {
        let light = if self.moving > 0 { SolidLight::Kept } else { SolidLight::Renewed };
        let damage = self.drawing.follow(stage, light);
        // A click shows at once. Only a picture that goes on changing must share its frames.
        if let Some(lit) =
            self.drawing.lit().filter(|it| self.has_just_changed && !it.has_light_of_other_turn())
        {
            lit.advance(WHILE_CHANGING);
        }
        self.awaited_fade = self.drawing.lit().map(|_| self.awaited_fade.unwrap_or(SHORT_FADE));
        damage
    }

    fn work_on_light(&mut self, stage: &Stage, shown: &[u32]) {
        let Some(frames) = self.awaited_fade else { return };
        self.awaited_fade = Some(LONG_FADE);
        if !self.drawing.lit().is_some_and(|lit| lit.has_light_of_other_turn()) {
            if self.drawing.advance(AT_REST) && self.draft.is_empty() {
                self.fade_to_light(stage, shown, frames);
            }
        } else if self.moving == 0 {
            self.drawing.follow(stage, SolidLight::Renewed);
            self.is_all_stale = true;
        }
    }

    fn step_fade(&mut self, shown: &mut [u32]) -> Vec<Area> {
        let Some(fade) = &mut self.fade else { return Vec::new() };
        fade.shown += 1;
        let share = fade.shown as f32 / fade.frames as f32;
        self.fade.take_if(|fade| fade.shown == fade.frames);
        self.transition.advance(share, shown)
    }

    /// Begins a slow change to a stage, with all its light. `blocks` may have risen or sunk.
    pub fn begin(&mut self, stage: Stage, blocks: &[BlockId], shown: &[u32]) {
        let areas = self.drawing.update(&stage);
        self.transition.begin(
            (&self.drawing, &stage),
            &areas,
            self.last_slow_stage.as_ref().map(|_| shown),
        );
        if let Some(before) = &self.last_slow_stage {
            self.transition.slide(blocks, (before, shown), &stage);
        }
        self.last_slow_stage = Some(stage);
    }

    /// Draws a moment of a stage's life with all its light, and returns the areas that have changed.
    /// As much of it moves as comes to about so many pixels.
    pub fn draw_life(&mut self, stage: &Stage, budget: u32, shown: &mut [u32]) -> Vec<Area> {
        self.drawing.liveliness = Liveliness::Within(budget);
        let areas = self.drawing.update(stage);
        self.drawing.fill_all(stage, &areas, shown);
        areas
    }

    /// Whether it has yet to be given a stage.
    pub fn is_blank(&self) -> bool {
        self.drawing.checkpoint().is_none()
    }

    /// Shows that change once a share of its time has passed, and returns the areas that differ.
    pub fn advance(&mut self, share: f32, shown: &mut [u32]) -> Vec<Area> {
        self.transition.advance(pixel::eased(share), shown)
    }

    /// False if the look has no draft.
    fn draw_draft(&mut self, stage: &Stage, effects: Effects, shown: &mut [u32]) -> bool {
        let Some(lit) = self.drawing.lit() else { return false };
        let scene = stage.scene().lit_as_in(lit.pose()).halved();
        let (width, height) = (scene.size().width() as usize, scene.size().height() as usize);
        self.draft.resize(width * height, 0);
        lit.draft(LitLook { scene: &scene, area: scene.size().area() }, effects, &mut self.draft);
        let rows = shown.par_chunks_mut(stage.size().width() as usize).enumerate().with_min_len(32);
        rows.for_each_init(Vec::new, |between, (y, row)| {
            let [upper, lower] =
                [y / 2, y.div_ceil(2).min(height - 1)].map(|y| &self.draft[y * width..][..width]);
            between.clear();
            between.extend(upper.iter().zip(lower).map(|(&a, &b)| halfway(a, b)));
            between.push(between[width - 1]);
            let (pairs, last) = row.as_chunks_mut();
            for (pair, (&a, &b)) in pairs.iter_mut().zip(between.iter().zip(&between[1..])) {
                *pair = [a, halfway(a, b)];
            }
            last.fill(between[width]);
        });
        (self.transition, self.fade, self.rough) = Default::default();
        true
    }

    /// Draws the damaged areas, and adds any that it sharpens to them.
    fn draw_areas(&mut self, stage: &Stage, damage: &mut Damage, shown: &mut [u32]) {
        let (whole, scene) = (stage.size().area(), stage.scene());
        let pieces =
            if self.drawing.lit().is_some() { 0.0 } else { scene.drawn().pieces_in(whole) };
        let is_crowded = self.drawing.is_crowded();
        let stride = whole.width() as usize;
        if damage.areas() == [whole] {
            (self.transition, self.fade, self.rough) = Default::default();
            if is_crowded || pieces > CROWDED {
                self.rough = whole;
                let look = if pieces > CROWDED {
                    scene.drawn().roughened(BLOCKS_IN_FRAME)
                } else {
                    scene.drawn()
                };
                return Renderer::new(stage.supersample()).draw(look, whole, shown, stride);
            }
        } else if !self.rough.is_empty() {
            let blocks = if is_crowded { LIT_BLOCKS_IN_FRAME } else { BLOCKS_IN_FRAME };
            let rows = (f64::from(whole.height()) * blocks / pieces).ceil() as u32;
            let bottom = self.rough.top.saturating_add(rows).min(self.rough.bottom);
            damage.add(Area { bottom, ..self.rough }, whole);
            self.rough.top = bottom;
        }
        self.drawing.fill_all(stage, damage.areas(), shown);
        damage.areas().iter().for_each(|&area| self.transition.skip(area, shown));
    }

    /// Begins to fade to the light that has settled.
    fn fade_to_light(&mut self, stage: &Stage, shown: &[u32], frames: u32) {
        let mut relit = Damage::default();
        if std::mem::take(&mut self.is_all_stale) {
            relit = Damage::of(stage.size().area());
        }
        self.drawing.apply_light(&mut relit, Effects::Now);
        self.awaited_fade = None;
        if !relit.areas().is_empty() {
            self.transition.begin((&self.drawing, stage), relit.areas(), Some(shown));
            self.fade = Some(Fade { shown: 0, frames });
        }
    }
}
