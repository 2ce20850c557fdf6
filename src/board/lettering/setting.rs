//! Breaks words into lines, finds the size at which they fit, and draws them on the ground.

use std::f64::consts::TAU;

use tiny_skia::{FillRule, Mask, Path, PathBuilder, Transform};
use unicode_normalization::UnicodeNormalization;

use crate::{
    board::{Font, Ground, floor_plan::FloorPlan},
    maze::Shape,
};

pub(in crate::board) const FONT: Font = Font::Bold;
/// From one baseline to the next, as a share of the font size.
const LINE_PITCH: f64 = 1.15;
/// What is added between letters, as a share of the font size.
const SPACING: f64 = 0.05;
/// Ground kept clear round the words, in block lengths, so that the maze can pass them.
const MARGIN: f64 = 4.5;
const MAX_LINES: usize = 6;

/// No real word is longer, so only a longer run of letters is ever broken.
const LONGEST_WORD: usize = 24;

/// Where lines may break.
#[derive(Clone, Copy, Debug)]
pub(in crate::board) enum Breaks {
    BetweenWords,
    /// Also inside a run of letters that is too long for a word.
    Anywhere,
    /// Between words, unless the text then cannot be read.
    AsNeeded,
}

/// Which way the lines run.
#[derive(Clone, Copy, Debug)]
enum Slant {
    /// Level in an unrotated picture, and drawn tall to make up for its foreshortening.
    Level,
    /// Along the board's x axis, for a board that is too small or too narrow for level words.
    Rows,
}

impl Slant {
    /// One unit to the right and one down the page, on the ground. Square blocks repeat with
    /// these steps, so stems of one width look alike.
    fn axes(self) -> [Ground; 2] {
        match self {
            Self::Level => [Ground::new(0.5, -0.5), Ground::new(1.0, 1.0)],
            Self::Rows => [Ground::new(1.0, 0.0), Ground::new(0.0, 1.0)],
        }
    }

    /// The least font size that can be read on the blocks of a shape.
    fn least_size(self, shape: Shape) -> f64 {
        match (self, shape) {
            (Self::Rows, Shape::Square) => 8.0,
            (Self::Level, Shape::Square) => 11.0,
            (_, Shape::Hex) => 14.0,
            _ => 16.0,
        }
    }
}

/// The ground that words may take: a convex area that is symmetric about its middle.
pub(in crate::board) struct Room {
    center: Ground,
    /// For each pair of opposite edges, a vector and the most that its dot product may be.
    limits: Vec<(Ground, f64)>,
    shape: Shape,
}

/// Words broken into lines, and placed on the ground.
pub(in crate::board) struct Setting {
    lines: Vec<String>,
    /// The font size, in the slant's units.
    size: f64,
    /// The size over the least that can be read.
    pub legibility: f64,
    center: Ground,
    slant: Slant,
}

impl Room {
    /// The first sheet of a plan, or the `span` of its diagonals that a picture shows.
    pub fn new(plan: &FloorPlan, shape: Shape, span: Option<[f64; 2]>) -> Self {
        let [least, greatest] = plan.tiling.bounds();
        let (mut center, half) = (least.toward(greatest, 0.5), (greatest - least) * 0.5);
        let diagonals = [Ground::new(1.0, -1.0), Ground::new(1.0, 1.0)];
        let mut limits: Vec<_> = if let Some(periods) = plan.periods {
            // A picture of a tile is centred on the origin.
            center = Ground::default();
            diagonals.into_iter().zip(periods.map(|period| period * 0.4 - MARGIN)).collect()
        } else if shape == Shape::Polar {
            let turns = (0..16).map(|step| (TAU * f64::from(step) / 32.0).sin_cos());
            turns.map(|(y, x)| (Ground::new(x, y), half.x - MARGIN)).collect()
        } else {
            Slant::Rows.axes().into_iter().zip([half.x - MARGIN, half.y - MARGIN]).collect()
        };
        let reaches = span.into_iter().flatten().map(|share| share * 2.0 * half.x.min(half.y));
        limits.extend(diagonals.into_iter().zip(reaches));
        Self { center, limits, shape }
    }

    /// Sets the text as large as it fits.
    pub fn fit(&self, text: &str, breaks: Breaks) -> Setting {
        match breaks {
            Breaks::BetweenWords => self.fit_words(text),
            Breaks::Anywhere => self.fit_words(&with_short_words(text)),
            Breaks::AsNeeded => Some(self.fit_words(text))
                .filter(|setting| setting.legibility >= 1.0)
                .unwrap_or_else(|| self.fit(text, Breaks::Anywhere)),
        }
    }

    /// Sets the text level, unless it can be read only along the rows.
    fn fit_words(&self, text: &str) -> Setting {
        let [level, rows] = [Slant::Level, Slant::Rows].map(|slant| self.fit_at(text, slant));
        if level.legibility >= rows.legibility.min(1.0) { level } else { rows }
    }

