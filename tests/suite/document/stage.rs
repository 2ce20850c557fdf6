//! What a window does to a stage.

use std::thread;

use isomaze::{
    board::{Blocks, Edit, Mark},
    maze::{Progress, Seed, Shape, Wrap},
    scene::{Pixel, Rotation},
    stage::Stage,
    theme::{Framing, Theme},
};

use super::{options, pixels, size, small};

fn block_the_route(stage: &mut Stage) -> Edit {
    stage.apply(Edit::Wall(stage.route().unwrap()[3], true))
}

fn imported(onto: &Stage) -> Stage {
    onto.remade_with("S G".parse::<Blocks>().unwrap().into(), Progress::NONE).unwrap()
}

fn panned() -> Stage {
    let mut stage = small(|_| {});
    stage.set_camera(stage.camera().panned(17.0, -5.0));
    stage
}

#[test]
fn a_snapshot_is_untouched_by_later_edits() {
    let mut stage = small(|options| options.solution = Some(true));
    let (snapshot, before) = (stage.clone(), pixels(&stage));
    block_the_route(&mut stage);
    stage.refresh_route();
    assert!(pixels(&stage) != before);
    assert!(thread::spawn(move || pixels(&snapshot)).join().unwrap() == before);
}

#[test]
fn the_route_follows_walls_but_not_marks() {
    let mut stage = small(|options| options.solution = Some(true));
    let before = pixels(&stage);
    let unmark = stage.apply(stage.board().marking(stage.route().unwrap()[3], Mark::default()));
    assert!(!stage.route_is_stale());

    let reopen = block_the_route(&mut stage);
    assert!(stage.route_is_stale());
    stage.refresh_route();
    assert_eq!(stage.route(), None);

    stage.apply(reopen);
    stage.apply(unmark);
    stage.refresh_route();
    assert!(stage.edits().is_empty() && pixels(&stage) == before);
}

#[test]
fn a_route_found_for_an_earlier_edit_or_another_stage_is_refused() {
    let (mut stage, mut other) = (small(|_| {}), small(|_| {}));
    assert!(stage.route_job().is_none());
    let undo = block_the_route(&mut stage);
    let outdated = stage.route_job().unwrap();
    block_the_route(&mut other);
    assert!(!other.accept_route(outdated.clone().run()));

    stage.apply(undo);
    let current = stage.route_job().unwrap();
    assert!(!stage.accept_route(outdated.run()) && stage.route_is_stale());
    assert!(stage.accept_route(thread::spawn(|| current.run()).join().unwrap()));
    assert!(stage.route().is_some() && !stage.route_is_stale());
}

#[test]
fn a_theme_can_be_prepared_on_a_clone_while_edits_go_on() {
    let mut stage = small(|_| {});
    let mut clone = stage.clone();
    stage.apply(stage.board().marking(stage.board().start(), Mark::default()));
    let mut direct = stage.clone();
    for themed in [&mut clone, &mut direct] {
        themed.set_theme(Theme::built_in().nth(1).unwrap());
    }
    assert!(!small(|_| {}).adopt_theme(&clone));
    assert!(stage.adopt_theme(&clone) && pixels(&stage) == pixels(&direct));
}

#[test]
fn a_framed_view_stays_framed_and_a_moved_one_keeps_its_centre() {
    let changes: [fn(&mut Stage); 3] = [
        |stage| stage.resize(size(200, 300)),
        |stage| stage.turn(Rotation::Quarter),
        |stage| stage.set_lens(0.9, 2.0),
    ];
    let middle = |stage: &Stage| {
        let [x, y] = [stage.size().width(), stage.size().height()].map(f64::from);
        stage.scene().ground_at(Pixel::new(x / 2.0, y / 2.0), 0.0)
    };
    for change in changes {
        let mut framed = small(|_| {});
        change(&mut framed);
        assert!(framed.is_framed());

        let (before, mut moved) = (panned(), panned());
        change(&mut moved);
        let (from, to) = (middle(&before), middle(&moved));
        assert!((from.x - to.x).hypot(from.y - to.y) < 1e-9 && !moved.is_framed());
        assert_eq!(moved.camera().block_size, before.camera().block_size);
    }
}

