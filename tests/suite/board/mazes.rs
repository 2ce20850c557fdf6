//! Walking on blocks is walking the maze, on every shape.

use std::{
    cell::RefCell,
    collections::{BTreeSet, HashMap},
    ops::ControlFlow,
};

use isomaze::{
    board::{BlockId, Board, Cells, Mask, Recipe, RecipeError},
    maze::{Maze, Progress, Seed, Shape, Share, Wrap},
};

fn mazes() -> Vec<(Recipe, Maze, Board)> {
    let mut all = Vec::new();
    for &shape in Shape::ALL {
        for (columns, rows) in [(1, 1), (2, 2), (1, 9), (5, 5), (4, 7), (8, 8)] {
            for wrap in Wrap::ALL.iter().copied().map(Some).chain([None]) {
                for extra in 0..8 {
                    let mut recipe = Recipe::new(shape, Cells::new(columns, rows), Seed(extra));
                    (recipe.wrap, recipe.weave, recipe.levels) =
                        (wrap, extra & 1 == 1, 1 + (extra & 2) as u8);
                    if extra & 4 != 0 {
                        recipe.braid = Share::ALL;
                        recipe.mask = Mask::from_fn(4, 4, |x, y| x != 2 || y == 3).ok();
                    }
                    if let Ok((maze, board)) = recipe.build(|builder| _ = builder.run()) {
                        all.push((recipe, maze, board));
                    }
                }
            }
        }
    }
    assert!(all.len() > 300, "only {} recipes work", all.len());
    all
}

#[test]
fn the_cells_one_walk_away_are_those_one_passage_away() {
    for (recipe, maze, board) in mazes() {
        let cells: HashMap<BlockId, _> =
            maze.topology().cells().map(|cell| (board.cell_block(cell).unwrap(), cell)).collect();
        assert_eq!(cells.len(), board.blocks().filter(|&block| board.is_cell(block)).count());
        let mut open: BTreeSet<BlockId> = cells.keys().copied().collect();
        for (&block, &cell) in &cells {
            assert_eq!(board.neighbours(block).count(), maze.exits(cell).count(), "{recipe:?}");
            for (slot, beyond) in maze.exits(cell) {
                let passage: Vec<_> = board.passage_blocks(cell.side(slot)).collect();
                let walk = [&[block], &passage[..], &[board.cell_block(beyond).unwrap()]].concat();
                for step in walk.windows(3) {
                    let ways = BTreeSet::from_iter(board.neighbours(step[1]));
                    assert_eq!(ways, BTreeSet::from([step[0], step[2]]), "{recipe:?}");
                }
                open.extend(passage);
            }
        }
        assert!(board.blocks().filter(|&block| !board.is_wall(block)).eq(open), "{recipe:?}");
        assert!(board.route().is_some(), "{recipe:?}");
    }
}

#[test]
fn adjacency_goes_both_ways_and_every_name_reads_back() {
    for (recipe, _, board) in mazes() {
        for block in board.blocks() {
            assert!(
                board.adjacent(block).all(|other| board.adjacent(other).any(|b| b == block)),
                "{recipe:?}"
            );
            assert_eq!(board.parse_block(&board.block_name(block)), Ok(block));
            assert!(board.level_of(block) < board.levels());
        }
    }
}

#[test]
fn a_square_maze_is_a_grid_of_blocks_from_its_first_cell_to_its_last() {
    let board = Recipe::new(Shape::Square, Cells::new(5, 3), Seed(1)).board().unwrap();
    assert_eq!((board.grid(), board.block_count()), (Some((11, 7)), 77));
    assert_eq!([board.start(), board.goal()].map(|block| board.block_name(block)), ["1,1", "9,5"]);
}

#[test]
fn both_places_of_a_wrapped_side_name_one_block() {
    let mut recipe = Recipe::new(Shape::Square, 3, Seed(1));
    recipe.wrap = Some(Wrap::Mobius);
    let board = recipe.board().unwrap();
    assert_eq!(board.parse_block("6,5"), board.parse_block("0,1"));
    assert_eq!(board.to_blocks(), None);
}

#[test]
fn a_recipe_is_stored_with_only_what_it_needs() {
    let mut recipe = Recipe::new(Shape::Hex, Cells::new(4, 2), Seed(u64::MAX));
    let plain = "shape = \"hex\"\ncells = \"4x2\"\nseed = \"18446744073709551615\"\nalgorithm = \"backtracker\"\n";
    assert_eq!(toml::to_string(&recipe).unwrap(), plain);
    (recipe.levels, recipe.text) = (2, Some("\"é\"".into()));
    recipe.mask = Mask::from_fn(3, 2, |x, y| x > y).ok();
    let text = toml::to_string(&recipe).unwrap();
    assert!(text.contains("runs = \"0 1 2 2 1\""), "{text}");
    assert_eq!(toml::from_str(&text), Ok(recipe));
    assert!(toml::from_str::<Recipe>(&text.replace("2 2 1", "2 2 2")).is_err());
}

#[test]
fn limits_are_refused_before_anything_is_built() {
    assert_eq!(Recipe::new(Shape::Square, 2048, Seed(0)).check(), Ok(()));
    for &shape in Shape::ALL {
        for cells in [2049, u32::MAX] {
            let mut recipe = Recipe::new(shape, cells, Seed(0));
            recipe.text = Some("words".into());
            recipe.make_room_for_text(None);
            assert_eq!(recipe.board().unwrap_err(), RecipeError::TooLarge);
        }
    }
    for text in ["0", "3x", "x", "-1", "2x2x2", "99999999999"] {
        assert!(text.parse::<Cells>().is_err(), "{text}");
    }
}

#[test]
fn progress_only_rises_and_the_work_stops_at_any_report() {
    let mut recipe = Recipe::new(Shape::Hex, 400, Seed(1));
    recipe.text = Some("Hi".into());
    let reports = |most: usize| {
        let heard = RefCell::new(Vec::new());
        let listener = |done| {
            heard.borrow_mut().push(done);
            if heard.borrow().len() < most {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        let error = recipe.build_with(Progress::new(&listener), |_| {}).err();
        (heard.into_inner(), error)
    };
    let (all, error) = reports(usize::MAX);
    assert!(
        error.is_none() && all.len() > 20 && all.is_sorted() && all[all.len() - 1] > 0.99,
        "{all:?}"
    );
    for most in [1, all.len() / 2, all.len()] {
        assert_eq!(reports(most), (all[..most].to_vec(), Some(RecipeError::Stopped)));
    }
}
