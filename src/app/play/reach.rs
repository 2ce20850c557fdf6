//! Where a click may send the runner: wherever getting there takes no solving.

use std::collections::{HashMap, HashSet};

use super::{game::Game, ways};
use crate::{
    board::{BlockId, Board},
    document::Stage,
    scene::Pixel,
};

/// How many blocks along a corridor one click reaches.
const SIGHT: usize = 2048;

/// The open block that a click means: the one seen there, or the floor that a wall hides.
pub(super) fn target(stage: &Stage, at: Pixel) -> Option<BlockId> {
    let (scene, board) = (stage.scene(), stage.board());
    let hidden = || board.layout(stage.theme().wall_width()).block_at(scene.ground_at(at, 0.0));
    let is_open = |block: &BlockId| !board.is_solid(*block);
    Some(scene.pick(at)?.block).filter(is_open).or_else(|| hidden().filter(is_open))
}

/// Whether a block has been walked, or lies along a straight or unbranched corridor from the
/// runner. Stairs count with the cell that they stand in.
pub(super) fn within_reach(board: &Board, game: &Game) -> impl Fn(BlockId) -> bool {
    let here = game.destination();
    let mut in_sight = HashSet::from([here]);
    for first in board.neighbours(here) {
        for rule in [ways::straight_on, ways::onward] {
            let step =
                |&(from, to): &(_, _)| Some((to, rule(board, from, to).filter(|_| to != here)?));
            let moves = std::iter::successors(Some((here, first)), step);
            in_sight.extend(moves.take(SIGHT).map(|(_, to)| to));
        }
    }
    move |block| {
        let is_known = |block| game.has_walked(block) || in_sight.contains(&block);
        is_known(block) || (board.is_stairs(block) && board.neighbours(block).any(is_known))
    }
}

/// The shortest way to `target` that stays within reach, without the runner's own block.
pub(super) fn path(board: &Board, game: &Game, target: BlockId) -> Option<Vec<BlockId>> {
    let (is_allowed, here) = (within_reach(board, game), game.destination());
    if !is_allowed(target) {
        return None;
    }
    let mut moves = HashMap::new();
    board.walk_from(target, is_allowed).find(|&(block, count)| {
        moves.insert(block, count);
        block == here
    })?;
    let nearer = |block: &BlockId| {
        let left = moves[block].checked_sub(1)?;
        board.neighbours(*block).find(|next| moves.get(next) == Some(&left))
    };
    Some(std::iter::successors(Some(here), nearer).skip(1).collect())
}
