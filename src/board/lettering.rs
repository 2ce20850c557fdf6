//! Sets words into a maze: which blocks become letters, and which cells give way to them.
//!
//! Lines run along the board's x axis. Stems then follow the blocks and stay clean at small sizes,
//! and the isometric view shows them as writing that lies on the ground.

use tiny_skia::{FillRule, Path, PathBuilder, Transform};

use super::{
    BlockId, Font, Ground,
    floor_plan::{FloorPlan, sides_of},
    pieces::Pieces,
    tiling::Site,
};
use crate::maze::{CellId, Shape, Topology};

const FONT: Font = Font::Bold;
/// From one baseline to the next, as a share of the font size.
const LINE_PITCH: f64 = 1.15;
/// What is added between letters, as a share of the font size.
const SPACING: f64 = 0.07;
/// Ground kept clear round the words, in block lengths, so that the maze can pass them.
const MARGIN: f64 = 4.5;
/// The words of a line, at most. More would gain little size and lose the sense.
const MAX_LINES: usize = 6;

/// The blocks that words take on each level.
#[derive(Debug, Default)]
pub(super) struct Lettering {
    pub letters: Vec<Site>,
    /// Cells that turn to solid blocks: under or against a letter, or shut in by letters.
    pub filled: Vec<Site>,
}

/// The ground that words may take.
#[derive(Clone, Copy, Debug)]
pub(super) struct Room {
    center: Ground,
    width: f64,
    height: f64,
    round: bool,
    /// The most that the words' width and height may add up to. A picture is a diamond on the
    /// ground, and this keeps them in it.
    girth: f64,
}

/// Words broken into lines, at a font size in block lengths.
#[derive(Clone, Debug)]
pub(super) struct Setting {
    lines: Vec<String>,
    pub size: f64,
    center: Ground,
}

/// The least font size that can be read on a shape's blocks, and one that reads with ease.
pub(super) fn legible_sizes(shape: Shape) -> [f64; 2] {
    if shape == Shape::Square { [8.0, 13.0] } else { [14.0, 26.0] }
}

impl Room {
    /// The first sheet of a plan. `span` is the girth as a share of its shorter side.
    pub fn new(plan: &FloorPlan, shape: Shape, span: Option<f64>) -> Self {
        let [least, greatest] = plan.tiling.bounds();
        let (center, Ground { x: width, y: height }) =
            (least.toward(greatest, 0.5), greatest - least);
        let girth = span.map_or(f64::INFINITY, |span| span * width.min(height));
        let (width, height) = (width - 2.0 * MARGIN, height - 2.0 * MARGIN);
        let room = Self { center, width, height, round: shape == Shape::Polar, girth };
        let Some([across, along]) = plan.periods else { return room };
        let center = Ground::new(along + across, along - across) * 0.25;
        Self { center, girth: across.min(along) - 4.0 * MARGIN, ..room }
    }

    /// Breaks the text into the lines that let it be largest, or nearly so with fewer lines.
    pub fn fit(&self, text: &str) -> Setting {
        let setting = |count: usize| {
            let lines = break_lines(text, count);
            let width = lines.iter().map(|line| line_width(line)).fold(0.1, f64::max);
            let height = (lines.len() - 1) as f64 * LINE_PITCH + 1.0;
            let size = match self.round {
                true => self.width / width.hypot(height),
                false => (self.width / width).min(self.height / height),
            };
            let size = size.min(self.girth / (width + height)).floor();
            Setting { lines, size, center: self.center }
        };
        let better = |best: Setting, next: Setting| {
            if next.size > best.size.max(0.0) * 1.15 { next } else { best }
        };
        (2..=MAX_LINES).map(setting).fold(setting(1), better)
    }
}

/// As a share of the font size.
fn line_width(line: &str) -> f64 {
    f64::from(FONT.width(line, 1.0)) + SPACING * line.chars().count() as f64
}

