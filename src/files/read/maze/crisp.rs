//! Pictures in which every block is the same whole square of pixels, in pure colours.

use super::{
    border,
    ink::{FULL, Inked, MARKERS},
    pitch::gcd,
    spot,
};
use crate::{
    board::Blocks,
    files::read::error::{Fault, blank_blocks},
};

/// How far from paper or from full ink a pure colour may be.
const NOISE: u8 = FULL / 4;

/// The blocks with ink for wall and with paper for wall, or a fault if they are too many. None if
/// the picture has blends of the two.
pub fn read(picture: &Inked) -> Option<Result<[Blocks; 2], Fault>> {
    let is_ink = |level: &u8| (FULL - NOISE..=FULL).contains(level);
    // The first edge across and down, and what divides every other's distance from those.
    let (mut first, mut scale, mut marked) = ([None; 2], 0, 0);
    for (y, height) in picture.runs(0..picture.height()) {
        let (row, above) = (picture.row(y), picture.row(y.saturating_sub(1)));
        for (x, level) in row.iter().enumerate() {
            if (NOISE..FULL - NOISE).contains(level) {
                return None;
            }
            for (axis, at, before) in [(0, x, &row[x.saturating_sub(1)]), (1, y, &above[x])] {
                if scale != 1 && is_ink(level) != is_ink(before) {
                    scale = gcd(scale, at.abs_diff(*first[axis].get_or_insert(at)));
                }
            }
            marked += height * usize::from(*level > FULL);
        }
    }
    let (first, sides) = (first.map(Option::unwrap_or_default), [picture.width, picture.height()]);
    // A margin need not be whole blocks, but a bare room has too few edges to tell.
    if scale == 0 || sides.iter().any(|side| side / scale < 5) {
        scale = first.into_iter().chain(sides).fold(scale, gcd);
    }
    let middles = [0, 1].map(|axis| {
        let (side, start) = (sides[axis], first[axis] % scale);
        let whole = (start..side).step_by(scale).map(|at| (at + scale / 2).min(side - 1));
        (start > 0).then_some(0).into_iter().chain(whole).collect()
    });
    (2 * marked <= sides[0] * sides[1]).then(|| sample(picture, middles))
}

/// From a pixel in each column and each row of blocks.
fn sample(picture: &Inked, [columns, rows]: [Vec<usize>; 2]) -> Result<[Blocks; 2], Fault> {
    let blank = blank_blocks(columns.len(), rows.len())?;
    let (mut readings, mut spots) = ([blank.clone(), blank], Vec::new());
    for (x, y) in readings[0].positions() {
        match picture.row(rows[y as usize])[columns[x as usize]] {
            marker if marker > FULL => spots.push((marker, (x, y))),
            level => readings[usize::from(level < NOISE)].set_wall(x, y, true),
        }
    }
    let count = |marker: &u8| spots.iter().filter(|spot| spot.0 == *marker).count();
    let markers: Vec<u8> = MARKERS.filter(|marker| count(marker) > 2).collect();
    Ok(readings.map(|mut blocks| {
        // Other colours are walls if that puts a post at every corner and leaves every cell open.
        let mut walled = blocks.clone();
        let walls = spots.iter().filter(|spot| markers.contains(&spot.0));
        walls.for_each(|&(_, (x, y))| walled.set_wall(x, y, true));
        if !markers.is_empty() && border::is_lattice(&border::without_margin(walled.clone())) {
            blocks = walled;
        }
        spot::mark_ends(&mut blocks, &spots);
        blocks
    }))
}
