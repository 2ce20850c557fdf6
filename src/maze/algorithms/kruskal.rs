//! Opens walls in random order, wherever they part cells that are not yet joined.

use super::BuiltIn;
use crate::maze::{Algorithm, Carver, Side, Site, Step, Topology, sets::DisjointSets};

/// Joins fragments all over the maze at once: an even texture with many short dead ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kruskal;

impl BuiltIn for Kruskal {
    const NAME: &str = "kruskal";
    const SUMMARY: &str = "Fragments that merge everywhere at once";
    const DESCRIPTION: &str = "It takes every wall in random order, and knocks it down unless \
        the cells on its two sides are joined already. Fragments appear everywhere and merge \
        until one is left.";
}

impl Algorithm for Kruskal {
    type Carver = Run;

    fn begin(&self, site: &mut Site) -> Run {
        let mut walls: Vec<_> = site.topology().sides().collect();
        site.random().shuffle(&mut walls);
        Run { walls, fragments: DisjointSets::new(site.topology().id_count()) }
    }

    fn expected_steps(&self, topology: &Topology) -> f64 {
        topology.cell_count() as f64
    }
}

#[derive(Clone, Debug)]
pub struct Run {
    walls: Vec<Side>,
    fragments: DisjointSets,
}

impl Carver for Run {
    fn step(&mut self, site: &mut Site) -> Option<Step> {
        while let Some(wall) = self.walls.pop() {
            if self.fragments.join(wall.cell, site.topology().across(wall)?.cell) {
                return Some(site.carve(wall));
            }
        }
        // A cell with no neighbours has no wall to bring it in.
        let lone = std::iter::from_fn(|| site.next_piece()).find(|piece| piece.size == 1)?;
        Some(site.visit(lone.root))
    }
}
