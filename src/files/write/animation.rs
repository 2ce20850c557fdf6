//! A loop as a run of pictures, and what differs from each to the next.

use std::ops::{Range, RangeInclusive};

use super::{Format, OnProgress, Settings, WriteError};
use crate::{
    scene::{Area, Clock},
    stage::{
        DayFrames, Drawing, LifeFrames, Motion, MotionError, SpinFrames, Stage,
        motion::{Script, Timing},
    },
};

const SECONDS: RangeInclusive<f64> = 0.1..=600.0;
/// The share of the work that finding the carving's length is taken to be.
const MEASURING: f32 = 0.1;

enum Source {
    Life(LifeFrames),
    Day(DayFrames),
    Spin(Box<SpinFrames>),
    Scripted(Box<Script>, Stage, Drawing),
}

pub(super) struct Animation {
    source: Source,
    pub timing: Timing,
    /// The seconds that whole frames leave over, by which a rest is longer.
    slack: f64,
    /// The last that was drawn.
    pixels: Vec<u32>,
}

/// When a picture shows.
pub(super) struct Showing {
    pub frames: Range<u32>,
    seconds: Range<f64>,
}

impl Showing {
    /// In so many parts of a second, rounded so that no error adds up.
    pub fn delay(&self, parts: u16) -> u16 {
        let [from, to] =
            [self.seconds.start, self.seconds.end].map(|it| (it * f64::from(parts)).round());
        (to - from) as u16
    }
}

impl Animation {
    pub fn new(
        stage: &Stage,
        (format, settings): (Format, &Settings),
        progress: OnProgress<'_>,
    ) -> Result<Self, WriteError> {
        if !SECONDS.contains(&settings.duration.as_secs_f64()) {
            return Err(WriteError::Duration(settings.duration));
        }
        let (fps, mut stage) = (settings.fps_for(format), stage.clone());
        let frames = (settings.duration.as_secs_f64() * f64::from(fps) + 1e-6) as u32;
        let (timing, is_lossless) = (Timing { frames: frames.max(2), fps }, format.is_lossless());
        let drawing = Drawing::of_frames(false, is_lossless);
        let source = match settings.motion_for(format, &stage) {
            _ if settings.spin => {
                let is_alive = settings.motion == Some(Motion::Life);
                stage.set_life(is_alive.then_some(Clock::looping(timing.seconds())));
                let frames = SpinFrames::new(stage, timing.frames, is_lossless);
                Source::Spin(frames.ok_or(WriteError::NoSolid)?.into())
            }
            Motion::Life => {
                let frames = LifeFrames::drawn_by(drawing, stage, timing.seconds());
                Source::Life(frames.ok_or(MotionError::Unlit)?)
            }
            Motion::Daylight => {
                stage.set_life(None);
                Source::Day(DayFrames::new(drawing, stage, timing).ok_or(MotionError::Unlit)?)
            }
            motion => {
                stage.set_life(None);
                let measured = |share| progress(share * MEASURING);
                let script =
                    Script::new(&mut stage, (motion, settings.last_step), timing, measured)?;
                Source::Scripted(script.into(), stage, drawing)
            }
        };
        let slack = (settings.duration.as_secs_f64() - timing.seconds()).max(0.0);
        Ok(Self { source, timing, slack, pixels: Vec::new() })
    }

    fn showings(&self) -> impl Iterator<Item = Showing> + use<> {
        let Range { start, end } = match &self.source {
            Source::Scripted(script, ..) => script.rest.clone(),
            Source::Life(_) | Source::Day(_) | Source::Spin(_) => 0..0,
        };
        let (fps, slack) = (f64::from(self.timing.fps), self.slack);
        let second =
            move |frame| f64::from(frame) / fps + if end > 0 && frame >= end { slack } else { 0.0 };
        (0..start).chain(end..self.timing.frames).map(move |frame| {
            let next = if frame + 1 == start { end } else { frame + 1 };
            Showing { frames: frame..next, seconds: second(frame)..second(next) }
        })
    }

