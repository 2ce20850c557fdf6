//! Which framing, how many cells and which camera the options come to.

use isomaze::{
    board::{Cells, Mask},
    document::Opened,
    maze::{Shape, Wrap},
    scene::{Pixel, Size},
    stage::{Draft, Options, OptionsError, Stage},
    theme::{Framing, Theme},
};

use super::{options, reopen, size, small};

fn generate(ask: impl FnOnce(&mut Options)) -> Stage {
    options(ask).generate().unwrap()
}

fn cells(stage: &Stage) -> Cells {
    stage.recipe().unwrap().cells
}

/// What is seen at points spread over the picture, its corners among them.
fn seen(stage: &Stage) -> Vec<Option<u32>> {
    let (scene, size) = (stage.scene(), stage.size());
    // Unequal steps keep the points off the edges between blocks, where either answer is right.
    let x = |step: u32| (0.0007 + 0.0832 * f64::from(step)) * f64::from(size.width());
    let y = |step: u32| (0.0011 + 0.0831 * f64::from(step)) * f64::from(size.height());
    let at = |spot: u32| Pixel::new(x(spot % 13), y(spot / 13));
    (0..13 * 13).map(|spot| scene.pick(at(spot)).map(|hit| hit.block.0)).collect()
}

#[test]
fn a_maze_fills_unless_it_is_a_place_or_its_extent_is_given() {
    let stage = Options::default().generate().unwrap();
    assert_eq!((stage.framing(), stage.size()), (Framing::Fit, Size::UHD));
    assert_eq!(generate(|_| {}).framing(), Framing::Fill);
    assert_eq!(small(|_| {}).framing(), Framing::Fit);
    let masked = generate(|options| options.mask = Mask::from_fn(9, 5, |_, _| true).ok());
    assert_eq!((masked.framing(), cells(&masked)), (Framing::Fit, Cells::new(9, 5)));

    let blocks = Opened::Blocks("S G".parse().unwrap());
    let defaults = options(|defaults| defaults.framing = Some(Framing::Tile));
    assert_eq!(Options::default().stage(Some(blocks), &defaults).unwrap().framing(), Framing::Fit);
}

#[test]
fn a_filling_picture_is_the_same_composition_at_any_size() {
    for &shape in Shape::ALL {
        let at = |name: &str| {
            generate(|options| (options.shape, options.size) = (Some(shape), name.parse().ok()))
        };
        let (low, high) = (at("1080p"), at("8k"));
        assert_eq!((low.source(), low.edits()), (high.source(), high.edits()), "{shape}");
        assert_eq!(seen(&low), seen(&high), "{shape}");
        assert!(seen(&low).iter().all(Option::is_some), "{shape}");
    }
}

#[test]
fn no_theme_but_a_place_changes_the_maze_or_its_ends() {
    let framings: [fn(&mut Options); 3] = [
        |_| {},
        |options| options.block_size = Some(4.0),
        |options| options.framing = Some(Framing::Tile),
    ];
    for (index, framing) in framings.into_iter().enumerate() {
        let usual = generate(framing);
        // A place has a maze of its own only where nothing is asked of the framing.
        for theme in Theme::built_in().filter(|it| index > 0 || !crate::places::is_place(it)) {
            let name = theme.name().to_owned();
            let stage = generate(|options| {
                options.theme = Some(theme);
                framing(options);
            });
            assert_eq!(stage.source(), usual.source(), "{name}, framing {index}");
            assert_eq!(stage.edits(), usual.edits(), "{name}, framing {index}");
        }
    }
}

#[test]
fn the_route_of_a_filling_picture_is_in_view() {
    let stage = generate(|_| {});
    let (scene, board) = (stage.scene(), stage.board());
    assert!(stage.route().unwrap().len() > 20);
    for &block in stage.route().unwrap() {
        let (x, y) = board.position(block).unwrap();
        let camera = scene.camera();
        let (x, y) = (f64::from(x), f64::from(y));
        let across = camera.origin.x + camera.block_size * (x - y);
        let down = camera.origin.y + camera.block_size * camera.perspective * (x + y);
        assert!((0.0..320.0).contains(&across) && (0.0..180.0).contains(&down));
    }
}

