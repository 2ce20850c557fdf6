//! Cubes, balls, towers and rolled-up boards.

mod casting;
mod keeping;
mod pictures;
mod shapes;
mod window;

use isomaze::{
    board::{BlockId, Ground},
    maze::Seed,
    scene::{Arrangement, Pixel, Turn},
    stage::{Options, Stage},
    theme::Theme,
};

use crate::common::size;

/// A shape, its cells, its wrap and its levels.
type Kind = (&'static str, &'static str, &'static str, u8);

const CUBE: Kind = ("cube", "3", "", 1);
const BALL: Kind = ("sphere", "4", "", 1);
const TORUS: Kind = ("square", "12x5", "torus", 1);
const STRIP: Kind = ("square", "18x3", "mobius", 1);
const TOWER: Kind = ("square", "5x4", "", 3);
const CLOSED: [Kind; 7] = [
    CUBE,
    BALL,
    TORUS,
    ("sphere", "1", "", 1),
    ("square", "3x4", "torus", 1),
    ("hex", "9x4", "torus", 1),
    ("triangle", "14x4", "torus", 1),
];
const OPEN: [Kind; 7] = [
    STRIP,
    TOWER,
    ("square", "9x4", "cylinder", 1),
    ("hex", "8x3", "cylinder", 1),
    ("hex", "16x3", "mobius", 1),
    ("triangle", "25x3", "mobius", 1),
    ("polar", "3", "", 2),
];

/// A drawn theme in which a mark has its own colour on every face, and all else is grey.
const SHADELESS: &str = "
    walls.colors = ['#808080']
    floor = { colors = ['#505050'], plinth-color = '#303030' }
    light = { left = 0, right = 0, foot = 0, depth = 0, glow = 0, shadow = '#000000' }
    figures.ends = false
    picture.dither = false";

fn options((shape, cells, wrap, levels): Kind) -> Options {
    let mut options = Options::default();
    (options.seed, options.size) = (Some(Seed(4)), Some(size(240, 200)));
    (options.shape, options.cells) = (shape.parse().ok(), cells.parse().ok());
    (options.wrap, options.levels) = (Some(wrap.parse().ok()), Some(levels));
    options.theme = Some(Theme::from_toml(SHADELESS).unwrap());
    options.look.layout = Some(Arrangement::Solid);
    options
}

fn solid(kind: Kind, change: impl FnOnce(&mut Options)) -> Stage {
    let mut options = options(kind);
    change(&mut options);
    options.generate().unwrap()
}

/// Turns that are spread over all there are.
fn turns(count: u32) -> impl Iterator<Item = Turn> {
    (0..count).map(|step| Turn::new(137.5 * f64::from(step), 83.1 * f64::from(step)))
}

fn centers(stage: &Stage) -> impl Iterator<Item = Pixel> + use<> {
    let (width, height) = (stage.size().width(), stage.size().height());
    (0..width * height)
        .map(move |at| Pixel::new(f64::from(at % width) + 0.5, f64::from(at / width) + 0.5))
}

/// Finds where points of a solid lie in space, from its picture and one from a quarter turn higher.
/// They are given in pixels: to the right, down, and toward the viewer.
fn locator(stage: &Stage) -> impl Fn(Ground, f64) -> [f64; 3] + use<> {
    let mut tipped = stage.clone();
    tipped.turn_solid(stage.solid_turn().by(0.0, 90.0));
    // The scenes must outlive this function, and a test is short.
    let [front, above] = [stage.clone(), tipped].map(|stage| Box::leak(Box::new(stage)).scene());
    move |point, height| {
        let (at, origin) = (front.pixel_at(point, height), front.camera().origin);
        [at.x, at.y, above.pixel_at(point, height).y - origin.y]
    }
}

/// The same maze on the ground, with walls of no height.
fn flattened(kind: Kind) -> Stage {
    solid(kind, |it| (it.look.layout, it.wall_height) = (Some(Arrangement::Flat), Some(0.0)))
}

/// The outline on the ground of each place where a block lies.
fn footprints(flat: &Stage, block: BlockId) -> Vec<Vec<Ground>> {
    let scene = flat.scene();
    let on_ground = |mut outline: Vec<Pixel>| {
        outline.truncate(outline.len() - usize::from(outline.first() == outline.last()));
        outline.iter().map(|&at| scene.ground_at(at, 0.0)).collect()
    };
    scene.outline(block).into_iter().map(on_ground).collect()
}

fn distance(a: [f64; 3], b: [f64; 3]) -> f64 {
    (0..3).map(|axis| (a[axis] - b[axis]).powi(2)).sum::<f64>().sqrt()
}
