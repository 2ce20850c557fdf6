//! Which format version a document needs.
//!
//! Version 2 only adds to version 1, and a key that is absent means what it did before there was
//! such a key. So one reader serves both, and an old picture keeps its look. The number is for
//! older releases: it lets them open all that they can, and tells them why they cannot open the
//! rest.

use toml::Value;

pub(super) const LATEST: u64 = 2;

/// Each table of version 1, and its keys.
const FIRST_KEYS: &[(&str, &str)] = &[
    ("", "format version blocks maze edits moment theme picture"),
    ("maze", "shape cells seed algorithm levels weave wrap braid text text-span mask"),
    ("maze.mask", "width height runs"),
    ("edits", "start goals toggles marks"),
    ("edits.marks", "color blocks"),
    ("moment", "carving solving playing"),
    ("moment.carving", "step route moving"),
    ("moment.solving", "solver step"),
    ("moment.playing", "walk at seconds hint hints-taken revealed"),
    (
        "theme",
        "name about view backdrop walls edges relief floor light route marks figures picture",
    ),
    ("theme.view", "perspective wall-height wall-width"),
    ("theme.backdrop", "color glow"),
    ("theme.walls", "colors follow pull curve bands fitted letters bridges"),
    ("theme.walls.follow", "direction"),
    ("theme.edges", "colors width"),
    ("theme.relief", "follow near far terraces"),
    ("theme.relief.follow", "direction"),
    ("theme.floor", "shown colors shade glow plinth plinth-color"),
    ("theme.light", "shadow left right foot depth contact cast hardness glow offsets"),
    ("theme.route", "colors shown height"),
    ("theme.marks", "colors height"),
    ("theme.figures", "ends start goal runner frontier visited"),
    ("theme.picture", "focus quiet fade calm glow bloom dither"),
    ("picture", "size frame supersample solution level whole anchor camera"),
    ("picture.anchor", "framing wide corners"),
    ("picture.camera", "origin block-size perspective wall-height rotation"),
];

/// The keys of version 1 that hold one of a few names, and those names.
const FIRST_NAMES: &[(&str, &str)] = &[
    ("maze.shape", "square hex triangle polar cube sphere"),
    // Marks of other colours are stored as one string, which version 1 never has there.
    ("edits.marks", "tables"),
    ("edits.marks.color", "0 1 2 3 4"),
    ("theme.walls.follow", "walk carving focus"),
    ("theme.relief.follow", "walk carving focus"),
];

/// The earliest version that has every key and name of a document.
pub(super) fn earliest_for(document: &Value) -> u64 {
    let maze = |key| document.get("maze")?.get(key)?.as_str();
    let is_new_tile = maze("wrap") == Some("tile") && maze("shape") != Some("square");
    if is_in_first("", document) && !is_new_tile { 1 } else { LATEST }
}

fn is_in_first(path: &str, value: &Value) -> bool {
    let lists = |table: &[(&str, &str)], word: &str| {
        let (_, words) = table.iter().find(|(known, _)| *known == path)?;
        Some(words.split(' ').any(|known| known == word))
    };
    match value {
        Value::Table(table) => table.iter().all(|(key, inner)| {
            lists(FIRST_KEYS, key) == Some(true)
                && is_in_first(format!("{path}.{key}").trim_start_matches('.'), inner)
        }),
        Value::Array(items) => items.iter().all(|item| is_in_first(path, item)),
        Value::String(name) => lists(FIRST_NAMES, name) != Some(false),
        other => lists(FIRST_NAMES, &other.to_string()) != Some(false),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_table_key_or_name_needs_the_second_version() {
        let version = |text: &str| earliest_for(&toml::from_str(text).unwrap());
        assert_eq!(version("maze.shape = 'hex'\nedits.marks = [{ color = 4 }]"), 1);
        for new in [
            "theme.sun = {}",
            "picture.time = '18:30'",
            "maze.shape = 'penrose'",
            "maze = { shape = 'hex', wrap = 'tile' }",
            "edits.marks = [{ color = 4 }, { color = 'teal' }]",
        ] {
            assert_eq!(version(new), 2, "{new}");
        }
    }
}