/// The text's own lines, broken between words where they are longer than their share of `count`.
fn break_lines(text: &str, count: usize) -> Vec<String> {
    let limit = line_width(text) / count as f64 * if count == 1 { 2.0 } else { 1.15 };
    let mut lines: Vec<String> = Vec::new();
    for given in text.trim().lines() {
        let mut line = String::new();
        for word in given.split_whitespace() {
            let longer = if line.is_empty() { word.to_owned() } else { format!("{line} {word}") };
            if line.is_empty() || line_width(&longer) <= limit {
                line = longer;
            } else {
                lines.push(std::mem::replace(&mut line, word.to_owned()));
            }
        }
        lines.push(line);
    }
    if lines.is_empty() { vec![String::new()] } else { lines }
}

impl Setting {
    /// The outlines on the ground, centred, with stems on whole blocks.
    fn path(&self) -> Option<Path> {
        let spacing = (self.size * SPACING).round() as f32;
        let mut all = PathBuilder::new();
        for (number, line) in self.lines.iter().enumerate() {
            let Some(path) = FONT.blocky_path(line, self.size as f32, spacing) else { continue };
            let left = (path.bounds().left() + path.bounds().right()) / -2.0;
            let baseline = (number as f64 * self.size * LINE_PITCH) as f32;
            all.push_path(
                &path.transform(Transform::from_translate(left.round(), baseline.round()))?,
            );
        }
        let all = all.finish()?;
        let top = self.center.y as f32 - (all.bounds().top() + all.bounds().bottom()) / 2.0;
        all.transform(Transform::from_translate((self.center.x as f32).round(), top.round()))
    }

    /// A test of whether a point of the ground lies in a letter.
    fn ink(&self) -> Option<impl Fn(Ground) -> bool + use<>> {
        let path = self.path()?;
        let bounds = path.bounds().round_out()?;
        // An odd number puts a sample on the very middle of each square block.
        let samples: u32 = if self.size < 100.0 { 3 } else { 1 };
        let mut ink = tiny_skia::Mask::new(bounds.width() * samples, bounds.height() * samples)?;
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

    /// Finds the letters on a whole level, and takes the cells that they fill out of `present`.
    pub fn apply(&self, plan: &FloorPlan, level: &Topology, present: &mut [bool]) -> Lettering {
        let Some(ink) = self.ink() else { return Lettering::default() };
        let inked: Vec<bool> = (0..plan.sites).map(|site| ink(plan.tiling.center(site))).collect();
        let is_clear = |cell: CellId| {
            let is_inked = |id: Option<BlockId>| id.is_some_and(|id| inked[id.index()]);
            !is_inked(plan.cell(cell))
                && !sides_of(level, cell).any(|side| is_inked(plan.side(side)))
        };
        let clear: Vec<bool> = level.cells().map(is_clear).collect();

        // Of the parts that the words cut each piece into, only the largest stays a maze.
        let before = Pieces::new(level, |cell| present[cell.index()]);
        let after = Pieces::new(level, |cell| present[cell.index()] && clear[cell.index()]);
        let mut kept: Vec<Option<usize>> = vec![None; before.all.len()];
        for (number, part) in after.all.iter().enumerate() {
            if let Some(kept) = before.of(part.first).map(|piece| &mut kept[piece])
                && kept.is_none_or(|other| after.all[other].cells < part.cells)
            {
                *kept = Some(number);
            }
        }
        let mut filled = Vec::new();
        for cell in level.cells() {
            let part = after.of(cell);
            let stays = part.is_some() && before.of(cell).and_then(|piece| kept[piece]) == part;
            if !stays && (present[cell.index()] || !clear[cell.index()]) {
                filled.extend(plan.cell(cell).map(|block| block.0));
            }
            present[cell.index()] = stays;
        }
        let letters = (0..plan.sites).filter(|&site| inked[site as usize]).collect();
        Lettering { letters, filled }
    }
}
