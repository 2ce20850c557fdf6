//! The motions of the moving wallpaper.

use std::collections::BTreeSet;

use isomaze::{
    board::{BlockId, Board},
    document::Moment,
    files::read,
    maze::{Seed, Shape, Wrap},
    stage::{Living, Motion, MotionError, Options, Stage},
    theme::{Framing, Theme, TimeOfDay},
};

use crate::common::size;

fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    (options.seed, options.size) = (Some(Seed(5)), Some(size(400, 300)));
    options.theme = Theme::named("dusk").ok();
    change(&mut options);
    options
}

const NOON: TimeOfDay = TimeOfDay::from_minutes(12 * 60);

/// The open blocks, the steps between them, and how many can be reached from the start.
fn graph(board: &Board) -> [usize; 3] {
    let open: Vec<_> = board.blocks().filter(|&block| !board.is_wall(block)).collect();
    let steps: usize = open.iter().map(|&block| board.neighbours(block).count()).sum();
    let distances = board.distances(board.start());
    [open.len(), steps / 2, open.iter().filter_map(|&block| distances.get(block)).count()]
}

fn from_text(text: &str) -> Stage {
    let opened = read::open_from(text.as_bytes(), "").unwrap();
    options(|_| {}).stage(Some(opened), &Options::default()).unwrap()
}

#[test]
fn shifting_keeps_every_kind_of_maze_as_connected_as_it_was_and_its_route_true() {
    let with_cells = |change: &dyn Fn(&mut Options)| {
        options(|it| {
            it.cells = Some(6.into());
            change(it);
        })
    };
    let shapes = Shape::ALL.iter().map(|&shape| with_cells(&|it| it.shape = Some(shape)));
    let others = [
        with_cells(&|it| it.weave = Some(true)),
        with_cells(&|it| it.levels = Some(2)),
        with_cells(&|it| it.wrap = Some(Some(Wrap::Torus))),
        with_cells(&|it| it.braid = "0.5".parse().ok()),
        with_cells(&|it| it.framing = Some(Framing::Tile)),
        options(|it| it.text = Some("Hi".into())),
    ];
    let mut stages: Vec<_> = shapes.chain(others).map(|it| it.generate().unwrap()).collect();
    stages.push(from_text(&stages[0].board().to_blocks().unwrap().to_string()));

    for (index, stage) in stages.into_iter().enumerate() {
        let before = graph(stage.board());
        let mut living = Living::new(stage, Motion::Shift, NOON).unwrap();
        let mut moved = BTreeSet::<BlockId>::new();
        for _ in 0..25 {
            living.next_beat(NOON);
            let stage = living.stage();
            assert_eq!(graph(stage.board()), before, "maze {index}");
            assert_eq!(stage.route(), stage.board().route().as_deref(), "maze {index}");
            moved.extend(stage.edits().toggles);
        }
        assert!(moved.len() > 12, "maze {index}: {moved:?}");
        assert!(moved.iter().all(|&block| !living.stage().board().is_letter(block)));
    }
}

#[test]
fn carving_and_solving_reach_their_end_and_go_on_to_the_next_maze() {
    for motion in [Motion::Carve, Motion::Solve] {
        let stage = options(|it| it.cells = Some(4.into())).generate().unwrap();
        let mut living = Living::new(stage, motion, NOON).unwrap();
        for seed in 5..8 {
            let strides = (1..2100).find(|_| !living.next_beat(NOON).rest.is_zero());
            let stage = living.stage();
            assert!(strides > Some(5), "{motion}: {strides:?}");
            assert_eq!(stage.recipe().unwrap().seed, Seed(seed));
            assert_eq!(graph(stage.shown_board()), graph(stage.board()));
            assert_eq!(matches!(stage.moment(), Moment::Solving(_)), motion == Motion::Solve);
        }
    }
}

#[test]
fn a_carving_hurries_through_the_mist_round_a_mountain() {
    // This seed begins far out, where the mist hides every wall.
    let options = options(|it| {
        (it.seed, it.shape) = (Some(Seed(397_964_128)), Some(Shape::Hex));
        (it.theme, it.size) = (Theme::named("terraces").ok(), Some(size(480, 270)));
    });
    let mut living = Living::new(options.generate().unwrap(), Motion::Carve, NOON).unwrap();
    let green = |stage: &Stage| stage.pixels().into_iter().map(|pixel| (pixel >> 8) as u8);
    for beat in 0..5 {
        let before = green(living.stage());
        living.next_beat(NOON);
        let changed = before.zip(green(living.stage())).filter(|&(a, b)| a.abs_diff(b) > 16);
        assert!(changed.count() > 30, "{beat}");
    }
}

#[test]
fn a_maze_that_cannot_move_so_is_refused() {
    let cave = from_text("######\n#S...#\n#..#.#\n#...G#\n######");
    let refusal = |motion| Living::new(cave.clone(), motion, NOON).err();
    assert_eq!(refusal(Motion::Shift), Some(MotionError::NoWalls));
    assert_eq!(refusal(Motion::Carve), Some(MotionError::NoCarving));
    assert_eq!(refusal(Motion::Daylight), Some(MotionError::Unlit));
    assert_eq!(refusal(Motion::Solve), None);
}

#[test]
fn daylight_follows_the_clock() {
    let lit = options(|it| it.theme = Theme::from_toml("[sun]\n[sky]").ok()).generate().unwrap();
    let mut living = Living::new(lit, Motion::Daylight, NOON).unwrap();
    assert_eq!(living.stage().theme().time(), Some(NOON));
    living.next_beat(TimeOfDay::from_minutes(1));
    assert_eq!(living.stage().theme().time(), Some(TimeOfDay::from_minutes(1)));
}
