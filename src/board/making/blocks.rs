//! A rectangle of walls and floor, as files from elsewhere hold it.

use std::{fmt, fmt::Write as _, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::maze::ValueError;

/// A rectangle of solid and open blocks, perhaps with a start and goals. Positions are `(x, y)`
/// from the top left.
///
/// It prints and parses as block text: `#` for a wall, a space or `.` for floor, `S` and `G`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Blocks {
    width: u32,
    height: u32,
    solid: Vec<u64>,
    start: Option<(u32, u32)>,
    /// In reading order.
    goals: Vec<(u32, u32)>,
}

impl Blocks {
    /// The most blocks that there can be.
    pub const MAX: usize = 4097 * 4097;

    /// All floor. Refuses no blocks and too many, before allocating.
    pub fn new(width: usize, height: usize) -> Result<Self, ValueError> {
        match width.saturating_mul(height) {
            0 => Err(ValueError("there are no blocks".to_owned())),
            count if count > Self::MAX => Err(ValueError(format!(
                "{width}×{height} blocks are too many: the limit is 4097² (16785409) blocks"
            ))),
            count => Ok(Self {
                width: width as u32,
                height: height as u32,
                solid: vec![0; count.div_ceil(64)],
                start: None,
                goals: Vec::new(),
            }),
        }
    }

    /// Blocks in a row.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// Blocks in a column.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// Whether a block is a wall. All that lies outside is.
    pub fn is_wall(&self, x: u32, y: u32) -> bool {
        self.bit(x, y).is_none_or(|(word, bit)| self.solid[word] & bit != 0)
    }

    /// Makes a block a wall or floor. Outside the rectangle it does nothing.
    pub fn set_wall(&mut self, x: u32, y: u32, solid: bool) {
        if let Some((word, bit)) = self.bit(x, y) {
            self.solid[word] = self.solid[word] & !bit | if solid { bit } else { 0 };
        }
    }

    /// The marked start.
    pub fn start(&self) -> Option<(u32, u32)> {
        self.start
    }

    /// The marked goals, in reading order.
    pub fn goals(&self) -> &[(u32, u32)] {
        &self.goals
    }

    /// Opens a block and marks it as the start. Outside the rectangle it does nothing.
    pub fn set_start(&mut self, x: u32, y: u32) {
        if self.bit(x, y).is_some() {
            self.set_wall(x, y, false);
            self.start = Some((x, y));
        }
    }

    /// Opens a block and marks it as a goal. Outside the rectangle it does nothing.
    pub fn add_goal(&mut self, x: u32, y: u32) {
        if let (Some(_), Err(place)) = (self.bit(x, y), self.find_goal(x, y)) {
            self.set_wall(x, y, false);
            self.goals.insert(place, (x, y));
        }
    }

    /// With wall and floor swapped. The marked ends stay open.
    #[must_use]
    pub fn inverted(&self) -> Self {
        let mut blocks = self.clone();
        self.positions().for_each(|(x, y)| blocks.set_wall(x, y, !self.is_wall(x, y)));
        self.start.iter().chain(&self.goals).for_each(|&(x, y)| blocks.set_wall(x, y, false));
        blocks
    }

    /// Every position in reading order.
    pub(crate) fn positions(&self) -> impl DoubleEndedIterator<Item = (u32, u32)> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    fn find_goal(&self, x: u32, y: u32) -> Result<usize, usize> {
        self.goals.binary_search_by_key(&(y, x), |&(x, y)| (y, x))
    }

    fn bit(&self, x: u32, y: u32) -> Option<(usize, u64)> {
        let index = (x < self.width && y < self.height).then(|| (y * self.width + x) as usize)?;
        Some((index / 64, 1 << (index % 64)))
    }
}

impl fmt::Display for Blocks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for y in 0..self.height {
            for x in 0..self.width {
                f.write_char(match (x, y) {
                    _ if self.is_wall(x, y) => '#',
                    here if self.start == Some(here) => 'S',
                    _ if self.find_goal(x, y).is_ok() => 'G',
                    _ => ' ',
                })?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}

impl FromStr for Blocks {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        let width = text.lines().map(|line| line.chars().count()).max().unwrap_or(0);
        let mut blocks = Self::new(width, text.lines().count())?;
        for (y, line) in (0..).zip(text.lines()) {
            for (x, found) in (0..).zip(line.chars()) {
                match found {
                    '#' => blocks.set_wall(x, y, true),
                    ' ' | '.' => {}
                    'S' if blocks.start.is_none() => blocks.set_start(x, y),
                    'G' => blocks.add_goal(x, y),
                    _ => {
                        let (line, column) = (y as usize + 1, x as usize + 1);
                        return Err(ValueError(format!(
                            "line {line}, column {column} of the blocks: expected #, `.`, G or one \
                             S, not `{found}`"
                        )));
                    }
                }
            }
        }
        Ok(blocks)
    }
}

impl TryFrom<String> for Blocks {
    type Error = ValueError;

    fn try_from(text: String) -> Result<Self, ValueError> {
        text.parse()
    }
}

impl From<Blocks> for String {
    /// Floor is stored as `.`, which no editor trims from the end of a line.
    fn from(blocks: Blocks) -> Self {
        blocks.to_string().replace(' ', ".")
    }
}
