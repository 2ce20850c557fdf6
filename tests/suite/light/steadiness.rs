//! A lit picture depends on what it shows, and on nothing else.

use std::time::Duration;

use isomaze::{
    app::{App, Event, MouseButton, Placement, Presenter, Startup},
    board::{Cube, Mark},
    maze::{Random, Seed, Shape},
    scene::{Area, Pixel},
    stage::{Drawing, Stage},
    theme::{Framing, Theme},
};

use super::{greatest_difference, stage};

const WIDTH: usize = 200;

fn close_up(name: &str, shape: Shape) -> Stage {
    let theme = Theme::named(name).unwrap();
    stage(theme, [WIDTH as u32, 120], |it| {
        (it.shape, it.cells, it.block_size) = (Some(shape), Some(14.into()), Some(11.0))
    })
}

#[test]
fn relighting_after_any_change_is_within_two_levels_of_lighting_anew_and_reports_every_changed_pixel()
 {
    let mut random = Random::new(Seed(8));
    for (name, shape) in [
        ("clay", Shape::Square),
        ("lantern", Shape::Hex),
        ("mirror", Shape::Square),
        ("vigil", Shape::Polar),
    ] {
        let mut stage = close_up(name, shape);
        let (mut drawing, mut pixels) = (Drawing::new(&stage), stage.pixels());
        for turn in 0..7 {
            let at = Pixel::new(60.0 + random.below(80) as f64, 40.0 + random.below(40) as f64);
            let (board, block) = (stage.board(), stage.scene().pick(at).unwrap().block);
            let mut lamp = Cube::default();
            lamp.lamp = true;
            match turn {
                0 | 5 => _ = stage.apply(board.toggling(block)),
                1 | 6 => _ = stage.apply(board.marking(block, Mark::default())),
                2 => _ = stage.apply(board.stacking(block, 1, lamp).unwrap()),
                3 => stage.set_camera(stage.camera().panned(70.0, -9.0)),
                _ => stage.set_camera(stage.camera().zoomed(1.7, at)),
            }
            for area in drawing.update(&stage) {
                drawing.fill(
                    &stage,
                    area,
                    &mut pixels[area.top as usize * WIDTH + area.left as usize..],
                    WIDTH,
                );
            }
            let apart = greatest_difference(&pixels, &stage.pixels());
            assert!(apart <= 2, "{name}, turn {turn}: {apart}");
        }
        assert_eq!(drawing.update(&stage), []);
    }
}

#[test]
fn a_picture_has_the_same_bytes_on_any_number_of_threads_and_in_any_pieces() {
    let stage = close_up("frost", Shape::Square);
    let on = |threads| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
            .install(|| stage.pixels())
    };
    let (whole, drawing, mut pieced) = (on(1), Drawing::new(&stage), vec![0; WIDTH * 120]);
    for (left, top) in [(0, 0), (100, 0), (0, 41), (100, 41), (0, 82), (100, 82)] {
        let area = Area { left, top, right: left + 100, bottom: (top + 41).min(120) };
        drawing.fill(&stage, area, &mut pieced[top as usize * WIDTH + left as usize..], WIDTH);
    }
    assert!(whole == on(5) && whole == pieced);
}

#[test]
fn panning_moves_the_light_with_the_maze_and_a_tile_repeats() {
    let theme =
        super::bare_theme("walls.colors = ['white']\nsun.elevation = 25\nsky.strength = 0.4");
    let mut maze = stage(theme.clone(), [WIDTH as u32, 120], |it| {
        (it.cells, it.block_size) = (Some(40.into()), Some(10.0))
    });
    let before = maze.pixels();
    maze.set_camera(maze.camera().panned(-120.0, 0.0));
    let columns = |pixels: &[u32], from: usize| {
        pixels.chunks(WIDTH).flat_map(|row| row[from..from + 80].to_vec()).collect::<Vec<_>>()
    };
    assert!(greatest_difference(&columns(&before, 120), &columns(&maze.pixels(), 0)) <= 2);

    let mut tile = stage(theme, [WIDTH as u32, 120], |it| {
        (it.framing, it.block_size) = (Some(Framing::Tile), Some(10.0))
    });
    // Off the round numbers at which many edges run through samples.
    tile.set_camera(tile.camera().panned(0.031, 0.017));
    let before = tile.pixels();
    tile.set_camera(tile.camera().panned(WIDTH as f64, 120.0));
    // An edge that runs through a sample may fall on either side of it.
    let moved =
        before.iter().zip(tile.pixels()).filter(|&(&a, b)| greatest_difference(&[a], &[b]) > 2);
    let moved = moved.count();
    assert!(moved < before.len() / 200, "{moved}");
}

