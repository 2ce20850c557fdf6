//! Telling theme files and the kinds of colour scheme apart.

use std::io::Read;

use super::{
    base16,
    error::Fault,
    gimp, hex,
    input::{self, Limit, filled_lines},
    pywal,
};
use crate::scene::{Scheme, Theme};

const ACCEPTED: &str = "a theme is a TOML file like those that isomaze prints, or a colour scheme: \
    base16 or base24 YAML, pywal's colors.json, a .hex list or a GIMP .gpl palette";

/// `name` is for a scheme that gives itself none.
pub(super) fn read(input: impl Read, name: &str) -> Result<Theme, Fault> {
    let theme = input::text(input, Limit::SETTINGS).and_then(|text| {
        if is_toml(&text) && !gimp::is_palette(&text) && !base16::is_scheme(&text) {
            Theme::from_toml(&text).map_err(Fault::invalid)
        } else {
            Ok(Theme::from_scheme(&scheme(&text, name)?))
        }
    });
    theme.map_err(|fault| fault.accepting(ACCEPTED))
}

fn scheme(text: &str, name: &str) -> Result<Scheme, Fault> {
    let scheme = match text {
        _ if gimp::is_palette(text) => gimp::read(text, name),
        _ if base16::is_scheme(text) => base16::read(text, name),
        _ if pywal::is_json(text) => pywal::read(text, name),
        _ => hex::read(text, name),
    }?;
    match scheme {
        Scheme { background: None, colors, .. } if colors.is_empty() => {
            Err(Fault::invalid("there is no colour in it"))
        }
        scheme => Ok(scheme),
    }
}

/// Whether some line sets a key or opens a table.
fn is_toml(text: &str) -> bool {
    let is_key = |key: &str| {
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || "-_.\"' \t".contains(c);
        let is_one = key.split('.').all(|part| part.split_whitespace().count() == 1);
        is_one && key.chars().all(is_allowed)
    };
    filled_lines(text).any(|line| {
        let table = line.text.strip_prefix('[').and_then(|rest| rest.split_once(']'));
        table.or(line.text.split_once('=')).is_some_and(|(key, _)| is_key(key))
    })
}
