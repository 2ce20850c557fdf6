//! Which sides are open, and which cells have been visited.

use std::{fmt, sync::Arc};

use prefetch_index::prefetch_index;

use super::{CellId, Side, Slot, Topology, ValueError, catch_up, sets::DisjointSets};

/// The slots that a cell's first byte holds, which leaves its last bit for [`VISITED`].
pub(super) const FIRST_SLOTS: u8 = 7;
const VISITED: u8 = 1 << FIRST_SLOTS;

/// A [`Topology`] and its passages, at a bit for each slot. Passages go both ways.
///
/// ```
/// use isomaze::maze::{CellId, Maze, Slot, Topology};
///
/// let mut maze = Maze::new(Topology::square(2, 2)?);
/// maze.open(CellId(0).side(Slot::EAST))?;
/// assert!(maze.is_open(CellId(1).side(Slot::WEST)));
/// assert!(maze.open(CellId(0).side(Slot::NORTH)).is_err(), "a border stays closed");
///
/// maze.visit(CellId(1));
/// let fresh: Vec<_> = maze.unvisited_neighbours(CellId(0)).collect();
/// assert_eq!(fresh, [(Slot::SOUTH, CellId(2))]);
///
/// maze.open_all();
/// assert_eq!(maze.passage_count(), 4);
/// maze.reset();
/// assert_eq!((maze.passage_count(), maze.visited_count()), (0, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Maze {
    topology: Arc<Topology>,
    /// Bit *s* for a passage through slot *s*, and [`VISITED`].
    states: Vec<u8>,
    /// The same number of bytes for each cell, with a bit for each further slot. Most shapes
    /// need none.
    further: Vec<u8>,
    visited_count: usize,
}

impl Maze {
    /// A maze with every side closed. Mazes can share one topology through an [`Arc`].
    pub fn new(topology: impl Into<Arc<Topology>>) -> Self {
        let topology = topology.into();
        let further = vec![0; topology.id_count() * further_bytes(&topology)];
        Self { states: vec![0; topology.id_count()], further, topology, visited_count: 0 }
    }

    /// Its cells and sides.
    pub fn topology(&self) -> &Arc<Topology> {
        &self.topology
    }

    /// Whether a passage leads through `side`.
    #[inline]
    pub fn is_open(&self, side: Side) -> bool {
        if side.slot.0 < FIRST_SLOTS {
            return self.state(side.cell) >> side.slot.0 & 1 == 1;
        }
        let (byte, bit) = self.further_bit(side);
        side.slot.0 < self.topology.degree()
            && self.further.get(byte).is_some_and(|byte| byte & bit != 0)
    }

    /// Opens a passage, and returns the side as the cell beyond sees it.
    #[inline]
    pub fn open(&mut self, side: Side) -> Result<Side, ValueError> {
        let beyond = self.topology.across(side).ok_or_else(|| {
            let (slot, cell) = (side.slot.0, side.cell.0);
            ValueError(format!("slot {slot} of cell {cell} is a border: no cell lies beyond it"))
        })?;
        self.set_open([side, beyond], true);
        Ok(beyond)
    }

    /// Closes a passage. A border is closed already.
    #[inline]
    pub fn close(&mut self, side: Side) {
        if let Some(beyond) = self.topology.across(side) {
            self.set_open([side, beyond], false);
        }
    }

    /// Opens every side but the borders.
    pub fn open_all(&mut self) {
        let topology = Arc::clone(&self.topology);
        for cell in topology.cells() {
            topology.neighbours(cell).for_each(|(slot, _)| self.set_open([cell.side(slot)], true));
        }
    }

    /// Closes every side, and keeps the visits.
    pub fn close_all(&mut self) {
        self.states.iter_mut().for_each(|state| *state &= VISITED);
        self.further.fill(0);
    }

    /// Closes every side, and forgets the visits.
    pub fn reset(&mut self) {
        self.states.fill(0);
        self.further.fill(0);
        self.visited_count = 0;
    }

    /// Notes a visit to `cell`, and says whether it is the first.
    #[inline]
    pub fn visit(&mut self, cell: CellId) -> bool {
        let first = !self.is_visited(cell) && self.topology.contains(cell);
        if first {
            self.states[cell.index()] |= VISITED;
            self.visited_count += 1;
        }
        first
    }