#[test]
fn the_window_answers_at_once_then_fades_to_what_is_saved_and_rests() {
    let mut settings = Startup::default();
    settings.placement = Placement::Picture;
    let stage = stage(Theme::named("clay").unwrap(), [640, 400], |_| {});
    let mut app = App::new(stage.clone(), &settings);
    app.update(Event::Resized(stage.size(), 1.0), Duration::ZERO);
    // The part that the HUD leaves clear.
    let middle = |pixels: &[u32]| {
        pixels
            .chunks(640)
            .skip(100)
            .take(200)
            .flat_map(|row| row[80..560].to_vec())
            .collect::<Vec<_>>()
    };
    let brightness = |pixels: &[u32]| {
        pixels.iter().map(|&it| f64::from(super::channels(it)[1])).sum::<f64>()
            / pixels.len() as f64
    };
    let mut frames = vec![middle(app.draw().pixels)];
    while app.needs_drawing() {
        frames.push(middle(app.draw().pixels));
    }
    assert!((3..100).contains(&frames.len()), "{}", frames.len());
    assert!(
        frames.windows(2).all(|pair| (brightness(&pair[0]) - brightness(&pair[1])).abs() < 3.0)
    );
    assert_eq!(greatest_difference(&frames[frames.len() - 1], &middle(&stage.pixels())), 0);

    for event in [
        Event::PointerMoved(Pixel::new(400.0, 200.0)),
        Event::Pressed(MouseButton::Left),
        Event::Released(MouseButton::Left),
        Event::PointerLeft,
    ] {
        app.update(event, Duration::ZERO);
    }
    assert!(greatest_difference(&middle(app.draw().pixels), &frames[frames.len() - 1]) > 60);
    while app.needs_drawing() {
        app.draw();
    }
    assert!(greatest_difference(&middle(app.draw().pixels), &middle(&app.stage().pixels())) <= 2);
}

/// Just large enough to be drafted, with odd sides.
fn large() -> Stage {
    let theme =
        super::bare_theme("walls.colors = ['white']\nsun.elevation = 40\nsky.strength = 0.4");
    stage(theme, [2201, 1401], |it| (it.cells, it.block_size) = (Some(4.into()), Some(90.0)))
}

#[test]
fn a_large_picture_is_a_draft_while_it_keeps_moving_and_sharp_once_it_rests() {
    let mut stage = large();
    let (mut presenter, mut shown) = (Presenter::default(), vec![0; 2201 * 1401]);
    let mut settle = |stage: &mut Stage, pans: u32, shown: &mut [u32]| {
        for _ in 0..pans {
            stage.set_camera(stage.camera().panned(7.3, 2.4));
            presenter.draw(stage, shown);
        }
        while pans == 0 && !presenter.shows(stage) {
            presenter.draw(stage, shown);
        }
    };
    settle(&mut stage, 0, &mut shown);
    settle(&mut stage, 2, &mut shown);
    let saved = stage.pixels();
    let blurred = shown.iter().zip(&saved).filter(|&(&a, &b)| greatest_difference(&[a], &[b]) > 8);
    assert!((1..saved.len() / 20).contains(&blurred.count()));
    settle(&mut stage, 0, &mut shown);
    assert!(greatest_difference(&shown, &saved) <= 2);
}

#[test]
fn a_large_picture_opens_as_a_draft_and_is_sharp_by_the_first_click() {
    let mut stage = large();
    let (mut presenter, mut shown) = (Presenter::default(), vec![0; 2201 * 1401]);
    // In a draft, each odd pixel lies halfway between its neighbours.
    let is_draft = |shown: &[u32]| {
        let is_between =
            |row: &[u32]| (row[0] & 255).midpoint(row[2] & 255).abs_diff(row[1] & 255) <= 1;
        shown[700 * 2201..][..2201].windows(3).step_by(2).all(is_between)
    };
    presenter.draw(&stage, &mut shown);
    assert!(is_draft(&shown) && !presenter.shows(&stage));

    let block = stage.pick(1100.5, 700.5).unwrap().block;
    stage.apply(stage.board().marking(block, Mark::default()));
    assert_eq!(presenter.draw(&stage, &mut shown), [stage.size().area()]);
    assert!(!is_draft(&shown));
    while !presenter.shows(&stage) {
        presenter.draw(&stage, &mut shown);
    }
    assert!(greatest_difference(&shown, &stage.pixels()) <= 2);
}
