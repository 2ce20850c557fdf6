//! Recursive division, on an explicit stack.

use std::ops::Range;

use super::{BuiltIn, sweep::require_rectangle};
use crate::maze::{Algorithm, Carver, CellId, Refusal, Site, Slot, Step, Topology};

/// Splits an open field by straight walls with one gap each. It needs a plain rectangle of
/// squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Division;

impl BuiltIn for Division {
    const NAME: &str = "division";
    const SUMMARY: &str = "Rooms within rooms, parted by long straight walls";
    const DESCRIPTION: &str = "It builds walls instead of carving them. It splits an open room \
        with a straight wall, leaves one gap, and does the same to each half, until only \
        corridors are left.";
}

impl Algorithm for Division {
    type Carver = DivisionRun;

    fn check(&self, topology: &Topology) -> Result<(), Refusal> {
        require_rectangle(Self::NAME, topology)
    }

    fn begin(&self, site: &mut Site) -> DivisionRun {
        site.open_all();
        let field =
            Chamber { columns: 0..site.topology().columns(), rows: 0..site.topology().rows() };
        DivisionRun { rooms: vec![field], wall: Vec::new(), slot: Slot::EAST }
    }
}

#[derive(Clone, Debug)]
struct Chamber {
    columns: Range<u32>,
    rows: Range<u32>,
}

impl Chamber {
    fn cells(self, stride: u32) -> impl Iterator<Item = CellId> {
        self.rows.flat_map(move |row| self.columns.clone().map(move |x| CellId(row * stride + x)))
    }
}

#[derive(Clone, Debug)]
pub struct DivisionRun {
    rooms: Vec<Chamber>,
    /// The cells still to be walled off through `slot`.
    wall: Vec<CellId>,
    slot: Slot,
}

impl DivisionRun {
    fn divide(&mut self, room: Chamber, site: &mut Site) {
        let (width, height) = (room.columns.len(), room.rows.len());
        let upright = site.random().below(width + height) < width;
        let span = if upright { &room.columns } else { &room.rows };
        let cut = span.start + 1 + site.random().below(span.len() - 1) as u32;
        let part = |range| match upright {
            true => Chamber { columns: range, ..room.clone() },
            false => Chamber { rows: range, ..room.clone() },
        };
        self.rooms.extend([part(cut..span.end), part(span.start..cut)]);
        self.slot = if upright { Slot::EAST } else { Slot::SOUTH };
        self.wall.extend(part(cut - 1..cut).cells(site.topology().columns()));
        self.wall.remove(site.random().below(self.wall.len()));
    }
}

impl Carver for DivisionRun {
    fn step(&mut self, site: &mut Site) -> Option<Step> {
        if self.wall.is_empty() {
            let room = self.rooms.pop()?;
            if room.columns.len().min(room.rows.len()) == 1 {
                let corridor = room.cells(site.topology().columns());
                return corridor.fold(None, |_, cell| Some(site.visit(cell)));
            }
            self.divide(room, site);
        }
        Some(site.wall(self.wall.pop()?.side(self.slot)))
    }

    fn frontier(&self) -> &[CellId] {
        &self.wall
    }
}
