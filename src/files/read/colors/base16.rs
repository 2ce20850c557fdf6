//! base16 and base24 schemes, in the old layout and the new.
//!
//! They are read as keys and values and not as YAML, to which a bare `001122` is a number and a
//! bare `#1d2021` a comment.

use super::hex;
use crate::{
    files::read::{
        error::Fault,
        input::{Line, filled_lines},
    },
    theme::Scheme,
};

const BACKGROUND: usize = 0x00;
/// `base00` to `base07` are shades; the accents follow.
const FIRST_ACCENT: usize = 0x08;
const BASE16: usize = 0x10;

pub fn is_scheme(text: &str) -> bool {
    entries(text).any(|(key, _)| slot(key).is_some())
}

pub fn read(text: &str, name: &str) -> Result<Scheme, Fault> {
    let (mut slots, mut name, mut last) = ([None; BASE16], name, None);
    for (key, value) in entries(text) {
        if let Some(slot) = slot(key) {
            let word = value.text.split([' ', '\t', ',', '}']).next().unwrap_or_default();
            let color = hex::color(word).ok_or_else(|| hex::not_a_color(value.start, word))?;
            // What base24 adds are brighter and darker copies of these.
            if slots.get_mut(slot).and_then(|slot| slot.replace(color)).is_some() {
                return Err(Fault::at(value.start, format!("`{key}` is given twice")));
            }
            last = Some(value.start);
        } else if matches!(key, "scheme" | "name") {
            name = Some(scalar(value.text)).filter(|name| !name.is_empty()).unwrap_or(name);
        }
    }

    let needed = [BACKGROUND].into_iter().chain(FIRST_ACCENT..BASE16);
    if let (Some(missing), Some(last)) = (needed.clone().find(|&slot| slots[slot].is_none()), last)
    {
        return Err(Fault::at(last, format!("the colours end here without `base{missing:02X}`")));
    }
    let colors = (FIRST_ACCENT..BASE16).chain(1..FIRST_ACCENT).filter_map(|slot| slots[slot]);
    Ok(Scheme { name: name.to_owned(), background: slots[BACKGROUND], colors: colors.collect() })
}

fn slot(key: &str) -> Option<usize> {
    let digits = key.strip_prefix("base").filter(|digits| digits.len() == 2)?;
    usize::from_str_radix(digits, 16).ok()
}

/// Each key with the rest of its line. A line holds several between braces.
fn entries(text: &str) -> impl Iterator<Item = (&str, Line<'_>)> {
    filled_lines(text).flat_map(|line| {
        std::iter::successors(entry(line), |&(_, value)| {
            let end = value.text.find([',', '{'])?;
            let is_comment = value.text[..end].contains(" #");
            entry(value.at(&value.text[end + 1..])).filter(|_| !is_comment)
        })
    })
}

fn entry(line: Line<'_>) -> Option<(&str, Line<'_>)> {
    let (key, value) = line.text.split_once(':').filter(|_| !line.text.starts_with('#'))?;
    Some((key.trim_matches([' ', '\t', '{', '"', '\'']), line.at(value).trimmed()))
}

/// A value without its quotes or comment.
fn scalar(value: &str) -> &str {
    let quoted = ['"', '\''].into_iter().find_map(|q| value.strip_prefix(q)?.split(q).next());
    quoted.or(value.split(" #").next()).unwrap_or_default().trim()
}
