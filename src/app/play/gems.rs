//! Where gems lie, and the shortest way to gather them.

use crate::board::{BlockId, Board, Feature};

/// In a larger maze, the gems lie among so many blocks nearest to the start.
const RANGE: usize = 4000;

/// Three to five gems, from near the start to far, in dead ends where there are enough of those.
pub(super) fn scatter(board: &Board) -> Vec<BlockId> {
    let is_bare = |&block: &BlockId| {
        let tiles = || board.full_layout().tiles_of(block);
        board.is_cell(block)
            && !board.goals().contains(&block)
            && board.cubes_on(block).is_empty()
            && tiles().iter().all(|tile| tile.feature == Feature::Plain)
    };
    let reached = board.walk_from(board.start(), |_| true).skip(1).take(RANGE);
    let cells: Vec<_> = reached.map(|(block, _)| block).filter(is_bare).collect();
    let count = (3 + cells.len() / 130).min(5).min(cells.len());
    let dead_ends: Vec<_> =
        cells.iter().copied().filter(|&cell| board.neighbours(cell).count() == 1).collect();
    let places = if dead_ends.len() >= count { dead_ends } else { cells };
    (0..count).map(|gem| places[(2 * gem + 1) * places.len() / (2 * count)]).collect()
}

/// The fewest moves from the start, past every gem, to a goal. It searches the whole board once
/// for each gem, and tries every order.
pub(super) fn shortest_round(board: &Board, gems: &[BlockId]) -> Option<usize> {
    let stops = [gems, &[board.start()]].concat();
    let distances: Vec<_> = stops.iter().map(|&stop| board.distances(stop)).collect();
    let mut ways = vec![(gems.len(), 0_u32, 0)];
    for _ in gems {
        let onward = |&(from, taken, moves): &(usize, u32, u32)| {
            let (left, distances) = (move |gem: &usize| taken >> gem & 1 == 0, &distances[from]);
            (0..gems.len()).filter(left).filter_map(move |gem| {
                Some((gem, taken | 1 << gem, moves + distances.get(gems[gem])?))
            })
        };
        ways = ways.iter().flat_map(onward).collect();
    }
    let home = |from: usize| board.goals().iter().filter_map(|&it| distances[from].get(it)).min();
    ways.iter().filter_map(|&(from, _, moves)| Some((moves + home(from)?) as usize)).min()
}
