//! Boards of plain blocks: their ends, names, edits and routes.

use isomaze::{
    board::{BlockError, BlockId, Blocks, Board, Edit, Mark},
    maze::{Random, Seed},
};

fn board(rows: &[&str]) -> Board {
    Board::from_blocks(&rows.join("\n").parse().unwrap())
}

fn ends(rows: &[&str]) -> [String; 2] {
    let board = board(rows);
    [board.start(), board.goal()].map(|block| board.block_name(block))
}

#[test]
fn ends_are_the_marks_else_two_gaps_in_the_border_else_the_first_and_last_open_block() {
    assert_eq!(ends(&["# ###", "#G S#", "### #"]), ["3,1", "1,1"]);
    assert_eq!(ends(&["#####", "#    ", "# ###"]), ["4,1", "1,2"]);
    assert_eq!(ends(&["#   #", "#   #", "### #"]), ["2,0", "3,2"]);
    assert_eq!(ends(&["# # #", "#   #", "### #"]), ["1,0", "3,2"]);
    assert_eq!(ends(&["#####", "#   #", "#####"]), ["1,1", "3,1"]);
    assert_eq!(ends(&["#####", "#  S#", "#####"]), ["3,1", "1,1"]);
    assert_eq!(ends(&["#####", "#G  #", "#####"]), ["3,1", "1,1"]);
    assert_eq!(board(&["#"]).route(), None);
}

#[test]
fn the_nearest_of_several_goals_counts() {
    let board = board(&["G...S..G"]);
    assert_eq!(board.route().unwrap(), [4, 5, 6, 7].map(BlockId));
}

#[test]
fn blocks_survive_text_and_a_board() {
    let blocks: Blocks = "#S #\n    \nG# G\n".parse().unwrap();
    assert_eq!(blocks.to_string().parse(), Ok(blocks.clone()));
    assert_eq!(String::from(blocks.clone()), "#S.#\n....\nG#.G\n");
    assert_eq!(Board::from_blocks(&blocks).to_blocks(), Some(blocks));

    assert_eq!("".parse::<Blocks>().unwrap_err().to_string(), "there are no blocks");
    assert!("S\n S".parse::<Blocks>().unwrap_err().to_string().starts_with("line 2, column 2"));
    assert!(Blocks::new(4097, 4097).is_ok());
    let refusal = Blocks::new(usize::MAX, 2).unwrap_err().to_string();
    assert!(refusal.starts_with(&format!("{}×2 blocks are too many", usize::MAX)));
}

#[test]
fn a_block_is_named_by_index_or_position() {
    let board = board(&["S#", ".G", "##"]);
    assert_eq!(board.parse_block(" 1, 2"), Ok(BlockId(5)));
    assert_eq!(board.parse_block("3"), Ok(BlockId(3)));
    for outside in ["2,0", "-1,0", "0,3", "6", "-1", "99999999999"] {
        assert!(matches!(board.parse_block(outside), Err(BlockError::Outside { .. })), "{outside}");
    }
    for unreadable in ["", "a", "1,", "1,2,3", "1.5"] {
        assert!(matches!(board.parse_block(unreadable), Err(BlockError::Unreadable(_))));
    }
    assert!(board.starting_at(BlockId(1)).unwrap_err().to_string().contains("block 1,0"));
    assert!(board.ending_at(BlockId(9)).is_err());
}

/// Distances by relaxing every block until nothing changes.
fn relaxed(board: &Board, width: usize) -> Vec<Option<u32>> {
    let open = |index: usize| !board.is_wall(BlockId(index as u32));
    let mut moves = vec![None; board.block_count()];
    moves[board.start().index()] = open(board.start().index()).then_some(0);
    loop {
        let before = moves.clone();
        for a in (0..moves.len()).filter(|&a| open(a)) {
            let apart =
                |b: usize| (a % width).abs_diff(b % width) + (a / width).abs_diff(b / width);
            let beside =
                (0..moves.len()).filter(|&b| apart(b) == 1).filter_map(|b| Some(before[b]? + 1));
            moves[a] = beside.chain(moves[a]).min();
        }
        if moves == before {
            return moves;
        }
    }
}

#[test]
fn routes_follow_random_edits_and_undoing_them_restores_the_board() {
    let mut random = Random::new(Seed(5));
    let mut board = Board::from_blocks(&Blocks::new(7, 6).unwrap());
    let state = |board: &Board| {
        (board.to_blocks(), board.marks().collect::<Vec<_>>(), board.start(), board.goal())
    };
    let (pristine, mut undo) = (state(&board), Vec::new());
    for _ in 0..400 {
        let block = BlockId(random.below(44) as u32);
        let edit = match random.below(5) {
            0 => Edit::Start(block),
            1 => Edit::Goals(vec![block]),
            2 => board.marking(block, Mark::new(random.below(Mark::COUNT) as u8).unwrap()),
            _ => Edit::Wall(block, random.chance(0.35)),
        };
        undo.push(board.apply(edit));

        let (expected, distances) = (relaxed(&board, 7), board.distances(board.start()));
        assert!(board.blocks().all(|block| distances.get(block) == expected[block.index()]));
        assert_eq!(Some(distances.max()), expected.iter().flatten().copied().max().or(Some(0)));
        let route = board.route();
        assert_eq!(
            route.as_ref().map(|route| route.len() as u32 - 1),
            expected[board.goal().index()]
        );
        assert!(
            route
                .unwrap_or_default()
                .windows(2)
                .all(|step| board.neighbours(step[0]).any(|b| b == step[1]))
        );
    }
    undo.into_iter().rev().for_each(|edit| _ = board.apply(edit));
    assert_eq!(state(&board), pristine);
}
