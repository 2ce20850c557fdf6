//! What the algorithms that need columns and rows share.

use crate::maze::{CellId, Refusal, Shape, Slot, Topology, named_choices};

/// A direction along a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Vertical {
    /// Toward the first row.
    #[default]
    North,
    /// Toward the last row.
    South,
}

/// A direction along a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Horizontal {
    /// Toward the last column.
    #[default]
    East,
    /// Toward the first column.
    West,
}

named_choices!(Vertical, "vertical direction", { North => "north", South => "south" });
named_choices!(Horizontal, "horizontal direction", { East => "east", West => "west" });

impl From<Vertical> for Slot {
    fn from(direction: Vertical) -> Self {
        match direction {
            Vertical::North => Self::NORTH,
            Vertical::South => Self::SOUTH,
        }
    }
}

impl From<Horizontal> for Slot {
    fn from(direction: Horizontal) -> Self {
        match direction {
            Horizontal::East => Self::EAST,
            Horizontal::West => Self::WEST,
        }
    }
}

/// What keeps a topology from being one whole, flat rectangle of squares.
pub fn obstacle(topology: &Topology) -> Option<String> {
    Some(match topology.wrap() {
        _ if topology.shape() != Shape::Square => format!("a {} maze", topology.shape()),
        Some(_) => "a maze whose edges wrap".to_owned(),
        _ if topology.levels() > 1 => "several levels".to_owned(),
        _ if topology.is_masked() => "a maze with a mask or lettering".to_owned(),
        _ if topology.is_woven() => "a weave".to_owned(),
        _ => return None,
    })
}

/// Refuses all but one whole, flat rectangle of squares.
pub fn require_rectangle(algorithm: &str, topology: &Topology) -> Result<(), Refusal> {
    let Some(obstacle) = obstacle(topology) else { return Ok(()) };
    Err(Refusal::new(format!(
        "{algorithm} needs a plain rectangle of squares and cannot carve {obstacle}: \
         choose another algorithm, such as backtracker or blobby-division"
    )))
}

/// Goes through a rectangle row by row, away from the edge that `vertical` faces and along each
/// row in the direction `horizontal`.
#[derive(Clone, Debug)]
pub struct Sweep {
    pub vertical: Vertical,
    pub horizontal: Horizontal,
    pub columns: u32,
    rows: u32,
    passed: u32,
}

impl Sweep {
    pub fn new(topology: &Topology, vertical: Vertical, horizontal: Horizontal) -> Self {
        Self { vertical, horizontal, columns: topology.columns(), rows: topology.rows(), passed: 0 }
    }

    /// How far along its row, and how many rows in, the next cell lies.
    pub fn advance(&mut self) -> Option<(u32, u32)> {
        let (along, depth) = (self.passed % self.columns, self.passed / self.columns);
        (depth < self.rows).then(|| {
            self.passed += 1;
            (along, depth)
        })
    }

    pub fn cell(&self, along: u32, depth: u32) -> CellId {
        let eastward = self.horizontal == Horizontal::East;
        let column = if eastward { along } else { self.columns - 1 - along };
        let row = if self.vertical == Vertical::North { depth } else { self.rows - 1 - depth };
        CellId(row * self.columns + column)
    }
}
