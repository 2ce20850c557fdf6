//! Lays a maze out as blocks, and finds the blocks of its cells and passages.

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::{
    BlockId, Board, Cells, Ground,
    floor_plan::{FloorPlan, Link, Span, sides_of},
    ground::convex_hull,
    lettering::Lettering,
    pieces::Pieces,
    state::{Flag, State},
};
use crate::maze::{Axis, CellId, Maze, Shape, Side, Topology};

impl Board {
    /// The blocks of a maze. The start is its first cell and the goal its last; if it lies in
    /// pieces, those of the largest piece.
    ///
    /// ```
    /// use isomaze::{board::Board, maze::{Maze, Topology}};
    ///
    /// let mut maze = Maze::new(Topology::square(2, 1)?);
    /// maze.open_all();
    /// let text = Board::from_maze(&maze).to_blocks().map(|blocks| blocks.to_string());
    /// assert_eq!(text.as_deref(), Some("#####\n#S G#\n#####\n"));
    /// # Ok::<(), isomaze::maze::TopologyError>(())
    /// ```
    pub fn from_maze(maze: &Maze) -> Self {
        Self::lettered(maze, &Lettering::default())
    }

    pub(super) fn lettered(maze: &Maze, lettering: &Lettering) -> Self {
        let topology = maze.topology();
        let cells = Cells::new(topology.columns(), topology.rows());
        let mut plan =
            FloorPlan::for_shape(topology.shape(), topology.wrap(), cells, topology.levels());
        plan.topology = Some(Arc::clone(topology));
        let states = vec![State::default(); plan.ground_count() as usize];
        let mut draft = Draft { topology, plan, states };
        draft.lay_cells();
        draft.lay_lettering(lettering);
        draft.add_bridges_and_stairs();
        draft.join_seams(maze);

        let Draft { mut plan, states, .. } = draft;
        plan.hull = convex_hull(plan.hull);
        plan.irregular = !plan.links.is_empty() || !states.iter().all(|s| s.has(Flag::Present));
        let [start, goal] = ends(topology).map(|cell| plan.cell(cell).unwrap_or(BlockId(0)));
        let mut board = Self { plan: Arc::new(plan), states, start, goals: vec![goal] };
        for block in maze.passages().filter_map(|side| board.plan.passage(side)).flatten() {
            board.states[block.index()].set(Flag::Open, true);
        }
        board
    }

    /// The topology of the maze that the board was made from.
    pub fn topology(&self) -> Option<&Arc<Topology>> {
        self.plan.topology.as_ref()
    }

    /// The block of a cell of that maze.
    pub fn cell_block(&self, cell: CellId) -> Option<BlockId> {
        self.plan.cell(cell).filter(|&block| self.is_cell(block))
    }

    /// The blocks that are open when a side is, in order from its cell: one as a rule, three over
    /// or under a bridge, and none at a border.
    pub fn passage_blocks(&self, side: Side) -> impl Iterator<Item = BlockId> + use<> {
        self.plan.passage(side).into_iter().flatten()
    }
}

impl FloorPlan {
    /// The blocks of the passage through a side, in order from its cell.
    fn passage(&self, side: Side) -> Option<ArrayVec<BlockId, 3>> {
        let beyond = self.topology.as_ref()?.across(side)?;
        let link = |id| self.links.get(&id).copied();
        let single = |block| Some(ArrayVec::from_iter([block]));
        let Some(near) = self.side(side) else {
            let Link::Landing { stairs, .. } = link(self.cell(side.cell)?)? else { return None };
            return single(stairs);
        };
        let far = if self.links.is_empty() { near } else { self.side(beyond)? };
        let is_crossing = |id: &BlockId| matches!(link(*id), Some(Link::Crossing { .. }));
        match link(near) {
            _ if far == near => single(near),
            Some(Link::Gate { .. }) => single(near.min(far)),
            Some(Link::Ramp { deck, .. }) => Some([near, deck, far].into()),
            _ => Some([near, self.adjacent(near).find(is_crossing)?, far].into()),
        }
    }
}

/// The first and the last cell of the largest piece.
fn ends(topology: &Topology) -> [CellId; 2] {
    let whole = [CellId(0), CellId(topology.id_count() as u32 - 1)];
    if topology.cell_count() == topology.id_count() {
        return whole;
    }
    Pieces::new(topology, |_| true).largest().map_or(whole, |piece| [piece.first, piece.last])
}

/// A board in the making, with every side still closed.
struct Draft<'a> {
    topology: &'a Topology,
    plan: FloorPlan,
    states: Vec<State>,
}

