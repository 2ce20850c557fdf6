//! Masks as text and as pictures.

use isomaze::{board::Mask, files::read};

use super::{BLACK, WHITE, assert_says, from_file, painted, resavings};

fn corner() -> Mask {
    Mask::from_fn(3, 2, |x, y| x == 0 || y == 1).unwrap()
}

#[test]
fn dots_are_cells() {
    for bytes in resavings(".Xx\n...\n") {
        assert_eq!(from_file(bytes, read::mask).unwrap(), corner());
    }
    assert_says(from_file("..X\n.#.\n", read::mask), "line 2, column 2: found `#`");
    assert_says(from_file("###\n# #\n", read::mask), "a mask is text in which . is a cell");
}

#[test]
fn dark_pixels_are_cells_or_else_opaque_ones() {
    for (cell, other) in
        [(BLACK, WHITE), (BLACK, [0; 4]), ([200, 0, 0, 255], WHITE), (WHITE, [0; 4])]
    {
        let picture = painted(3, 2, |x, y| if corner().is_cell(x, y) { cell } else { other });
        assert_eq!(from_file(picture, read::mask).unwrap(), corner());
    }
}

#[test]
fn a_large_picture_is_thinned_in_proportion() {
    let picture = painted(6000, 30, |x, _| if x < 3000 { BLACK } else { WHITE });
    let half = Mask::from_fn(2000, 10, |x, _| x < 1000).unwrap();
    assert_eq!(from_file(picture, read::mask).unwrap(), half);
}
