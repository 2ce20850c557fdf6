//! Black and white pictures of mazes, and telling them from every other picture.

use super::{
    error::{Fault, ReadErrorKind},
    pitch::gcd,
    pixels::{Pixels, Rgba},
    png::Png,
};
use crate::board::Blocks;

/// The least difference in brightness between the two colours of a maze.
const CONTRAST: u8 = 96;

const NO_DOCUMENT: &str = "this picture has no isomaze document in it (a photo has none, and \
    editors and chat programs strip it from a saved picture)";

/// What a colour means in a maze.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ink {
    Wall,
    Floor,
    /// A start, goal or route drawn on the floor in a strong colour.
    Mark,
}

pub(super) fn read(png: Png) -> Result<Blocks, Fault> {
    let pixels = png.pixels().map_err(|fault| fault.after(NO_DOCUMENT))?;
    let blocks = match two_colors(&pixels) {
        Some([dark, light]) => {
            let ink = |color| {
                (color == dark).then_some(Ink::Wall).or((color == light).then_some(Ink::Floor))
            };
            trace(&pixels, ink).or_else(|_| trace(&pixels, black_or_white))
        }
        None => trace(&pixels, black_or_white),
    }?;
    check_is_maze(&blocks)?;
    Ok(blocks)
}

fn not_a_maze(reason: &str) -> Fault {
    let cause = format!("it is no black and white maze either, as {reason}");
    Fault::new(ReadErrorKind::PlainPicture, cause).after(NO_DOCUMENT)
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

fn black_or_white(color: Rgba) -> Option<Ink> {
    let [red, green, blue] = color.on_white().0;
    match (red.min(green).min(blue), red.max(green).max(blue)) {
        (_, ..64) => Some(Ink::Wall),
        (192.., _) => Some(Ink::Floor),
        (least, most) => (most - least >= 120).then_some(Ink::Mark),
    }
}

/// Finds the largest square of pixels that walls and floor are made of, and takes each as a block.
fn trace(pixels: &Pixels, ink: impl Fn(Rgba) -> Option<Ink>) -> Result<Blocks, Fault> {
    let is_wall = |x, y| ink(pixels.get(x, y)) == Some(Ink::Wall);
    let mut scale = gcd(pixels.width, pixels.height());
    let (mut marks, mut floor) = (0, 0);
    for y in pixels.new_rows() {
        let mut before = None;
        for x in 0..pixels.width {
            let color = pixels.get(x, y);
            let here = match before {
                Some((same, known)) if same == color => known,
                _ => ink(color).ok_or_else(|| {
                    not_a_maze(&format!("the pixel at {x},{y} is {}", color.on_white()))
                })?,
            };
            if scale > 1
                && before.is_some_and(|(_, left)| (left == Ink::Wall) != (here == Ink::Wall))
            {
                scale = gcd(scale, x);
            }
            marks += usize::from(here == Ink::Mark);
            floor += usize::from(here == Ink::Floor);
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
    if marks > 4 * floor {
        return Err(not_a_maze("it is mostly in colour"));
    }

    let mut blocks = Blocks::new(pixels.width / scale, pixels.height() / scale)?;
    for y in 0..blocks.height() {
        for x in 0..blocks.width() {
            blocks.set_solid(x, y, is_wall(x as usize * scale, y as usize * scale));
        }
    }
    Ok(blocks)
}

/// Refuses a blank picture, and a photo in dots of black and white: its dots touch at their
/// corners everywhere, as a maze's walls hardly ever do.
fn check_is_maze(blocks: &Blocks) -> Result<(), Fault> {
    let (width, height) = (blocks.width(), blocks.height());
    let (mut walls, mut sides, mut corners) = (0, 0, 0);
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let solid = blocks.is_solid(x, y);
        walls += u32::from(solid);
        if x > 0 && y > 0 {
            let differs = |x, y| blocks.is_solid(x, y) != solid;
            let (left, above) = (differs(x - 1, y), differs(x, y - 1));
            sides += u32::from(left) + u32::from(above);
            corners += u32::from(left && above && !differs(x - 1, y - 1));
        }
    }
    match width * height {
        all if walls == 0 || walls == all => Err(not_a_maze("it is all one shade")),
        // Dithered photos have about one such corner to ten sides.
        1025.. if corners > sides / 16 => Err(not_a_maze("it is made of scattered dots")),
        _ => Ok(()),
    }
}
