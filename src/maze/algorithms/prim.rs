//! Prim's algorithm, and the two simpler ones that go by its name.

use std::collections::BinaryHeap;

use super::{BuiltIn, Setting};
use crate::maze::{Algorithm, Carver, CellId, Maze, Side, Site, Step, Topology, named_choices};

/// Adds one cell of its frontier at a time: short branches that radiate from the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prim {
    /// How it chooses from the frontier.
    pub variant: PrimVariant,
}

/// How [`Prim`] chooses from its frontier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PrimVariant {
    /// A random cell, which leaves the most dead ends.
    #[default]
    Cell,
    /// A random wall between the maze and the frontier.
    Edge,
    /// The lightest wall, when each has a random weight: a true minimum spanning tree.
    Weighted,
}

named_choices!(PrimVariant, "variant", { Cell => "cell", Edge => "edge", Weighted => "weighted" });

impl Prim {
    /// The given variant.
    pub const fn new(variant: PrimVariant) -> Self {
        Self { variant }
    }
}

impl BuiltIn for Prim {
    const NAME: &str = "prim";
    const SUMMARY: &str = "Short branches that radiate from the start";
    const DESCRIPTION: &str = "It keeps a frontier of all the cells that touch the maze, and \
        joins one of them on at random. So the maze spreads outward like a crystal, bristling \
        with short dead ends.";

    fn settings(&mut self) -> Vec<(&'static str, &mut dyn Setting)> {
        vec![("variant", &mut self.variant)]
    }
}

impl Algorithm for Prim {
    type Carver = PrimRun;

    fn begin(&self, site: &mut Site) -> PrimRun {
        let walls = match self.variant {
            PrimVariant::Cell => FrontierWalls::Unlisted,
            PrimVariant::Edge => FrontierWalls::Listed(Vec::new()),
            PrimVariant::Weighted => FrontierWalls::Weighted(BinaryHeap::new()),
        };
        PrimRun {
            frontier: Vec::new(),
            positions: vec![UNLISTED; site.topology().id_count()],
            walls,
        }
    }

    fn expected_steps(&self, topology: &Topology) -> f64 {
        topology.cell_count() as f64
    }
}

const UNLISTED: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub struct PrimRun {
    frontier: Vec<CellId>,
    /// Each cell's index in `frontier`.
    positions: Vec<u32>,
    walls: FrontierWalls,
}

/// Walls that led from the maze to its frontier when they were noted.
#[derive(Clone, Debug)]
enum FrontierWalls {
    Unlisted,
    Listed(Vec<Side>),
    Weighted(BinaryHeap<(u32, Side)>),
}

impl PrimRun {
    fn next_wall(&mut self, site: &mut Site) -> Option<Side> {
        loop {
            let side = match &mut self.walls {
                FrontierWalls::Unlisted => {
                    let cell = site.random().choose(&self.frontier)?;
                    let inward = site.random_side(cell, Maze::is_visited)?;
                    site.topology().across(inward)?
                }
                FrontierWalls::Listed(walls) => site.random().take(walls)?,
                FrontierWalls::Weighted(walls) => walls.pop()?.1,
            };
            if !site.maze().is_visited(site.topology().across(side)?.cell) {
                return Some(side);
            }
        }
    }

    fn grow_past(&mut self, cell: CellId, site: &mut Site) {
        let position = self.positions[cell.index()];
        if let Some(&last) = self.frontier.last().filter(|_| position != UNLISTED) {
            self.frontier.swap_remove(position as usize);
            self.positions[last.index()] = position;
        }
        for (slot, next) in site.maze.unvisited_neighbours(cell) {
            if self.positions[next.index()] == UNLISTED {
                self.positions[next.index()] = self.frontier.len() as u32;
                self.frontier.push(next);
            }
            match &mut self.walls {
                FrontierWalls::Unlisted => {}
                FrontierWalls::Listed(walls) => walls.push(cell.side(slot)),
                FrontierWalls::Weighted(walls) => {
                    walls.push((site.random.bits() as u32, cell.side(slot)))
                }
            }
        }
    }
}

impl Carver for PrimRun {
    fn step(&mut self, site: &mut Site) -> Option<Step> {
        let step = match self.next_wall(site) {
            Some(side) => site.carve(side),
            None => site.next_piece().map(|piece| site.visit(piece.root))?,
        };
        self.grow_past(step.cell, site);
        Some(step)
    }

    fn frontier(&self) -> &[CellId] {
        &self.frontier
    }
}
