//! How blocks connect on foot: neighbours, distances and the shortest route.

use std::{
    collections::{HashSet, VecDeque},
    ops::ControlFlow,
};

use arrayvec::ArrayVec;
use smallvec::SmallVec;

use super::{
    BlockId, Board, Ground,
    geometry::floor_plan::{Link, Span},
};

/// How many moves each block lies from one block.
#[derive(Clone, Debug)]
pub struct BlockDistances {
    /// One more than the distance; 0 where there is no way.
    moves: Vec<u32>,
    farthest: Option<BlockId>,
}

impl BlockDistances {
    /// Moves to `block`; none if it is a wall or cannot be reached.
    pub fn get(&self, block: BlockId) -> Option<u32> {
        self.moves.get(block.index())?.checked_sub(1)
    }

    /// A block that no other is farther than; none when counting from a wall.
    pub fn farthest(&self) -> Option<BlockId> {
        self.farthest
    }

    /// The greatest distance.
    pub fn max(&self) -> u32 {
        self.farthest.and_then(|block| self.get(block)).unwrap_or(0)
    }
}

impl Board {
    /// The blocks, solid or not, that would be one move from `block` if both were open.
    pub fn adjacent(&self, block: BlockId) -> impl Iterator<Item = BlockId> + use<> {
        let mut blocks = SmallVec::<[BlockId; 20]>::new();
        self.each_adjacent(block, |other| {
            if !blocks.contains(&other) {
                blocks.push(other);
            }
        });
        blocks.into_iter()
    }

    /// The open blocks that are one move from `block`.
    pub fn neighbours(&self, block: BlockId) -> impl Iterator<Item = BlockId> {
        self.adjacent(block).filter(|&other| !self.is_wall(other))
    }

    /// Whether a block is a flight of stairs between two levels.
    pub fn is_stairs(&self, block: BlockId) -> bool {
        self.plan.span(block).is_some_and(Span::is_stairs)
    }

    /// Whether a block is the deck of a bridge.
    pub(crate) fn is_bridge(&self, block: BlockId) -> bool {
        self.plan.span(block).is_some_and(|span| !span.is_stairs())
    }

    /// The bridge deck or the stairs that belong on a block and have been taken away. Opening
    /// them puts them back.
    pub fn removed_span(&self, block: BlockId) -> Option<BlockId> {
        let span = match self.link(block)? {
            Link::Landing { stairs, .. } => stairs,
            Link::Ramp { deck, .. } | Link::Crossing { deck, .. } => deck,
            Link::Gate { .. } => return None,
        };
        (self.is_wall(span) && self.plan.span(span)?.is_used).then_some(span)
    }

    /// Whether a block is a post: a corner between the sides of a maze's cells.
    pub(crate) fn is_post(&self, block: BlockId) -> bool {
        self.plan.topology.is_some()
            && self.plan.span(block).is_none()
            && self.plan.tiling.is_post(self.plan.place(block).1)
    }

