//! Land, the hour, and the other things that a lit theme composes a picture with.

use isomaze::{
    board::Mark,
    maze::Shape,
    scene::Pixel,
    stage::Stage,
    theme::{Composition, Theme, TimeOfDay},
};

use super::{bare_theme, channels, greatest_difference, stage};

fn brightness(pixels: &[u32]) -> f64 {
    pixels.iter().flat_map(|&pixel| channels(pixel)).map(f64::from).sum::<f64>()
        / (3 * pixels.len()) as f64
}

/// Points all over a picture, with the block that is picked at each.
fn picks(stage: &Stage) -> impl Iterator<Item = (Pixel, Option<isomaze::scene::Hit>)> {
    let (scene, size) = (stage.scene(), stage.size());
    let at =
        move |step: u32, length: u32| (f64::from(step) * f64::from(length) / 40.0).floor() + 0.5;
    (0..1600)
        .map(move |i| Pixel::new(at(i % 40, size.width()), at(i / 40, size.height())))
        .map(move |pixel| (pixel, scene.pick(pixel)))
}

#[test]
fn there_are_ten_lit_themes_of_which_four_are_light_and_one_is_the_default() {
    let lit: Vec<_> = Theme::built_in().filter(Theme::is_lit).collect();
    assert!(lit.len() >= 10 && lit.iter().filter(|theme| theme.is_light()).count() >= 4);
    assert!(lit.contains(&Theme::default()));
}

#[test]
fn an_object_stands_off_centre_and_clear_of_the_edges_on_any_screen() {
    for name in ["plain", "drift"] {
        for (size, shape) in
            [([640, 360], Shape::Square), ([1280, 360], Shape::Hex), ([300, 650], Shape::Polar)]
        {
            let stage =
                stage(Theme::named(name).unwrap(), size, |options| options.shape = Some(shape));
            let on_it: Vec<_> = picks(&stage)
                .filter(|(_, hit)| hit.is_some())
                .map(|(pixel, _)| [pixel.x, pixel.y])
                .collect();
            assert!(on_it.len() > 80, "{name} {size:?}");
            assert!(on_it.iter().flatten().all(|&at| at > 1.0), "{name} {size:?}");
            let long = usize::from(size[1] > size[0]);
            let mean = on_it.iter().map(|at| at[long]).sum::<f64>() / on_it.len() as f64;
            assert!(mean > 0.55 * f64::from(size[long]), "{name} {size:?}");
        }
    }
}

#[test]
fn the_block_that_is_picked_is_the_one_that_is_painted_on_every_land() {
    for (form, shape) in ["hill", "peaks", "crater", "pit"].into_iter().zip([
        Shape::Square,
        Shape::Hex,
        Shape::Polar,
        Shape::Square,
    ]) {
        let theme = bare_theme(&format!(
            "sky.strength = 1\nwalls.colors = ['black']\nfloor.colors = ['black']\nbackdrop.color = 'black'
             marks = {{ colors = ['red', 'red', 'red', 'red', 'red'], shine = 1 }}
             material.bevel = 0.1\nland = {{ form = '{form}', height = 9, steps = 4 }}"
        ));
        let mut stage = stage(theme, [480, 270], |it| {
            (it.shape, it.supersample) = (Some(shape), Some("1".parse().unwrap()))
        });
        for block in stage.board().blocks().step_by(3).collect::<Vec<_>>() {
            stage.apply(stage.board().marking(block, Mark::default()));
        }
        let (pixels, mut wrong) = (stage.pixels(), 0);
        for (Pixel { x, y }, hit) in picks(&stage) {
            let is_red = channels(pixels[y as usize * 480 + x as usize])[0] > 200;
            wrong += usize::from(
                hit.is_some_and(|hit| stage.board().mark(hit.block).is_some() != is_red),
            );
        }
        // A pixel's centre can lie within a hundredth of a pixel of an edge.
        assert!(wrong <= 8, "{form}: {wrong}");
    }
}

#[test]
fn the_hours_run_smoothly_from_a_dark_night_to_a_bright_noon() {
    let mut stage =
        stage(Theme::named("clay").unwrap(), [60, 40], |options| options.cells = Some(3.into()));
    let theme = stage.theme().clone();
    let day = (0..=72).map(|third| {
        let mut wishes = Composition::default();
        wishes.time = Some(TimeOfDay::from_minutes(20 * third));
        stage.set_theme(theme.composed(&wishes).unwrap());
        brightness(&stage.pixels())
    });
    let day: Vec<f64> = day.collect();
    assert!(day[36] > 2.0 * day[0] && day[0] > 20.0 && day[0] == day[72], "{day:?}");
    assert!(day.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 25.0), "{day:?}");
}

#[test]
fn zoom_scales_the_picture_about_its_focus() {
    let zoomed = |zoom| {
        stage(Theme::named("clay").unwrap(), [500, 250], |it| {
            (it.composition.zoom, it.composition.focus) = (zoom, Some([0.7, 0.4]))
        })
    };
    let (plain, twice, focus) = (zoomed(None), zoomed(Some(2.0)), Pixel::new(350.0, 100.0));
    assert!((twice.camera().block_size / plain.camera().block_size - 2.0).abs() < 1e-9);
    assert!(
        plain.scene().ground_at(focus, 0.0).distance(twice.scene().ground_at(focus, 0.0)) < 1e-9
    );
    assert_eq!(plain.board().to_blocks(), twice.board().to_blocks());
}

#[test]
fn a_transparent_picture_has_its_board_and_nothing_else() {
    for theme in [bare_theme("sun.strength = 1"), bare_theme("")] {
        let with = |transparent| {
            stage(theme.clone(), [200, 120], |it| {
                (it.cells, it.look.transparent) = (Some(3.into()), transparent)
            })
        };
        let (stage, opaque) = (with(Some(true)), with(None).pixels());
        let (pixels, middle) = (stage.pixels(), 60 * 200 + 80..60 * 200 + 120);
        assert_eq!((pixels[0] >> 24, pixels[middle.start] >> 24), (255, 0));
        assert!(pixels.iter().any(|pixel| (1..255).contains(&(pixel >> 24))));
        assert!(greatest_difference(&pixels[middle.clone()], &opaque[middle]) <= 1);
    }
}
