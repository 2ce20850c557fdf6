//! Telling theme files and the kinds of colour scheme apart.

use std::io::Read;

use super::{base16, entries, gimp, hex, iterm, photo, scattered, terminal, unused};
use crate::{
    files::read::{
        error::Fault,
        input::{self, Content, Limit, filled_lines},
        note::Note,
        picture,
    },
    theme::{Scheme, Theme},
};

const ACCEPTED: &str = "colours come from a theme file like those that isomaze prints, a \
    terminal's scheme, base16 or base24 YAML, pywal, matugen, a palette, a list of hex colours, or \
    a photo";
const NO_COLOR: &str = "there is no colour in it";

enum Found {
    Theme(Theme),
    Scheme(Scheme),
}

/// `name` is for a scheme that gives itself none.
pub fn theme(input: impl Read, name: &str, notes: &mut Vec<Note>) -> Result<Theme, Fault> {
    Ok(match read(input, name, notes).map_err(|fault| fault.accepting(ACCEPTED))? {
        Found::Theme(theme) => theme,
        Found::Scheme(scheme) => Theme::from_scheme(&scheme),
    })
}

pub fn scheme(input: impl Read, name: &str, notes: &mut Vec<Note>) -> Result<Scheme, Fault> {
    Ok(match read(input, name, notes).map_err(|fault| fault.accepting(ACCEPTED))? {
        Found::Theme(theme) => theme.scheme(),
        Found::Scheme(scheme) => scheme,
    })
}

fn read(input: impl Read, name: &str, notes: &mut Vec<Note>) -> Result<Found, Fault> {
    // A photo may be as large as a picture of a maze.
    let found = match input::content(input::bytes(input, Limit::MAZE)?, Limit::SETTINGS)? {
        Content::Picture(encoding, bytes) => {
            Found::Scheme(photo::scheme(&picture::pixels(encoding, &bytes)?, name))
        }
        Content::Npy(_) => return Err(Fault::invalid(NO_COLOR)),
        Content::Text(text) => from_text(&text, name, notes)?,
    };
    match found {
        Found::Scheme(Scheme { background: None, colors, .. }) if colors.is_empty() => {
            Err(Fault::invalid(NO_COLOR))
        }
        found => Ok(found),
    }
}

fn from_text(text: &str, name: &str, notes: &mut Vec<Note>) -> Result<Found, Fault> {
    if gimp::is_palette(text) {
        return gimp::read(text, name).map(Found::Scheme);
    }
    let theme = is_toml(text).then(|| Theme::from_toml(text));
    if let Some(Ok(theme)) = theme {
        notes.extend(unused::values(text));
        return Ok(Found::Theme(theme));
    }
    if base16::is_scheme(text) {
        return base16::read(text, name).map(Found::Scheme);
    }
    let entries = if iterm::is_plist(text) { iterm::entries(text)? } else { entries::of(text) };
    if let Some(scheme) = terminal::read(&entries, name, notes)? {
        return Ok(Found::Scheme(scheme));
    }
    let colors = scattered::colors(text);
    match (theme, hex::read(text, name)) {
        (Some(Err(error)), _) if is_meant_as_theme(text) => Err(Fault::invalid(error)),
        (_, Ok(scheme)) if !scattered::has_punctuation(text) => Ok(Found::Scheme(scheme)),
        (_, Err(fault)) if colors.is_empty() => Err(fault.after(NO_COLOR)),
        (_, Err(fault)) if !scattered::has_punctuation(text) => Err(fault),
        (_, Ok(scheme)) if scheme.colors.len() >= colors.len() => Ok(Found::Scheme(scheme)),
        _ => Ok(Found::Scheme(Scheme { name: name.to_owned(), background: None, colors })),
    }
}

/// The first part of each key and of each table's name.
fn toml_names(text: &str) -> impl Iterator<Item = &str> {
    let is_key = |key: &&str| {
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || "-_.\"' \t".contains(c);
        let is_one = key.split('.').all(|part| part.split_whitespace().count() == 1);
        is_one && key.chars().all(is_allowed)
    };
    filled_lines(text).filter_map(move |line| {
        let table = line.text.strip_prefix('[').and_then(|rest| rest.split_once(']'));
        let key = table.or(line.text.split_once('=')).map(|(key, _)| key).filter(is_key)?;
        Some(key.split('.').next()?.trim_matches([' ', '\t', '"', '\'']))
    })
}

fn is_toml(text: &str) -> bool {
    toml_names(text).next().is_some()
}

/// Whether it names a table of a theme, or is within a slip of one.
fn is_meant_as_theme(text: &str) -> bool {
    const TABLES: &str = "view backdrop walls edges relief floor land ground water light sun sky \
        lamps material haze film route marks figures picture";
    let is_table = |name| TABLES.split(' ').any(|it| strsim::damerau_levenshtein(it, name) <= 1);
    toml_names(text).any(is_table)
}