    /// The number of moves from one block to every other.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn distances(&self, from: BlockId) -> BlockDistances {
        let mut moves = vec![0; self.block_count()];
        let mut farthest = None;
        self.flood(&[from], |block, distance| {
            let new = moves[block.index()] == 0;
            if new {
                (moves[block.index()], farthest) = (distance + 1, Some(block));
            }
            ControlFlow::Continue(new)
        });
        BlockDistances { moves, farthest }
    }

    /// A shortest way from the start to the nearest goal, both included.
    pub fn route(&self) -> Option<Vec<BlockId>> {
        self.route_between(self.start, &self.goals)
    }

    /// A shortest way from `from` to the nearest of `goals`, both included.
    pub fn route_between(&self, from: BlockId, goals: &[BlockId]) -> Option<Vec<BlockId>> {
        // Neighbours differ by one move at most, so the distance modulo 3 shows the way back.
        let phase = |distance: u32| (distance % 3) as u8 + 1;
        let mut phases = vec![0; self.block_count()];
        let mut length = None;
        self.flood(goals, |block, distance| {
            if phases[block.index()] != 0 {
                return ControlFlow::Continue(false);
            }
            phases[block.index()] = phase(distance);
            if block == from {
                length = Some(distance);
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(true)
        });
        let mut route = Vec::with_capacity(length? as usize + 1);
        route.push(from);
        for left in (0..length?).rev() {
            let next = self.adjacent(*route.last()?).find(|b| phases[b.index()] == phase(left));
            route.push(next?);
        }
        Some(route)
    }

    /// The blocks that can be walked to through `allowed` ones, nearest first, with their moves.
    /// The cost follows how many are taken, not the board.
    pub(crate) fn walk_from(
        &self,
        from: BlockId,
        allowed: impl Fn(BlockId) -> bool,
    ) -> impl Iterator<Item = (BlockId, u32)> {
        let (mut seen, mut queue) = (HashSet::from([from]), VecDeque::from([(from, 0)]));
        std::iter::from_fn(move || {
            let (block, moves) = queue.pop_front()?;
            let fresh = self.neighbours(block).filter(|&next| allowed(next) && seen.insert(next));
            queue.extend(fresh.map(|next| (next, moves + 1)));
            Some((block, moves))
        })
    }

    /// The open blocks that a lamp on `block` shows: a few along each corridor, and the mouths of
    /// those that branch off.
    pub(crate) fn in_sight_of(&self, block: BlockId) -> Vec<BlockId> {
        /// How far it shines, and by how much a way may be longer than a straight line.
        const REACH: f64 = 6.5;
        const DETOUR: f64 = 0.9;
        let (layout, mut shown) = (self.full_layout(), vec![block]);
        let mut ways = VecDeque::from([(block, Ground::default(), 0.0)]);
        while let Some((from, offset, walked)) = ways.pop_front() {
            for next in self.neighbours(from).filter(|&next| !self.is_stairs(next)) {
                let [start, end] = layout.stride(from, next);
                let (offset, walked) = (offset + (end - start), walked + start.distance(end));
                let is_straight = walked - offset.distance(Ground::default()) <= DETOUR;
                if is_straight && walked <= REACH && !shown.contains(&next) {
                    shown.push(next);
                    ways.push_back((next, offset, walked));
                }
            }
        }
        shown
    }

    /// Spreads over open blocks, nearest first. `reach` says whether a block is new, or stops.
    fn flood(
        &self,
        sources: &[BlockId],
        mut reach: impl FnMut(BlockId, u32) -> ControlFlow<(), bool>,
    ) {
        let mut queue = VecDeque::new();
        let mut stopped = false;
        let mut offer = |block, distance, queue: &mut VecDeque<_>| {
            if stopped || self.is_wall(block) {
                return;
            }
            match reach(block, distance) {
                ControlFlow::Continue(true) => queue.push_back((block, distance)),
                ControlFlow::Continue(false) => {}
                ControlFlow::Break(()) => {
                    stopped = true;
                    queue.clear();
                }
            }
        };
        for &source in sources {
            offer(source, 0, &mut queue);
        }
        while let Some((block, distance)) = queue.pop_front() {
            self.each_adjacent(block, |other| offer(other, distance + 1, &mut queue));
        }
    }

    #[inline]
    fn each_adjacent(&self, block: BlockId, mut visit: impl FnMut(BlockId)) {
        if !self.contains(block) {
            return;
        }
        if !self.plan.irregular {
            return self.plan.adjacent(block).for_each(visit);
        }
        if let Some(span) = self.plan.span(block) {
            return span.ends.into_iter().for_each(visit);
        }
        let mut sites = ArrayVec::from([block, block]);
        sites.pop();
        match self.link(block) {
            Some(Link::Ramp { cell, deck, .. }) => return [cell, deck].into_iter().for_each(visit),
            Some(Link::Landing { stairs, .. }) => visit(stairs),
            Some(Link::Gate { twin, .. }) => sites.push(twin),
            Some(Link::Crossing { .. }) | None => {}
        }
        // A ramp can be entered only at its ends.
        let steep = |id| matches!(self.link(id), Some(Link::Ramp { cell, .. }) if cell != block);
        for site in sites {
            let beside = self.plan.adjacent(site).filter(|&id| !steep(id));
            beside.filter_map(|id| self.block_on(id)).for_each(&mut visit);
        }
    }
}
