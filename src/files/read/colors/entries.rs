//! Keys and values in any punctuation: INI, TOML, YAML, JSON, Xresources and plain words.
//!
//! No one grammar is held to, as programs write these files loosely: pywal leaves backslashes in
//! its JSON, and Windows Terminal has comments in it.

use std::collections::HashMap;

use crate::files::read::{
    error::TextPosition,
    input::{Line, filled_lines},
};

/// Deeper than any scheme is nested.
const MOST_DEPTH: usize = 8;

pub struct ColorEntry {
    /// The names of its sections and then its own, in lower case and with only letters and digits.
    pub path: Vec<String>,
    pub value: String,
    pub place: Option<TextPosition>,
}

pub fn of(text: &str) -> Vec<ColorEntry> {
    let mut reader = EntryParser::default();
    filled_lines(text).for_each(|line| reader.line(line));
    reader.entries
}

pub fn plain(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphanumeric).take(40).collect::<String>().to_lowercase()
}

#[derive(Default)]
struct EntryParser<'a> {
    entries: Vec<ColorEntry>,
    /// What `#define` has named.
    defined: HashMap<&'a str, &'a str>,
    /// From a `[table]`, or from a key with no value.
    section: Vec<String>,
    /// The key of each brace that is open.
    braces: Vec<String>,
}

impl<'a> EntryParser<'a> {
    fn line(&mut self, line: Line<'a>) {
        let mut words = line.text.split_whitespace();
        if words.next() == Some("#define") {
            return self.defined.extend(words.next().zip(words.next()));
        }
        if line.text.starts_with(['#', '!', ';']) || line.text.starts_with("//") {
            return;
        }
        let table = line.text.strip_prefix('[').and_then(|rest| rest.split_once(']'));
        if let Some((name, _)) = table.filter(|(name, _)| !name.contains([',', '{'])) {
            self.section = name.split('.').take(MOST_DEPTH).map(plain).collect();
            return;
        }
        let mut is_in_call = false;
        let ends_entry = |c| {
            is_in_call = c == '(' || is_in_call && c != ')';
            matches!(c, '{' | '}') || matches!(c, ',' | ';') && !is_in_call
        };
        let mut rest = line;
        for piece in line.text.split_inclusive(ends_entry) {
            self.piece(piece, rest.start);
            rest = rest.at(&rest.text[piece.len()..]);
        }
    }

    fn piece(&mut self, piece: &'a str, place: TextPosition) {
        const PUNCTUATION: [char; 11] =
            [' ', '\u{a0}', '\t', ':', '=', '"', '\'', ',', ';', '{', '}'];
        let entry = piece.trim_matches(PUNCTUATION);
        let (key, value) = entry.split_once(PUNCTUATION).unwrap_or((entry, ""));
        let mut value = value.trim_start_matches(PUNCTUATION);
        // What comes before the last dot or star of an X resource says only whom it is for.
        let mut key = plain(key.rsplit(['.', '*']).next().unwrap_or_default());
        if let Some((number, color)) = value.split_once('=').filter(|_| key == "palette") {
            (key, value) = (format!("color{}", plain(number)), color.trim_start());
        }
        if piece.ends_with('{') {
            self.braces.push(key);
        } else if !value.is_empty() {
            let end = value
                .find(')')
                .map_or_else(|| value.find([' ', '\t', '"', '\'']), |at| Some(at + 1));
            let value = &value[..end.unwrap_or(value.len())];
            let outer = self.section.iter().chain(self.braces.iter().take(MOST_DEPTH));
            self.entries.push(ColorEntry {
                path: outer.cloned().chain([key]).collect(),
                value: self.defined.get(value).unwrap_or(&value).chars().take(64).collect(),
                place: Some(place),
            });
        } else if piece.ends_with(':') && self.braces.is_empty() {
            self.section = vec![key];
        }
        if piece.ends_with('}') {
            self.braces.pop();
        }
    }
}
