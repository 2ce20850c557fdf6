//! Schemes whose colours have roles: a terminal's sixteen with its background and foreground, or
//! Material's, as matugen writes them.

use super::{entries::ColorEntry, hex};
use crate::{
    files::read::{error::Fault, note::Note},
    theme::{Color, Scheme},
};

const NAMES: [&str; 8] = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];
const MATERIAL: [&str; 8] = [
    "primary",
    "primarycontainer",
    "secondary",
    "secondarycontainer",
    "tertiary",
    "tertiarycontainer",
    "error",
    "errorcontainer",
];
/// Sections that have a background and colours of their own.
const ASIDES: [&str; 8] =
    ["cursor", "selection", "search", "hint", "bar", "indicator", "dim", "match"];

/// Slots 0 to 15 are the numbered colours, and Material's follow these two.
const FOREGROUND: usize = 16;
const BACKGROUND: usize = 17;
const FIRST_MATERIAL: usize = 18;

/// None if the entries are not those of such a scheme.
pub fn read(
    entries: &[ColorEntry],
    name: &str,
    notes: &mut Vec<Note>,
) -> Result<Option<Scheme>, Fault> {
    let has = |word: &str| entries.iter().any(|entry| entry.path.iter().any(|part| part == word));
    let says_light = |entry: &ColorEntry| {
        entry.path.last().is_some_and(|key| key == "mode")
            && entry.value.eq_ignore_ascii_case("light")
    };
    let mode = if entries.iter().any(says_light) || !has("dark") { "light" } else { "dark" };

    let (mut slots, mut has_several) = ([None; FIRST_MATERIAL + MATERIAL.len()], false);
    for entry in entries {
        let Some(slot) = slot(&entry.path, mode) else { continue };
        match color(&entry.value) {
            Some(color) => has_several |= *slots[slot].get_or_insert(color) != color && slot == 1,
            None if entry.value.starts_with('#') => {
                return Err(hex::not_a_color(entry.place, &entry.value));
            }
            None => {}
        }
    }
    // A list of colours may name one `red`, and have others besides.
    let colored = entries.iter().filter(|entry| color(&entry.value).is_some()).count();
    let filled = slots.iter().flatten().count();
    let is_numbered = |entry: &ColorEntry| entry.path.last().is_some_and(|key| key == "color0");
    let is_scheme = filled >= 6 && slots[BACKGROUND].is_some()
        || filled > 0 && filled == colored
        || filled >= 8
        || has("special")
        || entries.iter().any(is_numbered);
    if has_several && is_scheme {
        notes.push(Note::new("it holds several schemes, and the first was taken"));
    }
    let colors = slots[1..=FOREGROUND].iter().chain(&slots[FIRST_MATERIAL..]).flatten();
    Ok(is_scheme.then(|| Scheme {
        name: name.to_owned(),
        background: slots[BACKGROUND].or(slots[0]),
        colors: colors.copied().collect(),
    }))
}

fn slot(path: &[String], mode: &str) -> Option<usize> {
    let is_mode = |part: &str| matches!(part, "dark" | "light");
    let parts = || path.iter().map(String::as_str);
    if parts().any(|part| is_mode(part) && part != mode || part == "default") {
        return None;
    }
    let mut parts =
        parts().rev().filter(|&part| !is_mode(part) && !matches!(part, "color" | "hex"));
    let key = parts.next()?;
    if parts.clone().any(|section| ASIDES.iter().any(|aside| section.contains(aside))) {
        return None;
    }
    let number =
        |prefix, below| key.strip_prefix(prefix)?.parse().ok().filter(|&n: &usize| n < below);
    let named = |name: &str| {
        NAMES.iter().position(|&known| known == name).or((name == "purple").then_some(5))
    };
    let brightness = if parts.next() == Some("bright") { 8 } else { 0 };
    match key {
        "background" | "bg" => Some(BACKGROUND),
        "foreground" | "fg" => Some(FOREGROUND),
        _ => (number("color", 16).or(number("regular", 8)))
            .or(number("bright", 8).or(key.strip_prefix("bright").and_then(named)).map(|n| n + 8))
            .or(named(key).map(|n| n + brightness))
            .or(MATERIAL.iter().position(|&role| role == key).map(|n| n + FIRST_MATERIAL)),
    }
}

/// As in CSS, or after `0x`, or as X11's `rgb:rr/gg/bb`, perhaps after an opacity in brackets.
fn color(value: &str) -> Option<Color> {
    let value = value.rsplit(']').next()?;
    let x11 = value.strip_prefix("rgb:").and_then(|channels| {
        channels.split('/').map(|channel| channel.get(..2)).collect::<Option<String>>()
    });
    let is_css = value.starts_with(|c: char| !c.is_ascii_digit());
    hex::color(x11.as_deref().unwrap_or(value)).or_else(|| value.parse().ok().filter(|_| is_css))
}
