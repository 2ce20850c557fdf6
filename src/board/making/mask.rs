//! A picture of where a maze has cells.

use std::{fmt::Write as _, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::{board::Blocks, maze::ValueError};

/// A bitmap of a maze's outline. It is stretched over the maze, whatever the size of either.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Runs", into = "Runs")]
pub struct Mask {
    /// Open where there are cells.
    pixels: Arc<Blocks>,
}

/// How a mask is stored: the lengths of its runs in reading order, a run of cells first.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Runs {
    width: u32,
    height: u32,
    runs: String,
}

impl Mask {
    /// Asks `is_cell(x, y)` for each pixel in reading order, after checking the size.
    pub fn from_fn(
        width: u32,
        height: u32,
        mut is_cell: impl FnMut(u32, u32) -> bool,
    ) -> Result<Self, ValueError> {
        let mut pixels = Blocks::new(width as usize, height as usize).map_err(|_| {
            ValueError(format!(
                "a mask has 1 to 4097² (16785409) pixels, not {width}×{height}: scale it down"
            ))
        })?;
        for (x, y) in pixels.positions() {
            pixels.set_wall(x, y, !is_cell(x, y));
        }
        Ok(Self { pixels: Arc::new(pixels) })
    }

    /// Pixels in a row.
    pub fn width(&self) -> u32 {
        self.pixels.width()
    }

    /// Pixels in a column.
    pub fn height(&self) -> u32 {
        self.pixels.height()
    }

    /// Whether the maze covers a pixel.
    pub fn is_cell(&self, x: u32, y: u32) -> bool {
        !self.pixels.is_wall(x, y)
    }

    /// The mask that has cells where this one has none.
    #[must_use]
    pub fn inverted(mut self) -> Self {
        let pixels = Arc::make_mut(&mut self.pixels);
        for (x, y) in pixels.positions() {
            pixels.set_wall(x, y, !pixels.is_wall(x, y));
        }
        self
    }

    /// With margins that make it `aspect` times as wide as it is tall, unless it nearly is.
    pub(crate) fn padded_to(self, aspect: f64) -> Self {
        let (width, height) = (f64::from(self.width()), f64::from(self.height()));
        let margins = [height * aspect - width, width / aspect - height];
        let [left, top] = margins.map(|margin| (margin / 2.0).round() as u32);
        let is_cell = |x: u32, y: u32| {
            (left..left + self.width()).contains(&x)
                && (top..top + self.height()).contains(&y)
                && self.is_cell(x - left, y - top)
        };
        let is_squashed = (width / height / aspect).ln().abs() > 0.1;
        let grown = |side: u32, margin: u32| side.saturating_add(margin.saturating_mul(2));
        let padded =
            || Self::from_fn(grown(self.width(), left), grown(self.height(), top), is_cell);
        is_squashed.then(padded).and_then(Result::ok).unwrap_or(self)
    }

    /// Whether the maze covers a point, given as shares of the width and the height.
    pub(in crate::board) fn covers(&self, x: f64, y: f64) -> bool {
        self.is_cell((x * f64::from(self.width())) as u32, (y * f64::from(self.height())) as u32)
    }
}

impl From<Mask> for Runs {
    fn from(mask: Mask) -> Self {
        let (mut runs, mut length, mut in_cells) = (String::new(), 0, true);
        for (x, y) in mask.pixels.positions() {
            if mask.is_cell(x, y) != in_cells {
                _ = write!(runs, "{length} ");
                (length, in_cells) = (0, !in_cells);
            }
            length += 1;
        }
        _ = write!(runs, "{length}");
        Self { width: mask.width(), height: mask.height(), runs }
    }
}

impl TryFrom<Runs> for Mask {
    type Error = ValueError;

    fn try_from(Runs { width, height, runs }: Runs) -> Result<Self, ValueError> {
        let lengths = || runs.split_whitespace().map(|run| run.parse::<u32>().ok());
        let total: Option<u64> = lengths().map(|length| length.map(u64::from)).sum();
        if total != Some(u64::from(width) * u64::from(height)) {
            let cause =
                format!("the runs of the mask do not add up to its {width}×{height} pixels");
            return Err(ValueError(cause));
        }
        let runs = lengths().flatten().zip([true, false].into_iter().cycle());
        let mut pixels = runs.flat_map(|(length, cell)| std::iter::repeat_n(cell, length as usize));
        Self::from_fn(width, height, |_, _| pixels.next() == Some(true))
    }
}
