//! Walls that trade places.
//!
//! Opening a wall makes one loop, and closing any other door on that loop takes it away again. So
//! every cell stays within reach, and a perfect maze stays perfect. This needs only the blocks, and
//! so works on a maze from elsewhere too.

use std::{collections::HashMap, time::Duration};

use super::{Beat, Changes, MotionError, beat::is_in_view};
use crate::{
    board::{BlockId, Board, Edit},
    maze::{Random, Seed},
    scene::Pixel,
    stage::Stage,
};

const TRAVEL: Duration = Duration::from_millis(2500);
const REROUTING: Duration = Duration::from_millis(1200);
const REST: Duration = Duration::from_secs(2);
/// Walls that move together.
const AT_ONCE: usize = 3;
/// Points of the picture that are tried for them.
const TRIES: usize = 60;
/// A loop is looked for among this many blocks, however large the maze.
const SEARCHED: usize = 10_000;

pub(super) struct Shift {
    random: Random,
    phase: Phase,
    sinking: Vec<BlockId>,
    rising: Vec<BlockId>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Sinking,
    Rerouting,
    Rising,
    Resting,
}

impl Shift {
    pub fn new(stage: &mut Stage) -> Result<Self, MotionError> {
        let board = stage.board();
        if !board.blocks().any(|block| board.is_solid(block) && door(board, block).is_some()) {
            return Err(MotionError::NoWalls);
        }
        stage.set_solution(stage.view.solution.unwrap_or(true));
        let random = Random::apart(stage.recipe().map_or(Seed(0), |it| it.seed), b"shifting");
        Ok(Self { random, phase: Phase::Rising, sinking: Vec::new(), rising: Vec::new() })
    }

    pub fn next_beat(&mut self, stage: &mut Stage) -> (Beat, Changes) {
        let (phase, beat, changed) = match self.phase {
            Phase::Resting => match self.choose(stage) {
                true => (Phase::Sinking, Beat::Move(TRAVEL), Vec::new()),
                false => (Phase::Resting, Beat::Rest(REST), Vec::new()),
            },
            Phase::Sinking => (Phase::Rerouting, Beat::Fade(REROUTING), self.reroute(stage)),
            Phase::Rerouting => (Phase::Rising, Beat::Move(TRAVEL), Vec::new()),
            Phase::Rising => {
                stage.overlay_mut().clear_rises();
                (Phase::Resting, Beat::Rest(REST), std::mem::take(&mut self.rising))
            }
        };
        self.phase = phase;
        (beat, Changes::Blocks(changed))
    }

    pub fn move_to(&self, share: f32, stage: &mut Stage) -> Changes {
        let (walls, rise) = match self.phase {
            Phase::Sinking => (&self.sinking, 1.0 - Beat::eased(share)),
            _ => (&self.rising, Beat::eased(share)),
        };
        walls.iter().for_each(|&wall| stage.overlay_mut().set_rise(wall, Some(rise)));
        Changes::Blocks(walls.clone())
    }

    /// Finds the walls to move, if there are any. Each trade is tried on the maze that those before
    /// it leave, and then all are taken back.
    fn choose(&mut self, stage: &mut Stage) -> bool {
        let mut undoing = Vec::new();
        for _ in 0..TRIES {
            let Some([wall, gap]) = self.trade(stage) else { continue };
            undoing.extend(
                [Edit::Solid(wall, false), Edit::Solid(gap, true)].map(|it| stage.apply(it)),
            );
            self.sinking.push(wall);
            self.rising.push(gap);
            if self.sinking.len() == AT_ONCE {
                break;
            }
        }
        undoing.into_iter().for_each(|edit| _ = stage.apply(edit));
        !self.sinking.is_empty()
    }

    /// A wall at a random point of the picture, and a door in view on the loop that it would open.
    fn trade(&mut self, stage: &Stage) -> Option<[BlockId; 2]> {
        let (scene, board, size) = (stage.scene(), stage.board(), stage.size());
        let [x, y] = [size.width(), size.height()].map(|side| self.random.below(side as usize));
        let hit = scene.pick(Pixel::new(x as f64 + 0.5, y as f64 + 0.5))?.block;
        let is_free =
            |block: &BlockId| !self.sinking.contains(block) && !self.rising.contains(block);
        let mut walls = std::iter::once(hit).chain(board.adjacent(hit)).filter(is_free);
        let (wall, [from, to]) = walls
            .find_map(|wall| Some((wall, door(board, wall).filter(|_| board.is_solid(wall))?)))?;

        let mut gaps = way(board, from, to)?;
        gaps.retain(|gap| is_free(gap) && door(board, *gap).is_some());
        self.random.shuffle(&mut gaps);
        Some([wall, gaps.into_iter().find(|&gap| is_in_view(&scene, gap))?])
    }

    /// Makes the trades, with the new walls still level with the floor.
    fn reroute(&mut self, stage: &mut Stage) -> Vec<BlockId> {
        stage.overlay_mut().clear_rises();
        for (&wall, &gap) in self.sinking.iter().zip(&self.rising) {
            stage.apply(Edit::Solid(wall, false));
            stage.apply(Edit::Solid(gap, true));
            stage.overlay_mut().set_rise(gap, Some(0.0));
        }
        let old = stage.route().unwrap_or_default().to_vec();
        stage.refresh_route();
        let new = stage.route().unwrap_or_default();
        let routes = if stage.shows_route() && old != new { [&old, new].concat() } else { vec![] };
        self.sinking.drain(..).chain(self.rising.iter().copied()).chain(routes).collect()
    }
}

/// The two cells that a block lies between, if it is a plain side with nothing on it.
fn door(board: &Board, block: BlockId) -> Option<[BlockId; 2]> {
    let is_taken = board.is_letter(block)
        || board.mark(block).is_some()
        || !board.cubes_on(block).is_empty()
        || board.start() == block
        || board.goals().contains(&block);
    if is_taken || board.is_cell(block) || board.is_stairs(block) {
        return None;
    }
    let cells: [BlockId; 2] = Vec::from_iter(board.neighbours(block)).try_into().ok()?;
    cells.iter().all(|&cell| board.is_cell(cell)).then_some(cells)
}

/// The blocks of a shortest way, unless it is far.
fn way(board: &Board, from: BlockId, to: BlockId) -> Option<Vec<BlockId>> {
    let mut moves = HashMap::new();
    board.walk_from(from, |_| true).take(SEARCHED).find(|&(block, count)| {
        moves.insert(block, count);
        block == to
    })?;
    let back = |block: &BlockId| {
        let fewer = moves[block].checked_sub(1)?;
        board.neighbours(*block).find(|before| moves.get(before) == Some(&fewer))
    };
    Some(std::iter::successors(Some(to), back).collect())
}