impl Draft<'_> {
    fn lay_cells(&mut self) {
        let topology = self.topology;
        let fills_its_sheets =
            topology.shape() == Shape::Square && topology.cell_count() == topology.id_count();
        if fills_its_sheets {
            self.states.iter_mut().for_each(|state| state.set(Flag::Present, true));
        }
        for cell in topology.cells() {
            let Some(block) = self.plan.cell(cell) else { continue };
            if !fills_its_sheets {
                self.surround(block);
            }
            self.states[block.index()].set(Flag::Cell, true);
            self.states[block.index()].set(Flag::Open, true);
            for side in sides_of(topology, cell).filter(|&side| topology.across(side).is_none()) {
                if let Some(border) = self.plan.side(side) {
                    self.enclose(border);
                }
            }
        }
    }

    fn lay_lettering(&mut self, lettering: &Lettering) {
        for sheet in 0..self.plan.sheets {
            for &cell in &lettering.filled {
                let block = self.plan.id(sheet, cell);
                self.surround(block);
                for side in self.plan.adjacent(block).collect::<Vec<_>>() {
                    self.enclose(side);
                }
            }
            for &site in &lettering.letters {
                let state = &mut self.states[self.plan.id(sheet, site).index()];
                state.set(Flag::Letter, state.has(Flag::Present));
            }
        }
    }

    /// Makes one block of the two sites of each side that leads somewhere far off.
    fn join_seams(&mut self, maze: &Maze) {
        let topology = self.topology;
        let closed_surface = matches!(topology.shape(), Shape::Cube | Shape::Sphere);
        if self.plan.periods.is_some() || (topology.wrap().is_none() && !closed_surface) {
            return;
        }
        // The two sites of a passage over or under a bridge lie apart too.
        let is_crossing = |id| matches!(self.plan.links.get(&id), Some(Link::Crossing { .. }));
        let on_rim = |side| !self.plan.adjacent(side).any(is_crossing);
        let seam = |side| {
            let (near, far) = (self.plan.side(side)?, self.plan.side(topology.across(side)?)?);
            (near != far && on_rim(near))
                .then(|| (!maze.is_open(side), near.min(far), near.max(far)))
        };
        let mut seams: Vec<_> = topology.sides().filter_map(seam).collect();
        // The open ones come first, so that the labels in sight are the short ones.
        seams.sort_unstable();
        for (label, (_, block, twin)) in seams.into_iter().enumerate() {
            let label = label as u16;
            self.link(block, Link::Gate { twin, label });
            self.link(twin, Link::Gate { twin: block, label });
            self.states[twin.index()].set(Flag::Present, false);
            self.enclose(block);
            self.enclose(twin);
        }
    }

    fn add_bridges_and_stairs(&mut self) {
        let mut flights: u16 = 0;
        for id in (0..self.topology.id_count() as u32).map(CellId) {
            if let Some(axis) = self.topology.crossing(id) {
                self.add_bridge(id, axis);
            } else if let Some(top) = self.topology.stairs(id).filter(|top| top.cell > id)
                && let (Some(foot), Some(top)) = (self.plan.cell(id), self.plan.cell(top.cell))
            {
                let stairs = self.add_span(Span { ends: [foot, top], over: foot });
                self.link(foot, Link::Landing { stairs, up: true, label: flights });
                self.link(top, Link::Landing { stairs, up: false, label: flights });
                flights = flights.wrapping_add(1);
            }
        }
    }

    fn add_bridge(&mut self, id: CellId, axis: Axis) {
        let Some(crossing) = self.plan.cell(id) else { return };
        let compass = |block| self.plan.adjacent(block).collect::<ArrayVec<_, 4>>();
        let ways = if axis == Axis::NorthSouth { [0, 2] } else { [3, 1] };
        let ramps = ways.map(|way| compass(crossing)[way]);
        let cells = [0, 1].map(|end| compass(ramps[end])[ways[end]]);
        let deck = self.add_span(Span { ends: ramps, over: crossing });
        self.surround(crossing);
        self.link(crossing, Link::Crossing { deck, ramps });
        for (ramp, cell) in ramps.into_iter().zip(cells) {
            self.link(ramp, Link::Ramp { cell, deck, crossing });
        }
    }

    fn add_span(&mut self, span: Span) -> BlockId {
        let mut state = State::default();
        state.set(Flag::Present, true);
        self.plan.spans.push(span);
        self.states.push(state);
        BlockId(self.states.len() as u32 - 1)
    }

    fn link(&mut self, id: BlockId, link: Link) {
        self.states[id.index()].set(Flag::Linked, true);
        self.plan.has_signs |= matches!(link, Link::Gate { .. } | Link::Landing { .. });
        self.plan.links.insert(id, link);
    }

    /// Puts a cell's block on the board, with the sides and posts round it.
    fn surround(&mut self, cell: BlockId) {
        let (sheet, site) = self.plan.place(cell);
        self.plan.tiling.tiles_of(site, 1.0, &mut |tile| {
            for site in tile.across.iter().chain(&tile.touching).flatten().chain([&tile.block]) {
                self.states[self.plan.id(sheet, site.0).index()].set(Flag::Present, true);
            }
        });
    }

    /// Widens the hull to hold a side on the rim, and the posts at its ends.
    fn enclose(&mut self, side: BlockId) {
        if self.plan.periods.is_some() {
            return;
        }
        let (sheet, site) = self.plan.place(side);
        let origin = self.plan.origin(sheet);
        let tiling = &self.plan.tiling;
        let posts = tiling.adjacent(site).into_iter().filter(|&site| tiling.is_post(site));
        let mut corners: Vec<Ground> = std::mem::take(&mut self.plan.hull);
        for site in posts.chain([site]) {
            tiling.tiles_of(site, 1.0, &mut |tile| {
                corners.extend(tile.outline.iter().map(|&corner| corner + origin));
            });
        }
        // A ragged mask has more rim than is worth keeping.
        self.plan.hull = if corners.len() > 1 << 18 { convex_hull(corners) } else { corners };
    }
}
