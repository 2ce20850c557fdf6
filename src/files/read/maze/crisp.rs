//! Pictures in which every block is the same whole square of pixels, in pure colours.

use super::{
    pitch::gcd,
    spot::{self, Marker},
};
use crate::{
    board::Blocks,
    files::read::{
        error::Fault,
        picture::{Pixels, Rgba},
    },
};

/// The least difference in brightness between the two colours of a maze.
const CONTRAST: u8 = 96;

/// What a colour means in a maze.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ColorRole {
    Wall,
    Floor,
    /// A start, goal or route drawn on the floor in a strong colour.
    Mark,
}

/// Such a picture's blocks, with dark for wall and with light for wall.
pub type Readings = [Blocks; 2];

/// None if the picture has other colours; a fault if it has too many blocks.
pub fn read(pixels: &Pixels) -> Option<Result<Readings, Fault>> {
    let in_two_colors = two_colors(pixels).and_then(|[dark, light]| {
        trace(pixels, |color| {
            (color == dark)
                .then_some(ColorRole::Wall)
                .or((color == light).then_some(ColorRole::Floor))
        })
    });
    in_two_colors.or_else(|| trace(pixels, black_or_white))
}

/// The first two colours, darker first, if they could be a maze's walls and floor.
fn two_colors(pixels: &Pixels) -> Option<[Rgba; 2]> {
    let first = pixels.get(0, 0);
    let mut colors =
        pixels.new_rows().flat_map(|y| (0..pixels.width).map(move |x| pixels.get(x, y)));
    let mut pair = [first, colors.find(|&color| color != first)?];
    pair.sort_by_key(|color| color.brightness());
    (pair[1].brightness() - pair[0].brightness() >= CONTRAST).then_some(pair)
}

fn black_or_white(color: Rgba) -> Option<ColorRole> {
    let [red, green, blue] = color.on_white().0;
    match (red.min(green).min(blue), red.max(green).max(blue)) {
        (_, ..64) => Some(ColorRole::Wall),
        (192.., _) => Some(ColorRole::Floor),
        (least, most) => (most - least >= 120).then_some(ColorRole::Mark),
    }
}

/// Finds the largest square of pixels that walls and floor are made of, and takes each as a block.
fn trace(
    pixels: &Pixels,
    ink: impl Fn(Rgba) -> Option<ColorRole>,
) -> Option<Result<Readings, Fault>> {
    let is_wall = |x, y| ink(pixels.get(x, y)) == Some(ColorRole::Wall);
    let mut scale = gcd(pixels.width, pixels.height());
    let (mut marks, mut floor) = (0, 0);
    for y in pixels.new_rows() {
        let mut before = None;
        for x in 0..pixels.width {
            let color = pixels.get(x, y);
            let here = match before {
                Some((same, known)) if same == color => known,
                _ => ink(color)?,
            };
            if scale > 1
                && before
                    .is_some_and(|(_, left)| (left == ColorRole::Wall) != (here == ColorRole::Wall))
            {
                scale = gcd(scale, x);
            }
            marks += usize::from(here == ColorRole::Mark);
            floor += usize::from(here == ColorRole::Floor);
            before = Some((color, here));
        }
        if !y.is_multiple_of(scale) && (0..pixels.width).any(|x| is_wall(x, y) != is_wall(x, y - 1))
        {
            scale = gcd(scale, y);
        }
        if (pixels.width / scale) * (pixels.height() / scale) > Blocks::MAX {
            break;
        }
    }
    (marks <= 4 * floor).then(|| sample(pixels, scale, ink))
}

fn sample(
    pixels: &Pixels,
    scale: usize,
    ink: impl Fn(Rgba) -> Option<ColorRole>,
) -> Result<Readings, Fault> {
    let mut dark = Blocks::new(pixels.width / scale, pixels.height() / scale)?;
    let (mut light, mut spots) = (dark.clone(), Vec::new());
    for y in 0..dark.height() {
        for x in 0..dark.width() {
            let color = pixels.get(x as usize * scale + scale / 2, y as usize * scale + scale / 2);
            match ink(color) {
                Some(ColorRole::Wall) => dark.set_solid(x, y, true),
                Some(ColorRole::Floor) => light.set_solid(x, y, true),
                _ => spots.push((Marker::of(color.on_white().0.map(f32::from)) as u8, (x, y))),
            }
        }
    }
    spot::mark_ends(&mut dark, &spots);
    spot::mark_ends(&mut light, &spots);
    Ok([dark, light])
}
