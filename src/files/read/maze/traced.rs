//! Pictures of mazes, and telling them from every other picture.

use super::{
    border, crisp,
    ink::Inked,
    tracing::{Tracing, trace},
};
use crate::{
    board::Blocks,
    files::read::{
        error::{Fault, ReadErrorKind},
        input::Encoding,
        note::Note,
        picture::{self, Pixels},
    },
};

const NO_DOCUMENT: &str = "this picture has no isomaze document in it (a photo has none, and \
    editors and chat programs strip it from a saved picture)";

pub fn read(encoding: Encoding, bytes: Vec<u8>, notes: &mut Vec<Note>) -> Result<Blocks, Fault> {
    let pixels = picture::pixels(encoding, &bytes).map_err(|fault| fault.after(NO_DOCUMENT))?;
    drop(bytes);
    let crisp = crisp::read(&pixels).map(|readings| {
        readings
            .map(|[dark, light]| choose(Some(dark), || Some(light).filter(has_narrow_ways), false))
    });
    let (blocks, is_light) = match crisp {
        Some(Ok(Some(plain))) if is_lattice(&plain.0) => plain,
        _ => match (on_lattice(&pixels), crisp) {
            (Some(traced), _) => traced,
            (None, Some(Ok(Some(plain)))) => {
                if !has_narrow_ways(&plain.0) {
                    let scale = "found no grid of walls, so each square of pixels is a block";
                    notes.push(Note::new(scale));
                }
                plain
            }
            (None, Some(Err(fault))) => return Err(fault),
            (None, _) => return Err(not_a_maze("its walls lie on no even, square grid")),
        },
    };
    check_is_maze(&blocks)?;
    if is_light || !border::has_border(&blocks) {
        notes.push(Note::walls(if is_light { "the lighter colour" } else { "the darker colour" }));
    }
    Ok(blocks)
}

/// The likelier of the readings with dark and with light walls, and whether it is the light one.
fn choose(
    dark: Option<Blocks>,
    light: impl FnOnce() -> Option<Blocks>,
    is_dark_doubtful: bool,
) -> Option<(Blocks, bool)> {
    let light = light().filter(|light| match &dark {
        Some(dark) if !is_dark_doubtful => border::is_likelier(light, dark),
        _ => border::has_border(light),
    });
    let is_light = light.is_some();
    Some((border::without_margin(light.or(dark)?), is_light))
}

fn on_lattice(pixels: &Pixels) -> Option<(Blocks, bool)> {
    let mut picture = Inked::new(pixels)?;
    let dark = trace(&picture);
    // Walls are seldom much thicker than corridors.
    let is_doubtful = dark.as_ref().is_some_and(|dark| dark.wall_share > 0.62);
    let light = || {
        picture.invert();
        trace(&picture).map(|Tracing { blocks, .. }| blocks)
    };
    choose(dark.map(|dark| dark.blocks), light, is_doubtful)
}

/// Whether posts and open cells alternate throughout.
fn is_lattice(blocks: &Blocks) -> bool {
    let all = |first: u32, solid: bool| {
        let row = |y| (first..blocks.width()).step_by(2).all(|x| blocks.is_solid(x, y) == solid);
        (first..blocks.height()).step_by(2).all(row)
    };
    blocks.width() % 2 == 1 && blocks.height() % 2 == 1 && all(0, true) && all(1, false)
}

/// Whether many blocks of floor lie between two walls, as they would not if they were mere pixels.
fn has_narrow_ways(blocks: &Blocks) -> bool {
    let (mut open, mut narrow) = (0, 0);
    for (x, y) in positions(blocks).filter(|&(x, y)| !blocks.is_solid(x, y)) {
        open += 1;
        narrow += u32::from(blocks.is_solid(x.wrapping_sub(1), y) && blocks.is_solid(x + 1, y));
    }
    20 * narrow >= open
}

fn positions(blocks: &Blocks) -> impl Iterator<Item = (u32, u32)> {
    (0..blocks.height()).flat_map(|y| (0..blocks.width()).map(move |x| (x, y)))
}

fn not_a_maze(reason: &str) -> Fault {
    let cause = format!("it shows no maze from above either, as {reason}");
    Fault::new(ReadErrorKind::PlainPicture, cause).after(NO_DOCUMENT)
}

/// Refuses a blank picture, and a photo in dots of black and white: its dots touch at their
/// corners everywhere, as a maze's walls hardly ever do.
fn check_is_maze(blocks: &Blocks) -> Result<(), Fault> {
    let (mut walls, mut sides, mut corners) = (0, 0, 0);
    for (x, y) in positions(blocks) {
        let solid = blocks.is_solid(x, y);
        walls += u32::from(solid);
        if x > 0 && y > 0 {
            let differs = |x, y| blocks.is_solid(x, y) != solid;
            let (left, above) = (differs(x - 1, y), differs(x, y - 1));
            sides += u32::from(left) + u32::from(above);
            corners += u32::from(left && above && !differs(x - 1, y - 1));
        }
    }
    match blocks.width() * blocks.height() {
        all if walls == 0 || walls == all => Err(not_a_maze("it is all one shade")),
        // Dithered photos have about one such corner to ten sides.
        1025.. if corners > sides / 16 => Err(not_a_maze("it is made of scattered dots")),
        _ => Ok(()),
    }
}
