//! An algorithm of the caller's own, on the public API alone.
//!
//! It grows the maze with several diggers that take turns. Each tunnels like a backtracker and
//! now and then splits in two, so corridors run side by side.

use std::error::Error;

use isomaze::{
    board::Board,
    maze::{Action, Algorithm, Builder, Carver, CellId, Seed, Site, Step, Topology},
};

/// The algorithm is a value that holds its settings.
struct Diggers {
    split_chance: f64,
}

/// The state of one run: each digger's way back, in order of their turns.
struct Crew {
    split_chance: f64,
    trails: Vec<Vec<CellId>>,
    turn: usize,
}

impl Algorithm for Diggers {
    type Carver = Crew;

    fn begin(&self, _: &mut Site) -> Crew {
        Crew { split_chance: self.split_chance, trails: Vec::new(), turn: 0 }
    }
}

impl Carver for Crew {
    fn step(&mut self, site: &mut Site) -> Option<Step> {
        if self.trails.is_empty() {
            // A mask can leave several pieces. When none is left, the maze is complete.
            let root = site.next_piece()?.root;
            self.trails.push(vec![root]);
            return Some(site.visit(root));
        }
        self.turn = (self.turn + 1) % self.trails.len();
        let trail = &mut self.trails[self.turn];
        let cell = *trail.last()?;

        let Some(side) = site.random_unvisited_side(cell) else {
            trail.pop();
            if trail.is_empty() {
                self.trails.swap_remove(self.turn);
            }
            return Some(Step::new(cell, Action::Backtracked));
        };
        let step = site.carve(side);
        trail.push(step.cell);
        if site.random().chance(self.split_chance) {
            self.trails.push(vec![step.cell]);
        }
        Some(step)
    }

    fn frontier(&self) -> &[CellId] {
        self.trails.get(self.turn).map_or(&[], Vec::as_slice)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let diggers = || Diggers { split_chance: 0.08 };

    // It never asks what shape the cells have, so it carves them all.
    for topology in [Topology::hex(20, 20)?, Topology::sphere(8)?] {
        let shape = topology.shape();
        let mut builder = Builder::new(topology, diggers(), Seed(1))?;
        let maze = builder.run();
        let (cells, passages) = (maze.topology().cell_count(), maze.passage_count());
        println!("{shape}: {cells} cells, {passages} passages");
    }

    let mut builder = Builder::new(Topology::square(24, 8)?, diggers(), Seed(1))?;
    if let Some(blocks) = Board::from_maze(builder.run()).to_blocks() {
        print!("{blocks}");
    }
    Ok(())
}
