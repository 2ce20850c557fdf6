//! What the three random walks share: their move, and a forecast of how long they take.

use crate::maze::{CellId, Maze, Random, Side, Site, Slot, Topology};

/// A random side of `cell`, as seen from it and from beyond. The cell must have a neighbour.
#[inline]
pub fn wander(site: &mut Site, cell: CellId) -> (Side, Side) {
    wander_on(site.maze.topology(), &mut site.random, cell)
}

/// The same, for a loop that holds the topology and the draws itself.
#[inline]
pub fn wander_on(topology: &Topology, random: &mut Random, cell: CellId) -> (Side, Side) {
    let degree = usize::from(topology.degree());
    loop {
        let side = cell.side(Slot(random.below(degree) as u8));
        if let Some(beyond) = topology.across(side) {
            return (side, beyond);
        }
    }
}

/// About how many steps a walk takes from one end of each piece to the other and back.
///
/// That is twice the number of sides times the electrical resistance between the ends, and the
/// layers of a breadth-first search act as resistors in series.
pub fn round_trip(topology: &Topology) -> f64 {
    let mut depths = vec![u32::MAX; topology.id_count()];
    let (mut layer, mut next_layer) = (Vec::new(), Vec::new());
    let mut steps = 0.0;
    for root in topology.cells() {
        if depths[root.index()] != u32::MAX {
            continue;
        }
        depths[root.index()] = 0;
        layer.push(root);
        let (mut resistance, mut slots) = (0.0, 0.0);
        while let Some(first) = layer.first() {
            let (depth, mut onward) = (depths[first.index()] + 1, 0.0_f64);
            for (_, next) in layer.drain(..).flat_map(|cell| topology.neighbours(cell)) {
                if depths[next.index()] == u32::MAX {
                    depths[next.index()] = depth;
                    next_layer.push(next);
                }
                onward += f64::from(depths[next.index()] == depth);
                slots += 1.0;
            }
            resistance += if onward > 0.0 { onward.recip() } else { 0.0 };
            std::mem::swap(&mut layer, &mut next_layer);
        }
        steps += slots * resistance;
    }
    steps
}

/// About how many steps a walk takes to visit every cell.
pub fn cover_time(topology: &Topology) -> f64 {
    let cells = topology.cell_count() as f64;
    // On a broad surface the last few cells decide it, and on a thin one the distance.
    0.4 * cells * cells.ln().powi(2) + 0.6 * round_trip(topology)
}

/// The share of that time which has passed. The cells left dwindle exponentially.
pub fn cover_progress(maze: &Maze) -> f64 {
    let cells = maze.topology().cell_count() as f64;
    1.0 - (cells - maze.visited_count() as f64).ln_1p() / cells.ln_1p()
}
