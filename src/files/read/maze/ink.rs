//! A picture as so much ink on paper, whatever its two colours are.

use super::spot::Marker;
use crate::files::read::picture::{Pixels, Rgba};

/// The level of full ink. Those above it are [`Marker`]s.
pub const FULL: u8 = 250;
/// How far from the two main colours and their blends a colour is a third one.
const APART: f32 = 60.0;
/// The least distance between the two main colours.
const CONTRAST: f32 = 70.0;
/// About as many pixels are looked at to find them.
const SAMPLES: usize = 1 << 20;

/// How many pixels have much the same colour, and one of them.
type Bin = (f32, [f32; 3]);

/// Each pixel as a level from 0 to [`FULL`], or a [`Marker`].
pub struct Inked {
    pub width: usize,
    levels: Vec<u8>,
    /// For each row, which of those in `levels` it is.
    rows: Vec<u32>,
}

impl Inked {
    /// With the darker of the picture's two main colours for ink; none if it has no two.
    pub fn new(pixels: &Pixels) -> Option<Self> {
        let [ink, paper] = main_colors(pixels)?;
        let (axis, mut known) = (less(ink, paper), None);
        let mut level = |color: Rgba| match known {
            Some((same, level)) if same == color => level,
            _ => known.insert((color, level_of(channels(color), paper, axis))).1,
        };
        let (width, mut levels, mut rows) = (pixels.width, Vec::new(), Vec::new());
        for y in 0..pixels.height() {
            if !pixels.repeats(y) {
                levels.extend((0..width).map(|x| level(pixels.get(x, y))));
            }
            rows.push((levels.len() / width - 1) as u32);
        }
        Some(Self { width, levels, rows })
    }

    /// Takes the other colour for ink.
    pub fn invert(&mut self) {
        self.levels
            .iter_mut()
            .for_each(|level| *level = FULL.checked_sub(*level).unwrap_or(*level));
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn row(&self, y: usize) -> &[u8] {
        &self.levels[self.rows[y] as usize * self.width..][..self.width]
    }

    /// Each run of rows that are the same, as its first row and its length.
    pub fn runs(&self, rows: std::ops::Range<usize>) -> impl Iterator<Item = (usize, usize)> {
        let runs = self.rows[rows.clone()].chunk_by(u32::eq).map(<[_]>::len);
        runs.scan(rows.start, |top, length| Some((std::mem::replace(top, *top + length), length)))
    }
}

fn level_of(color: [f32; 3], paper: [f32; 3], axis: [f32; 3]) -> u8 {
    let offset = less(color, paper);
    let share = dot(offset, axis) / dot(axis, axis);
    match dot(offset, offset) - share * share * dot(axis, axis) > APART * APART {
        true => Marker::of(color) as u8,
        false => (share.clamp(0.0, 1.0) * f32::from(FULL)).round() as u8,
    }
}

/// The commonest colour, and the one that stands out most from it; the darker first. A grey counts
/// for more, as a red route may cover more than thin black walls do.
fn main_colors(pixels: &Pixels) -> Option<[[f32; 3]; 2]> {
    let (width, count) = (pixels.width, pixels.width * pixels.height());
    // An irrational stride is in step with no lattice.
    let stride = if count > SAMPLES { count as f64 / SAMPLES as f64 * 2f64.sqrt() } else { 1.0 };
    let mut bins = vec![(0.0, [0.0; 3]); 1 << 12];
    for index in (0..).map(|n| (f64::from(n) * stride) as usize).take_while(|&index| index < count)
    {
        let color = pixels.get(index % width, index / width);
        let bin =
            color.on_white().0.iter().fold(0, |bin, &level| bin << 4 | usize::from(level >> 4));
        bins[bin].0 += 1.0;
        bins[bin].1 = channels(color);
    }
    let best = |merit: &dyn Fn(&Bin) -> f32| {
        bins.iter()
            .filter(|bin| bin.0 > 0.0)
            .max_by(|a, b| merit(a).total_cmp(&merit(b)))
            .map(|bin| bin.1)
    };
    let first = best(&|bin| bin.0)?;
    let contrast = |color| dot(less(color, first), less(color, first));
    let second = best(&|&(count, color)| {
        let [least, most] = [f32::min, f32::max].map(|pick| color.into_iter().fold(color[0], pick));
        count * contrast(color).powi(2) * if most - least < 60.0 { 8.0 } else { 1.0 }
    })?;
    let is_darker = dot(less(first, second), [0.3, 0.6, 0.1]) < 0.0;
    (contrast(second) >= CONTRAST * CONTRAST).then_some(if is_darker {
        [first, second]
    } else {
        [second, first]
    })
}

fn channels(color: Rgba) -> [f32; 3] {
    color.on_white().0.map(f32::from)
}

fn less(a: [f32; 3], b: [f32; 3]) -> [f32; 3] {
    [0, 1, 2].map(|i| a[i] - b[i])
}

fn dot(a: [f32; 3], b: [f32; 3]) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}
