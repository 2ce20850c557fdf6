//! Reshapes a perfect maze, in which every cell points the way to one origin.

use std::collections::VecDeque;

use super::{BuiltIn, Setting, random_walk};
use crate::maze::{Action, Algorithm, Carver, CellId, Maze, Piece, Site, Slot, Step, Topology};

/// Moves the root of a maze at random. The maze is perfect after every step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct OriginShift {
    /// Whether stepping goes on for ever, instead of stopping once the origin has been in every
    /// cell. Running stops there all the same.
    pub endless: bool,
}

impl OriginShift {
    /// One that never runs out of steps.
    pub const ENDLESS: Self = Self { endless: true };
}

impl BuiltIn for OriginShift {
    const NAME: &str = "origin-shift";
    const SUMMARY: &str = "A maze that keeps changing and is always perfect";
    const DESCRIPTION: &str = "It starts with a plain maze in which every cell points the way \
        to one origin. The origin steps to a random neighbour, opening the wall between them, \
        and that neighbour's old way out is walled up. So the maze is whole at every moment.";

    fn settings(&mut self) -> Vec<(&'static str, &mut dyn Setting)> {
        vec![("endless", &mut self.endless)]
    }
}

impl Algorithm for OriginShift {
    type Carver = OriginShiftRun;

    fn begin(&self, site: &mut Site) -> OriginShiftRun {
        let mut pieces: Vec<_> = std::iter::from_fn(|| site.next_piece()).collect();
        pieces.reverse();
        let mut pointers = vec![None; site.topology().id_count()];
        for piece in &pieces {
            point_to(piece.root, &mut pointers, &mut site.maze);
        }
        let nowhere = Piece { root: CellId(0), size: 0 };
        let (passed, piece, largest) = (vec![false; pointers.len()], nowhere, nowhere);
        OriginShiftRun { pointers, passed, pieces, piece, largest, unvisited: 0, complete: false }
    }

    fn expected_steps(&self, topology: &Topology) -> f64 {
        random_walk::cover_time(topology)
    }

    fn is_endless(&self) -> bool {
        self.endless
    }
}

/// Carves the shortest way from every cell of a piece to `origin`.
fn point_to(origin: CellId, pointers: &mut [Option<Slot>], maze: &mut Maze) {
    let topology = maze.topology().clone();
    let mut queue = VecDeque::from([origin]);
    while let Some(cell) = queue.pop_front() {
        for (slot, next) in topology.neighbours(cell) {
            if next != origin && pointers[next.index()].is_none() {
                pointers[next.index()] = maze.open(cell.side(slot)).ok().map(|back| back.slot);
                queue.push_back(next);
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct OriginShiftRun {
    /// The slot that leads toward the origin.
    pointers: Vec<Option<Slot>>,
    /// All false, but during a [`OriginShiftRun::roam`].
    passed: Vec<bool>,
    /// Those not yet begun, the next one last.
    pieces: Vec<Piece>,
    /// The piece being walked. Its root is the origin.
    piece: Piece,
    /// The piece in which an endless run goes on.
    largest: Piece,
    unvisited: usize,
    complete: bool,
}

impl OriginShiftRun {
    fn is_between_pieces(&self) -> bool {
        self.unvisited == 0 && (!self.complete || self.piece.size == 1)
    }

    /// Takes up to `limit` steps within one piece, and returns how many. Only the last way out of
    /// each cell counts, so the walls are moved once, at the end.
    fn roam(&mut self, site: &mut Site, limit: u64) -> u64 {
        let (topology, mut random) = (site.maze.topology().clone(), site.random.clone());
        let (mut origin, mut taken) = (self.piece.root, 0);
        let mut former_ways = vec![(origin, None)];
        self.passed[origin.index()] = true;
        while taken < limit && (self.complete || self.unvisited > 0) {
            let (exit, beyond) = random_walk::wander_on(&topology, &mut random, origin);
            self.pointers[origin.index()] = Some(exit.slot);
            (origin, taken) = (beyond.cell, taken + 1);
            if !self.passed[origin.index()] {
                self.passed[origin.index()] = true;
                former_ways.push((origin, self.pointers[origin.index()]));
                self.unvisited -= usize::from(!site.maze().is_visited(origin));
                site.visit(origin);
            }
        }
        (self.piece.root, self.pointers[origin.index()], site.random) = (origin, None, random);
        for side in former_ways.iter().filter_map(|&(cell, slot)| Some(cell.side(slot?))) {
            site.wall(side);
        }
        for (cell, _) in former_ways {
            self.passed[cell.index()] = false;
            if let Some(slot) = self.pointers[cell.index()] {
                site.carve(cell.side(slot));
            }
        }
        taken
    }

    fn next_piece(&mut self, site: &mut Site) -> Option<Step> {
        if self.piece.size > self.largest.size {
            self.largest = self.piece;
        }
        let Some(piece) = self.pieces.pop() else {
            (self.piece, self.complete) = (self.largest, true);
            return None;
        };
        (self.piece, self.unvisited) = (piece, piece.size - 1);
        Some(site.visit(piece.root))
    }
}

impl Carver for OriginShiftRun {
    #[inline]
    fn step(&mut self, site: &mut Site) -> Option<Step> {
        if self.is_between_pieces() {
            return self.next_piece(site);
        }
        let (opened, beyond) = random_walk::wander(site, self.piece.root);
        self.pointers[opened.cell.index()] = Some(opened.slot);
        self.piece.root = beyond.cell;
        self.unvisited -= usize::from(!site.maze().is_visited(beyond.cell));
        let closed = beyond.cell.side(self.pointers[beyond.cell.index()].take()?);
        site.wall(closed);
        site.carve(opened);
        let shifted = Action::Swapped { opened, closed };
        Some(Step::new(beyond.cell, if closed == beyond { Action::Walked } else { shifted }))
    }

    fn advance(&mut self, site: &mut Site, limit: u64) -> u64 {
        let mut taken = 0;
        while taken < limit {
            taken += match self.is_between_pieces() {
                false => self.roam(site, limit - taken),
                true if self.next_piece(site).is_some() => 1,
                true => break,
            };
        }
        taken
    }

    fn progress(&self, maze: &Maze) -> f64 {
        random_walk::cover_progress(maze)
    }
}
