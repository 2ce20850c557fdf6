//! A seed names a maze for good. A change to `pinned.txt` breaks every stored picture.

use std::fmt::Write;

use isomaze::{
    board::Board,
    maze::{Backtracker, Builder, Maze, Plan, Random, Seed, Shape, Share, Wrap},
};

use super::{carve, variants};

/// FNV-1a over the passages, folded to 16 bits.
fn fingerprint(maze: &Maze) -> u16 {
    let words = maze.passages().map(|side| side.cell.0 * 8 + u32::from(side.slot.0));
    let hash = words.fold(0x811c_9dc5_u32, |hash, word| (hash ^ word).wrapping_mul(0x0100_0193));
    (hash ^ hash >> 16) as u16
}

#[test]
fn the_stream_is_xoshiro256_plus_plus() {
    assert_eq!(Random::new(Seed(42)).bits(), 0xd076_4d4f_4476_689f);
}

#[test]
fn each_algorithm_gives_the_same_maze_on_each_shape() {
    let square = || Plan::new(Shape::Square, 8, 8);
    let mut plans: Vec<_> = Shape::ALL[..6].iter().map(|&shape| Plan::new(shape, 8, 8)).collect();
    plans.extend(Wrap::ALL.iter().map(|&wrap| square().wrap(wrap)));
    let mask: Vec<_> = (0..64).map(|id| id % 8 != 3).collect();
    plans.extend([square().levels(3), square().weave(true), square().mask(mask)]);

    // A column for each plan above, and a last one for a braided square.
    let mut table = String::new();
    for algorithm in variants() {
        let unbraided = plans.iter().map(|plan| (plan.clone(), Share::NONE));
        for (plan, braid) in unbraided.chain([(square(), Share::new(0.5).unwrap())]) {
            match Builder::new(plan.seed(Seed(42)).build().unwrap(), algorithm, Seed(42)) {
                Ok(builder) => write!(table, "{:04x} ", fingerprint(builder.braid(braid).run())),
                Err(_) => write!(table, "---- "),
            }
            .unwrap();
        }
        writeln!(table, "{algorithm}").unwrap();
    }
    assert!(table.lines().eq(include_str!("pinned.txt").lines()), "now:\n{table}");
}

/// Block numbers are in it too, since documents name blocks by them.
#[test]
fn each_tiling_keeps_its_cells() {
    let flat = Shape::ALL[6..].iter().map(|&shape| Plan::new(shape, 20, 20));
    let repeating = [Shape::Hex, Shape::Triangle, Shape::Octagon, Shape::Cairo];
    let plans = flat.chain(repeating.map(|shape| Plan::new(shape, 5, 4).wrap(Wrap::Tile)));
    let found = plans.map(|plan| {
        let maze = carve(plan.seed(Seed(42)).build().unwrap(), Backtracker::default(), 42);
        let board = Board::from_maze(&maze);
        let blocks = board.blocks().flat_map(|block| board.adjacent(block));
        let hash = blocks.fold(0u16, |hash, it| hash.wrapping_mul(31).wrapping_add(it.0 as u16));
        format!("{:04x}/{hash:04x}", fingerprint(&maze))
    });
    assert_eq!(
        Vec::from_iter(found).join(" "),
        "0a62/bee9 5bca/6c33 f47d/b831 e6f5/9987 f5fb/d726 3577/371a 331f/9544 6c2f/620c"
    );
}
