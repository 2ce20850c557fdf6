//! Chooses where levels are joined. Stairs in every cell would be more than a picture can show.

use super::{CellId, Random, Seed, Topology, sets::DisjointSets};

const CELLS_PER_FLIGHT: usize = 25;

/// Joins each level to the next, with at most one flight of stairs in a cell.
pub(super) fn add_stairs(topology: &mut Topology, seed: Seed) {
    let mut random = Random::apart(seed, b"stairway");
    let (slot, rise) = (topology.stairs_slot(), topology.ids_per_level());
    let above = |cell: CellId| CellId(cell.0 + rise);
    let mut pieces = DisjointSets::of_pieces(topology);
    for level in 0..topology.levels() - 1 {
        let free = |&cell: &CellId| {
            topology.contains(cell)
                && topology.contains(above(cell))
                && topology.stairs(cell).is_none()
        };
        let sites: Vec<_> = (level * rise..(level + 1) * rise).map(CellId).filter(free).collect();
        // One from each stretch of sites, so that they spread over the level.
        let stretch = sites.len() / (sites.len() / CELLS_PER_FLIGHT).max(1);
        let stretches = sites.chunks_exact(stretch.max(1));
        let mut flights: Vec<_> = stretches.filter_map(|sites| random.choose(sites)).collect();
        flights.iter().for_each(|&cell| _ = pieces.join(cell, above(cell)));
        // A mask can leave pieces that the draw has missed.
        flights.extend(sites.iter().filter(|&&cell| pieces.join(cell, above(cell))));
        for cell in flights {
            topology.join(cell.side(slot), above(cell).side(slot));
        }
    }
}
