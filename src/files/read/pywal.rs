//! pywal's `colors.json`.

use std::collections::HashMap;

use serde::Deserialize;

use super::{
    error::{Fault, Place},
    input::filled_lines,
};
use crate::scene::{Color, Scheme};

#[derive(Deserialize)]
struct Pywal {
    special: Option<Special>,
    colors: HashMap<String, Color>,
}

#[derive(Deserialize)]
struct Special {
    background: Option<Color>,
    foreground: Option<Color>,
}

pub(super) fn is_json(text: &str) -> bool {
    // The first line may be a title.
    filled_lines(text).take(3).any(|line| line.text.starts_with('{'))
}

pub(super) fn read(text: &str, name: &str) -> Result<Scheme, Fault> {
    let above = text.split_inclusive('\n').take_while(|line| !line.trim_start().starts_with('{'));
    let (lines, bytes) = above.fold((0, 0), |(lines, bytes), line| (lines + 1, bytes + line.len()));
    let Pywal { special, colors } = serde_json::from_str(&text[bytes..]).map_err(|error| {
        let place = Place { line: lines + error.line(), column: error.column().max(1) };
        let message = error.to_string();
        Fault::at(place, message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause))
    })?;

    let numbered = |number: u8| colors.get(&format!("color{number}")).copied();
    let (background, foreground) = special.map_or((None, None), |s| (s.background, s.foreground));
    Ok(Scheme {
        name: name.to_owned(),
        background: background.or(numbered(0)),
        colors: (1..16).filter_map(numbered).chain(foreground).collect(),
    })
}