    /// Breaks the text into the lines that let it be largest, or nearly so with fewer lines.
    fn fit_at(&self, text: &str, slant: Slant) -> Setting {
        let setting = |count: usize| {
            let lines = break_lines(text, count);
            let width = lines.iter().map(|line| line_width(line)).fold(0.1, f64::max);
            let height = (lines.len() - 1) as f64 * LINE_PITCH + 1.0;
            let [right, down] = slant.axes();
            let largest = |&(normal, most): &(Ground, f64)| {
                2.0 * most / (normal.dot(right).abs() * width + normal.dot(down).abs() * height)
            };
            let size = self.limits.iter().map(largest).fold(f64::MAX, f64::min).floor();
            let legibility = size / slant.least_size(self.shape);
            Setting { lines, size, legibility, center: self.center, slant }
        };
        let better = |best: Setting, next: Setting| {
            if next.size > best.size.max(0.0) * 1.2 { next } else { best }
        };
        (2..=MAX_LINES).map(setting).fold(setting(1), better)
    }
}

/// The text with each run of letters that is too long for a word cut into even lines.
fn with_short_words(text: &str) -> String {
    let cut = |word: &str| {
        let letters: Vec<char> = word.nfc().collect();
        let length = letters.iter().filter(|letter| !letter.is_whitespace()).count().max(1);
        let even = length.div_ceil(length.div_ceil(LONGEST_WORD));
        let lines: Vec<String> =
            letters[..length.min(letters.len())].chunks(even).map(String::from_iter).collect();
        lines.join("\n") + &String::from_iter(letters.iter().skip(length))
    };
    text.split_inclusive(char::is_whitespace).map(cut).collect()
}

/// As a share of the font size.
fn line_width(line: &str) -> f64 {
    f64::from(FONT.width(line, 1.0)) + SPACING * line.chars().count() as f64
}

/// The text's own lines, broken between words where they are longer than their share of `count`.
fn break_lines(text: &str, count: usize) -> Vec<String> {
    let limit = line_width(text) / count as f64 * 1.15;
    let mut lines = Vec::new();
    for given in text.trim().split('\n') {
        let mut line = String::new();
        for word in given.split_whitespace() {
            let longer = format!("{line} {word}");
            if line.is_empty() || line_width(&longer) <= limit {
                line = longer.trim_start().to_owned();
            } else {
                lines.push(std::mem::replace(&mut line, word.to_owned()));
            }
        }
        lines.push(line);
    }
    lines
}

impl Setting {
    /// The outlines on the ground. Every move is by whole units, which keeps stems on blocks.
    fn path(&self) -> Option<Path> {
        let spacing = (self.size * SPACING).round() as f32;
        let mut all = PathBuilder::new();
        for (number, line) in self.lines.iter().enumerate() {
            let Some(path) = FONT.blocky_path(line, self.size as f32, spacing) else { continue };
            let left = -path.bounds().left().midpoint(path.bounds().right()).round();
            let baseline = (number as f64 * self.size * LINE_PITCH).round() as f32;
            all.push_path(&path.transform(Transform::from_translate(left, baseline))?);
        }
        let all = all.finish()?;
        let top = -all.bounds().top().midpoint(all.bounds().bottom()).round();
        let [right, down] = self.slant.axes();
        // The edges of level stems would run through the middles of square blocks.
        let nudge = if matches!(self.slant, Slant::Level) {
            right * 0.5 + down * 0.25
        } else {
            Ground::default()
        };
        let origin = Ground::new(self.center.x.round(), self.center.y.round()) + nudge;
        let [[a, b], [c, d], [x, y]] = [right, down, origin].map(|at| [at.x as f32, at.y as f32]);
        all.transform(Transform::from_row(a, b, c, d, x, y).pre_translate(0.0, top))
    }

    /// A test of whether a point of the ground lies in a letter; none if the words have no ink.
    pub(super) fn ink(&self) -> Option<impl Fn(Ground) -> bool + use<>> {
        let path = self.path()?;
        let bounds = path.bounds().round_out()?;
        // An odd number puts a sample on the very middle of each square block.
        let samples: u32 = if self.size < 100.0 { 3 } else { 1 };
        let mut ink = Mask::new(bounds.width() * samples, bounds.height() * samples)?;
        let placing = Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32);
        let placing = placing.post_scale(samples as f32, samples as f32);
        ink.fill_path(&path, FillRule::Winding, false, placing);
        let corner = Ground::new(bounds.x().into(), bounds.y().into());
        Some(move |point: Ground| {
            let Ground { x, y } = (point - corner) * samples.into();
            (0.0..ink.width().into()).contains(&x)
                && (0.0..ink.height().into()).contains(&y)
                && ink.data()[y as usize * ink.width() as usize + x as usize] != 0
        })
    }
}