#[test]
fn with_a_block_size_the_maze_grows_to_cover() {
    let at = |block_size| generate(|options| options.block_size = Some(block_size));
    let (coarse, fine) = (at(10.0), at(1.5));
    assert_eq!((coarse.camera().block_size, fine.camera().block_size), (10.0, 1.5));
    assert!(cells(&fine).columns > 5 * cells(&coarse).columns);
    assert!(seen(&coarse).into_iter().chain(seen(&fine)).all(|block| block.is_some()));
}

#[test]
fn a_saved_picture_keeps_its_composition_at_another_size() {
    let mut panned = small(|_| {});
    panned.set_camera(panned.camera().panned(31.0, -9.0).zoomed(1.7, Pixel::new(50.0, 50.0)));
    let tile = generate(|options| options.framing = Some(Framing::Tile));
    for saved in [generate(|_| {}), small(|_| {}), panned, tile] {
        let large = reopen(&saved, |options| options.size = "8k".parse().ok()).unwrap();
        assert_eq!(seen(&large), seen(&saved));
        assert_eq!(large.document().view.anchor, saved.document().view.anchor);
    }
}

#[test]
fn a_saved_filling_picture_fills_another_shape() {
    let phone = reopen(&generate(|_| {}), |options| options.size = Some(size(90, 210))).unwrap();
    assert!(seen(&phone).iter().all(Option::is_some));
}

#[test]
fn a_tile_snaps_to_a_block_size_that_repeats() {
    let tile = generate(|options| {
        (options.framing, options.block_size) = (Some(Framing::Tile), Some(7.7));
    });
    assert_eq!(tile.camera().block_size, 8.0);
    let scene = tile.scene();
    for (x, y) in [(10.3, 20.7), (200.1, 99.9)] {
        let block = |x, y| scene.pick(Pixel::new(x, y)).unwrap().block;
        assert_eq!([block(x + 320.0, y), block(x, y + 180.0)], [block(x, y); 2]);
    }
}

#[test]
fn cells_that_nobody_chose_suit_every_wrap() {
    for shape in [Shape::Square, Shape::Hex, Shape::Triangle] {
        for wrap in [Wrap::Cylinder, Wrap::Torus] {
            for framing in [Framing::Fit, Framing::Fill] {
                generate(|options| {
                    (options.shape, options.wrap) = (Some(shape), Some(Some(wrap)));
                    options.framing = Some(framing);
                });
            }
        }
    }
}

#[test]
fn what_cannot_work_is_refused_before_carving() {
    let refusal = |opened, ask: fn(&mut Options)| {
        Draft::new(&options(ask), opened, &Options::default()).unwrap_err()
    };
    let blocks = || Some(Opened::Blocks("S G".parse().unwrap()));
    use OptionsError::*;
    assert!(matches!(refusal(None, |o| o.cells = Some(2049.into())), Recipe(_)));
    assert!(matches!(refusal(None, |o| o.block_size = Some(0.01)), TooFine));
    let names = |error, name| matches!(error, Value(cause) if cause.to_string().contains(name));
    assert!(names(refusal(None, |o| o.perspective = Some(f64::NAN)), "perspective"));
    assert!(names(refusal(None, |o| o.block_size = Some(f64::NAN)), "block"));
    assert!(names(refusal(None, |o| o.composition.wall_width = Some(2.0)), "wall width"));
    assert!(matches!(refusal(None, |o| o.invert_mask = true), NoMask));
    assert!(matches!(refusal(blocks(), |o| o.weave = Some(true)), NotGenerated("weave")));
}
