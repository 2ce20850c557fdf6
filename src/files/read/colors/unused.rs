//! What a theme file may say to no effect.

use toml::Value;

use crate::{files::read::note::Note, theme::parse_css};

/// The lists that have a fixed length.
const LISTS: [(&str, usize); 4] =
    [("marks.colors", 5), ("picture.focus", 2), ("light.offsets", 3), ("haze.mist-heights", 2)];

/// A note on each key that holds more than a theme takes from it.
pub fn values(text: &str) -> Vec<Note> {
    let tables = toml::from_str::<toml::Table>(text).unwrap_or_default();
    let tables = tables.iter().filter_map(|(name, table)| Some((name, table.as_table()?)));
    let keys = tables.flat_map(|(name, table)| {
        table.iter().map(move |(key, value)| (format!("{name}.{key}"), value))
    });
    let mut notes = Vec::new();
    for (key, value) in keys {
        let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        if let Some((_, length)) = LISTS.iter().find(|it| it.0 == key && it.1 < items.len()) {
            notes
                .push(Note::new(format!("`{key}` takes {length} values, so the rest are ignored")));
        }
        if items.iter().filter_map(Value::as_str).any(is_see_through) {
            notes
                .push(Note::new(format!("colours are opaque, so the alpha in `{key}` is ignored")));
        }
    }
    notes
}

fn is_see_through(css: &str) -> bool {
    parse_css(css).is_some_and(|color| color.components[3] < 1.0)
}