    pub fn picture_count(&self) -> u32 {
        self.showings().count() as u32
    }

    /// A few pictures from start to end, which between them have the colours of all.
    pub fn samples(&mut self) -> impl Iterator<Item = Vec<u32>> {
        (0..5).map(|fifth| self.picture(self.timing.frames * fifth / 5, false).to_vec())
    }

    /// Gives each picture in turn, with when it shows. The next is drawn meanwhile.
    pub fn play(
        mut self,
        progress: OnProgress<'_>,
        mut show: impl FnMut(&[u32], Showing) -> Result<(), WriteError>,
    ) -> Result<(), WriteError> {
        let (mut picture, count) = (Vec::new(), self.timing.frames);
        self.picture(0, true);
        for showing in self.showings() {
            let next = showing.frames.end;
            picture.clone_from(&self.pixels);
            rayon::in_place_scope(|scope| {
                if next < count {
                    scope.spawn(|_| _ = self.picture(next, true));
                }
                show(&picture, showing)
            })?;
            progress(MEASURING + (1.0 - MEASURING) * next as f32 / count as f32);
        }
        Ok(())
    }

    fn picture(&mut self, frame: u32, is_next: bool) -> &[u32] {
        let second = f64::from(frame) / f64::from(self.timing.fps);
        match &mut self.source {
            Source::Life(frames) => frames.draw(second, &mut self.pixels),
            Source::Day(frames) => frames.draw(frame, &mut self.pixels),
            Source::Spin(frames) => frames.draw(frame, second, &mut self.pixels),
            Source::Scripted(script, stage, drawing) => {
                let lag = script.set(stage, frame, is_next);
                self.pixels.resize((stage.size().width() * stage.size().height()) as usize, 0);
                let areas = match lag {
                    Some(lag) => drawing.update_in_passing(stage, lag),
                    None => drawing.update(stage),
                };
                drawing.fill_all(stage, &areas, &mut self.pixels);
            }
        }
        &self.pixels
    }
}

/// Remembers the last picture, so that only what differs from it is stored.
pub(super) struct PictureDiffer<T> {
    width: usize,
    /// Empty before the first picture.
    shown: Vec<T>,
}

impl<T: Copy + Default + PartialEq> PictureDiffer<T> {
    pub fn new(width: u32) -> Self {
        Self { width: width as usize, shown: Vec::new() }
    }

    /// Shows a picture. Returns the least area that changed, but at least a pixel, and its pixels
    /// with `clear` in place of those that stay.
    pub fn update(&mut self, picture: Vec<T>, clear: Option<T>) -> (Area, Vec<T>) {
        let mut before = std::mem::replace(&mut self.shown, picture);
        let is_first = before.is_empty();
        before.resize(self.shown.len(), clear.unwrap_or_default());
        let rows = || self.shown.chunks(self.width).zip(before.chunks(self.width));
        let changes = (0..).zip(rows()).filter(|(_, (new, old))| new != old);
        let changes = changes.filter_map(|(top, (new, old))| {
            let mut columns = (0..self.width).filter(|&x| new[x] != old[x]);
            let first = columns.next()?;
            let (left, right) = (first as u32, columns.next_back().unwrap_or(first) as u32 + 1);
            Some(Area { left, top, right, bottom: top + 1 })
        });
        let area =
            changes.reduce(Area::union).unwrap_or(Area { left: 0, top: 0, right: 1, bottom: 1 });
        let area = if is_first {
            Area {
                right: self.width as u32,
                bottom: (self.shown.len() / self.width) as u32,
                ..Area::default()
            }
        } else {
            area
        };
        let columns = area.left as usize..area.right as usize;
        let pixels = (rows().skip(area.top as usize).take(area.height() as usize))
            .flat_map(|(new, old)| new[columns.clone()].iter().zip(&old[columns.clone()]))
            .map(|(&new, &old)| clear.filter(|_| new == old).unwrap_or(new));
        (area, pixels.collect())
    }
}