#[test]
fn rescaling_extends_and_never_stretches() {
    let window = panned();
    for (monitor, left, top) in
        [(size(640, 360), 0, 0), (size(840, 360), 100, 0), (size(640, 500), 0, 70)]
    {
        let mut saved = window.clone();
        saved.rescale(monitor);
        let expected = window.camera().scaled(2.0).panned(left.into(), top.into());
        let (camera, origin) = (saved.camera(), expected.origin);
        assert_eq!((camera.block_size, camera.lens()), (expected.block_size, expected.lens()));
        assert!((camera.origin.x - origin.x).hypot(camera.origin.y - origin.y) < 1e-9);
    }
}

#[test]
fn a_new_maze_has_no_edits_and_keeps_the_camera_only_on_the_same_grid() {
    let mut stage = panned();
    block_the_route(&mut stage);
    let mut recipe = stage.recipe().unwrap().clone();
    recipe.seed = Seed(8);
    let next = stage.remade_with(recipe.clone().into(), Progress::NONE).unwrap();
    assert_eq!((next.recipe(), next.camera()), (Some(&recipe), stage.camera()));
    assert!(next.edits().is_empty());

    recipe.cells = 9.into();
    assert!(stage.remade_with(recipe.into(), Progress::NONE).unwrap().is_framed());
}

#[test]
fn imported_blocks_take_the_size_and_the_theme_of_the_stage() {
    let stage = small(|options| options.theme = Theme::named("classic").ok());
    let opened = imported(&stage);
    assert_eq!((opened.size(), opened.theme()), (stage.size(), stage.theme()));
    assert!(opened.is_framed());
}

#[test]
fn every_maze_can_take_every_shape() {
    let starts = [
        small(|options| options.algorithm = "eller".parse().ok()),
        small(|options| (options.weave, options.levels) = (Some(true), Some(2))),
        small(|options| options.wrap = Some(Some(Wrap::Klein))),
        small(|options| options.cells = "1x9".parse().ok()),
        small(|options| (options.cells, options.text) = (None, Some("Hi".into()))),
        options(|options| options.framing = Some(Framing::Tile)).generate().unwrap(),
        imported(&small(|_| {})),
    ];
    for start in &starts {
        for &shape in Shape::ALL {
            let next = start.remade_with(start.recipe_for(shape).into(), Progress::NONE).unwrap();
            assert_eq!(next.recipe().unwrap().shape, shape);
            assert!(next.route().is_some());
        }
    }
    let hex = starts[1].recipe_for(Shape::Hex);
    assert_eq!((hex.levels, hex.weave), (2, false));
}

#[test]
fn a_change_of_shape_keeps_about_as_many_cells() {
    let stage = small(|options| options.cells = Some(40.into()));
    for &shape in Shape::ALL {
        let count = stage.recipe_for(shape).topology().unwrap().cell_count();
        assert!((1200..2000).contains(&count), "{shape}: {count}");
    }
}

#[test]
fn the_short_way_saves_a_picture_and_opens_it_again() {
    let mut options = isomaze::Options::default();
    (options.cells, options.size) = (Some(3.into()), isomaze::Size::new(60, 40).ok());
    let (stage, folder) = (options.generate().unwrap(), tempfile::tempdir().unwrap());
    let path = folder.path().join("maze.png");
    assert!(isomaze::Stage::open(&path).unwrap_err().to_string().contains("maze.png"));

    stage.save(&path).unwrap();
    assert!(std::fs::read(&path).unwrap() == stage.to_bytes(isomaze::Format::Png).unwrap());
    assert!(isomaze::Stage::open(&path).unwrap().pixels() == stage.pixels());

    let mut larger = isomaze::Options::default();
    larger.size = isomaze::Size::new(90, 60).ok();
    let reopened = larger.open(&path).unwrap();
    assert_eq!((Some(reopened.size()), reopened.recipe()), (larger.size, stage.recipe()));
}
