//! Palettes with three numbers on each line: GIMP's `.gpl` and JASC's `.pal`.

use crate::{
    files::read::{
        error::{Fault, excerpt},
        input::{Line, filled_lines},
    },
    theme::{Color, Scheme},
};

const GIMP: &str = "GIMP Palette";
const JASC: &str = "JASC-PAL";

fn is_signature(line: &Line) -> bool {
    line.text.starts_with(GIMP) || line.text.starts_with(JASC)
}

pub fn is_palette(text: &str) -> bool {
    filled_lines(text).take(4).any(|line| is_signature(&line))
}

pub fn read(text: &str, name: &str) -> Result<Scheme, Fault> {
    let (mut name, mut colors, mut has_opacity) = (name, Vec::new(), false);
    let mut lines = filled_lines(text);
    // JASC's version and its number of colours follow.
    let header =
        if lines.find(is_signature).is_some_and(|it| it.text.starts_with(JASC)) { 2 } else { 0 };
    for line in lines.skip(header) {
        match line.text.split_once(':').map(|(key, value)| (key, value.trim())) {
            Some(("Name", "") | ("Columns", _)) => {}
            Some(("Name", value)) => name = value,
            Some(("Channels", value)) => has_opacity = value == "RGBA",
            _ if line.text.starts_with('#') || is_signature(&line) => {}
            _ => {
                let mut rest = line;
                let color = Color([level(&mut rest)?, level(&mut rest)?, level(&mut rest)?]);
                // A clear entry is a sprite editor's eraser, not one of the colours.
                if !has_opacity || level(&mut rest)? > 0 {
                    colors.push(color);
                }
            }
        }
    }
    Ok(Scheme { name: name.to_owned(), background: None, colors })
}

/// Takes a number from the start of a line.
fn level(line: &mut Line) -> Result<u8, Fault> {
    let (word, rest) = line.text.split_once(char::is_whitespace).unwrap_or((line.text, ""));
    let found = || if word.is_empty() { "the end of the line".to_owned() } else { excerpt(word) };
    let cause = || format!("found {} where a number from 0 to 255 should be", found());
    let level = word.parse().map_err(|_| Fault::at(line.start, cause()))?;
    *line = line.at(rest).trimmed();
    Ok(level)
}
