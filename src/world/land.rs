//! The lie of the land under each block.
//!
//! Only cells take their height from the landform. A wall stands on the highest of the cells
//! beside it and a passage lies on the lowest, so a wall is a wall from both of its sides and a
//! corridor can still be followed up a slope.

use std::f64::consts::TAU;

use super::{
    Subject,
    noise::{chance, ease, hash, swell},
};
use crate::{
    board::{BlockId, Board, Ground, Layout},
    theme::{Landform, lit::Land},
};

/// The heights that a byte tells apart, above the level of the board and below it.
const GRADES: f64 = 120.0;
/// The tallest that the land stands, over its stated height.
const HEADROOM: f64 = 1.05;

/// The land under one block.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Plot {
    /// Where its floor lies, and where its wall begins.
    pub floor: f64,
    pub crest: f64,
    /// The share of its height that a wall keeps.
    pub stature: f64,
    /// How far the rock hangs beneath it.
    pub keel: f64,
    /// Whether it lies beyond the subject.
    pub is_outside: bool,
}

impl Plot {
    pub const LEVEL: Self =
        Self { floor: 0.0, crest: 0.0, stature: 1.0, keel: 0.0, is_outside: false };
}

/// A [`Plot`] in four bytes. A stature of [`OUTSIDE`] marks one beyond the subject.
#[derive(Clone, Copy, Debug)]
struct Packed {
    floor: i8,
    crest: i8,
    stature: u8,
    keel: u8,
}

const OUTSIDE: u8 = u8::MAX;
const FULL: f64 = 250.0;

/// The plot of every block.
#[derive(Clone, Debug)]
pub(super) struct Plots {
    packed: Vec<Packed>,
    pub subject: Subject,
    keel: f64,
    beyond: f64,
    /// The height of the lowest floor and of the highest.
    pub range: [f64; 2],
}

impl Plots {
    pub fn new(board: &Board, land: &Land, subject: Subject) -> Self {
        let shape = Shape::new(board, land, subject);
        let outside = Packed { floor: 0, crest: 0, stature: OUTSIDE, keel: 0 };
        let mut packed = vec![outside; board.block_count()];
        for cell in board.blocks().filter(|&block| board.is_cell(block)) {
            packed[cell.index()] = shape.at(cell);
        }
        shape.layout.each_tile(|tile| {
            let around = tile.across.iter().chain(&tile.touching).flatten();
            let cells = around.filter(|&&block| board.is_cell(block));
            let inside = cells.map(|cell| packed[cell.index()]).filter(|it| it.stature != OUTSIDE);
            let own = match board.is_cell(tile.block) {
                true => Some(packed[tile.block.index()]),
                false => inside.chain(shape.so_far(packed[tile.block.index()])).reduce(joined),
            };
            // The inside of a thick wall touches no cell.
            let own = own.unwrap_or_else(|| shape.alone(tile.block, tile.across, board));
            let stature = shape.stature(tile.block, own);
            tile.blocks().for_each(|block| packed[block.index()] = Packed { stature, ..own });
        });
        let grade = subject.height * HEADROOM / GRADES;
        let (lowest, highest) =
            packed.iter().fold((0, 0), |(low, high), it| (it.floor.min(low), it.crest.max(high)));
        Self {
            packed,
            subject,
            keel: subject.keel(land),
            beyond: land.beyond.0,
            range: [lowest, highest].map(|grades| f64::from(grades) * grade),
        }
    }

    #[inline]
    pub fn of(&self, block: BlockId) -> Plot {
        let Some(packed) = self.packed.get(block.index()) else { return Plot::LEVEL };
        let grade = self.subject.height * HEADROOM / GRADES;
        let is_outside = packed.stature == OUTSIDE;
        Plot {
            floor: f64::from(packed.floor) * grade,
            crest: f64::from(packed.crest) * grade,
            stature: if is_outside { self.beyond } else { f64::from(packed.stature) / FULL },
            keel: f64::from(packed.keel) / FULL * self.keel,
            is_outside,
        }
    }

    pub fn deepest_keel(&self) -> f64 {
        self.keel
    }
}

/// The plot of a wall or a passage between two cells.
fn joined(a: Packed, b: Packed) -> Packed {
    let (floor, crest) = (a.floor.min(b.floor), a.crest.max(b.crest));
    Packed { floor, crest, stature: 0, keel: a.keel.midpoint(b.keel) }
}

/// A landform laid over a board.
struct Shape<'a> {
    layout: Layout<'a>,
    land: &'a Land,
    subject: Subject,
    seed: u64,
    /// The place of each summit and its size, both in radii of the subject.
    summits: Vec<(Ground, f64)>,
}

