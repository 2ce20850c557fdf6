//! Cubes and colours in a document, and work that is stopped.

use std::{cell::Cell, ops::ControlFlow};

use isomaze::{
    board::{BlockId, Board, Cube, Edit, Mark},
    document::{CarvingMoment, Document, DocumentError, Moment},
    maze::{AnyAlgorithm, Progress, Seed},
    stage::{Options, Stage},
};

fn options(cells: u32) -> Options {
    let mut options = crate::common::drawn();
    (options.seed, options.cells) = (Some(Seed(1)), Some(cells.into()));
    options
}

#[test]
fn the_most_cubes_each_of_its_own_colour_reopen_whole() {
    let mut stage = options(50).generate().unwrap();
    for number in 0..Board::MAX_CUBES as u32 {
        let [red, green, blue, _] = number.to_le_bytes();
        let (block, color) = (BlockId(number % 10_000), Mark::rgb([red, green, blue]));
        let cube = if number % 7 == 0 { Cube::lamp(color) } else { Cube::new(color) };
        stage.apply(Edit::Cube(block, (number / 10_000) as u8, Some(cube)));
        stage.apply(Edit::Mark(block, Mark::new(red).or(Some(color))));
    }
    let text = stage.document().to_toml();
    assert!(text.contains("version = 3"));
    let reopened = Stage::new(Document::from_toml(&text).unwrap()).unwrap();
    assert_eq!(reopened.board().cube_count(), Board::MAX_CUBES);
    assert!(reopened.board().cubes().eq(stage.board().cubes()));
    assert!(reopened.board().marks().eq(stage.board().marks()));

    let one_more = text.replacen("[0:#000000:lamp] 0", "[255:1] 0 [0:1] 0", 1);
    let error = Stage::new(Document::from_toml(&one_more).unwrap()).unwrap_err();
    assert!(error.to_string().contains("at most 2000000 cubes"), "{error}");
}

#[test]
fn a_wall_of_cubes_takes_a_few_bytes_each_and_damage_is_named() {
    let mut stage = options(50).generate().unwrap();
    let bare = stage.document().to_toml().len();
    for block in (0..10_000).map(BlockId) {
        stage.apply(Edit::Cube(block, 3, Some(Cube::default())));
    }
    let text = stage.document().to_toml();
    assert!(text.len() - bare < 32_000);
    for damage in ["[256:1]", "[3:6]", "[3]", "3:1]", "[3:1", "[3:1] 99999"] {
        let document = Document::from_toml(&text.replace("[3:1]", damage));
        assert!(
            matches!(document.and_then(Stage::new), Err(DocumentError::Damaged(_))),
            "{damage}"
        );
    }
}

#[test]
fn a_step_carved_on_the_way_is_the_step_carved_afterwards() {
    for algorithm in AnyAlgorithm::all() {
        for step in [0, 1, 2, 30, 63, 64, 127, 128, 129, u64::MAX] {
            let mut options = options(8);
            options.algorithm = Some(algorithm);
            let mut afterwards = options.generate().unwrap();
            afterwards.show(Moment::Carving(CarvingMoment::at(step))).unwrap();
            options.step = Some(step);
            let direct = options.generate().unwrap();
            assert_eq!(
                (direct.maze(), direct.document()),
                (afterwards.maze(), afterwards.document())
            );
            let accents = |stage: &Stage| {
                Vec::from_iter(stage.board().blocks().map(|b| stage.overlay().accent(b)))
            };
            assert_eq!(accents(&direct), accents(&afterwards), "{algorithm} at {step}");
        }
    }
}

#[test]
fn opening_a_distant_step_of_an_endless_carving_can_be_stopped() {
    let mut options = options(8);
    options.algorithm = "origin-shift:endless".parse().ok();
    let mut document = options.generate().unwrap().document();
    document.moment = Moment::Carving(CarvingMoment::at(1_000_000_000));
    let last = Cell::new(0.0);
    let listener = |done| match last.replace(done) < 0.151 {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    };
    let outcome = Stage::open_with(document, Progress::new(&listener));
    assert_eq!(outcome.unwrap_err(), DocumentError::Stopped);
    assert!(last.get() < 0.16);
}
