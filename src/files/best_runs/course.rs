//! The fastest run through a maze, kept so that it can be raced.

use std::{fmt, time::Duration};

use serde::{Deserialize, Serialize};

use crate::{
    board::{BlockId, Board, Ground},
    document::{Run, block_list},
};

/// Names what is raced on: the walls, the start and the goals, the gems, and day or night. Neither
/// the look nor marks and cubes have a say. It is written as a word that suits a file's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Course {
    blocks: usize,
    checksum: u32,
}

impl Course {
    /// This looks at every block.
    pub(crate) fn of(board: &Board, run: &Run) -> Self {
        let mut bytes: Vec<_> = board.blocks().map(|it| u8::from(board.is_wall(it))).collect();
        for places in [&[board.start()], board.goals(), &run.gems] {
            bytes.extend(places.iter().flat_map(|block| block.0.to_le_bytes()));
            bytes.push(run.night.into());
        }
        Self { blocks: board.block_count(), checksum: zlib_rs::crc32::crc32(0, &bytes) }
    }
}

impl fmt::Display for Course {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:08x}", self.blocks, self.checksum)
    }
}

/// A run that reached the goal, move by move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestRun {
    #[serde(with = "block_list")]
    walk: Vec<BlockId>,
    /// The milliseconds on the clock at which each move began and ended.
    moves: Vec<[u32; 2]>,
}

impl BestRun {
    /// None if it is damaged.
    pub fn from_json(json: impl std::io::Read) -> Option<Self> {
        serde_json::from_reader(json).ok().filter(Self::is_whole)
    }

    /// `moves` has the clock at both ends of each move. None if it lacks some.
    pub(crate) fn new(run: &Run, moves: &[[Duration; 2]]) -> Option<Self> {
        let milliseconds = |time: Duration| u32::try_from(time.as_millis()).unwrap_or(u32::MAX);
        let moves = moves.iter().map(|ends| ends.map(milliseconds)).collect();
        Some(Self { walk: run.walk.clone(), moves }).filter(Self::is_whole)
    }

    /// Whether every move has its times, and they never run backward.
    fn is_whole(&self) -> bool {
        let count = self.moves.len();
        count > 0 && self.walk.len() == count + 1 && self.moves.as_flattened().is_sorted()
    }

    /// How long it took.
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.moves.last().map_or(0, |[_, end]| (*end).into()))
    }

    /// The ground and the block on which its runner stood at a time, unless it had arrived.
    pub(crate) fn place_at(&self, clock: Duration, board: &Board) -> Option<(Ground, BlockId)> {
        let now = clock.as_secs_f64() * 1000.0;
        let index = self.moves.partition_point(|&[_, end]| f64::from(end) <= now);
        let [begin, end] = self.moves.get(index)?.map(f64::from);
        let &[from, to] = self.walk.get(index..)?.first_chunk()?;
        let share = ((now - begin) / (end - begin).max(1.0)).clamp(0.0, 1.0);
        let [a, b] = board.full_layout().stride(from, to);
        let is_move = board.neighbours(from).any(|next| next == to);
        is_move.then(|| (a.toward(b, share), if share < 0.5 { from } else { to }))
    }
}