impl<'a> Shape<'a> {
    fn new(board: &'a Board, land: &'a Land, subject: Subject) -> Self {
        // The maze stands for its seed, so one from a file has land of its own too.
        let walls = board.blocks().take(4096).map(|block| u64::from(board.is_solid(block)));
        let seed = walls.fold(1, |seed, wall| hash(seed, wall + 1));
        let lesser = (0..4u32).map(|index| {
            let draw = |salt: u64| chance(seed, u64::from(index) * 8 + salt);
            let turn = TAU * (chance(seed, 99) + (f64::from(index) + 0.5 * draw(0)) / 4.0);
            let size = 0.3 + 0.2 * draw(1);
            (Ground::new(turn.cos(), turn.sin()) * (1.0 + 0.25 * draw(2)), size)
        });
        let has_lesser = land.form == Landform::Peaks && subject.has_outside;
        let main = (Ground::default(), 1.0);
        let summits = [main].into_iter().chain(lesser.filter(|_| has_lesser)).collect();
        Self { layout: board.layout(1.0), land, subject, seed, summits }
    }

    /// How far out a block lies on the summit that it belongs to, where 1 is that one's foot, and
    /// the summit's size.
    fn reach(&self, block: BlockId) -> (f64, f64) {
        let Subject { center, radius, .. } = self.subject;
        let offset = self.layout.repeat_near(self.layout.center(block), center) - center;
        let offset = offset * radius.recip();
        let waves = swell(self.seed, offset * 1.7) + 0.5 * swell(self.seed + 1, offset * 3.9);
        let reaches = self.summits.iter().map(|&(place, size)| {
            let Ground { x, y } = offset - place;
            let (round, square) = (x.hypot(y), x.abs().max(y.abs()) * 1.2);
            let distance = round + (square - round) * self.land.square.0;
            (distance / size * (1.0 + 0.45 * self.land.rough.0 * waves), size)
        });
        let rise = |&(reach, size): &(f64, f64)| (1.0 - reach) * size;
        reaches.max_by(|a, b| rise(a).total_cmp(&rise(b))).unwrap_or((0.0, 1.0))
    }

    fn at(&self, block: BlockId) -> Packed {
        let (reach, size) = self.reach(block);
        let inward = (1.0 - reach).max(0.0);
        let rise = match self.land.form {
            Landform::Flat => 0.0,
            Landform::Hill => ease(inward).midpoint(inward),
            Landform::Peaks => inward * size,
            Landform::Crater => ease(inward / 0.38).min(ease((reach - 0.28) / 0.34)),
            Landform::Pit => inward,
        };
        let steps = f64::from(self.land.steps);
        let rise = if steps > 0.0 { (rise * steps).ceil() / steps } else { rise };
        let sign = if self.land.form == Landform::Pit { -1.0 } else { 1.0 };
        let height = (sign * rise / HEADROOM * GRADES).round() as i8;
        let jagged = 0.6 + 0.4 * chance(self.seed + 2, block.0.into());
        Packed {
            floor: height,
            crest: height,
            stature: if reach >= 1.0 && self.subject.has_outside { OUTSIDE } else { 0 },
            keel: (inward.powf(0.8) * size * jagged * FULL) as u8,
        }
    }

    /// What an earlier tile of the same block has found.
    fn so_far(&self, packed: Packed) -> Option<Packed> {
        Some(packed).filter(|packed| packed.stature != OUTSIDE)
    }

    /// The plot of a block that lies beside no cell of the subject.
    fn alone(&self, block: BlockId, across: [Option<BlockId>; 6], board: &Board) -> Packed {
        let own = self.at(block);
        let is_beside_cell = across.into_iter().flatten().any(|other| board.is_cell(other));
        if is_beside_cell { Packed { floor: 0, crest: 0, stature: OUTSIDE, keel: 0 } } else { own }
    }

    /// Toward the rim, walls break down to what they are beyond it.
    fn stature(&self, block: BlockId, plot: Packed) -> u8 {
        let crumble = self.land.crumble.0;
        if plot.stature == OUTSIDE {
            return OUTSIDE;
        } else if crumble == 0.0 || !self.subject.has_outside {
            return FULL as u8;
        }
        let sound = (1.0 - self.reach(block).0) / crumble;
        let broken = sound + (chance(self.seed + 3, block.0.into()) - 0.5) * 0.55;
        let kept = (broken.clamp(0.0, 1.0) * 4.0).round() / 4.0;
        ((self.land.beyond.0 + (1.0 - self.land.beyond.0) * kept) * FULL) as u8
    }
}