    /// Whether `cell` has been visited.
    #[inline]
    pub fn is_visited(&self, cell: CellId) -> bool {
        self.state(cell) & VISITED != 0
    }

    /// The number of cells that have been visited.
    pub fn visited_count(&self) -> usize {
        self.visited_count
    }

    /// The neighbours of `cell` that have not been visited, each with the slot that leads there.
    #[inline]
    pub fn unvisited_neighbours(&self, cell: CellId) -> impl Iterator<Item = (Slot, CellId)> {
        self.topology.neighbours(cell).filter(|&(_, next)| !self.is_visited(next))
    }

    /// The passages out of `cell`, each with the cell that it leads to.
    #[inline]
    pub fn exits(&self, cell: CellId) -> impl Iterator<Item = (Slot, CellId)> {
        self.topology.neighbours(cell).filter(move |&(slot, _)| self.is_open(cell.side(slot)))
    }

    /// Every passage, once.
    pub fn passages(&self) -> impl Iterator<Item = Side> {
        self.topology.sides().filter(|&side| self.is_open(side))
    }

    /// The number of passages.
    pub fn passage_count(&self) -> usize {
        let bytes =
            self.states.iter().map(|state| state & !VISITED).chain(self.further.iter().copied());
        bytes.map(|byte| byte.count_ones() as usize).sum::<usize>() / 2
    }

    /// Whether exactly one passage leaves `cell`.
    pub fn is_dead_end(&self, cell: CellId) -> bool {
        match self.further.is_empty() {
            true => (self.state(cell) & !VISITED).is_power_of_two(),
            false => self.exits(cell).count() == 1,
        }
    }

    /// The cells that exactly one passage leaves.
    pub fn dead_ends(&self) -> impl Iterator<Item = CellId> {
        self.topology.cells().filter(|&cell| self.is_dead_end(cell))
    }

    /// The number of parts that no passage joins: 1 when every cell can reach every other.
    pub fn component_count(&self) -> usize {
        let mut sets = DisjointSets::new(self.states.len());
        let links = self.topology.cells().flat_map(|cell| self.exits(cell).map(move |e| (cell, e)));
        self.topology.cell_count()
            - links.filter(|&(cell, (_, next))| sets.join(cell, next)).count()
    }

    /// Becomes like another maze on the same topology, and returns the cells that differed.
    pub(crate) fn catch_up_with(&mut self, other: &Self) -> Vec<CellId> {
        self.visited_count = other.visited_count;
        let mut changed = catch_up(&mut self.states, &other.states);
        if !self.further.is_empty() {
            let bytes = further_bytes(&self.topology) as u32;
            changed.extend(
                catch_up(&mut self.further, &other.further).iter().map(|byte| byte / bytes),
            );
            changed.sort_unstable();
            changed.dedup();
        }
        changed.into_iter().map(CellId).collect()
    }

    /// Opens or closes sides, each only as its own cell sees it.
    #[inline(always)]
    pub(super) fn set_open<const N: usize>(&mut self, views: [Side; N], open: bool) {
        for side in views {
            let (byte, bit) = if side.slot.0 < FIRST_SLOTS {
                (&mut self.states[side.cell.index()], 1 << side.slot.0)
            } else {
                let (byte, bit) = self.further_bit(side);
                (&mut self.further[byte], bit)
            };
            *byte = if open { *byte | bit } else { *byte & !bit };
        }
    }

    #[inline]
    pub(super) fn prefetch(&self, cell: CellId) {
        prefetch_index(&self.states, cell.index());
    }

    fn further_bit(&self, side: Side) -> (usize, u8) {
        let slot = usize::from(side.slot.0 - FIRST_SLOTS);
        (side.cell.index() * further_bytes(&self.topology) + slot / 8, 1 << (slot % 8))
    }

    #[inline]
    fn state(&self, cell: CellId) -> u8 {
        self.states.get(cell.index()).copied().unwrap_or(0)
    }
}

fn further_bytes(topology: &Topology) -> usize {
    usize::from(topology.degree().saturating_sub(FIRST_SLOTS).div_ceil(8))
}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Maze");
        fields.field("topology", &self.topology).field("passages", &self.passage_count());
        fields.finish_non_exhaustive()
    }
}
