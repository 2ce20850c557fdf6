//! `.hex` palettes: a colour on each line, with no roles and in no order.

use super::{
    error::{Fault, excerpt},
    input::{Line, filled_lines},
};
use crate::scene::{Color, Scheme};

pub(super) fn read(text: &str, name: &str) -> Result<Scheme, Fault> {
    let mut colors = Vec::new();
    let mut title = None;
    for line in filled_lines(text) {
        let mut words = line.text.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
        let first = words.next().unwrap_or_default();
        // `Decade` and `Facade` are colours only when no words follow.
        let is_word = first.chars().all(char::is_alphabetic)
            && words
                .clone()
                .next()
                .is_some_and(|next| next.starts_with(char::is_alphabetic) && color(next).is_none());
        match color(first) {
            _ if line.text.starts_with(';') || line.text.starts_with("//") => {}
            Some(first) if !is_word => {
                colors.extend([first].into_iter().chain(words.map_while(color)))
            }
            None if is_slip(first) => return Err(not_a_color(line, first)),
            _ if first.is_empty() || first.starts_with('#') => {}
            _ if colors.is_empty() && title.is_none() => title = Some(not_a_color(line, first)),
            _ if colors.is_empty() && line.text.chars().all(|c| "-=".contains(c)) => {}
            _ => {
                return Err(title
                    .filter(|_| colors.is_empty())
                    .unwrap_or(not_a_color(line, first)));
            }
        }
    }
    match title {
        Some(fault) if colors.is_empty() => Err(fault),
        _ => Ok(Scheme { name: name.to_owned(), background: None, colors }),
    }
}

/// Six hex digits, bare or after `#` or `0x`, perhaps in quotes; or three after `#`.
pub(super) fn color(word: &str) -> Option<Color> {
    let word = word.trim_matches(['"', '\'']);
    let digits = word.strip_prefix('#').or(word.strip_prefix("0x")).unwrap_or(word);
    let fits = digits.len() == 6 || digits.len() == 3 && word.starts_with('#');
    (fits && digits.chars().all(|c| c.is_ascii_hexdigit()))
        .then(|| format!("#{digits}").parse().ok())?
}

pub(super) fn not_a_color(line: Line, word: &str) -> Fault {
    let cause = format!("{} is not a colour: write six hex digits, such as 1d2021", excerpt(word));
    Fault::at(line.start, cause)
}

/// Whether a word was meant for a colour, and so is neither a title nor a comment.
fn is_slip(word: &str) -> bool {
    let digits = word.trim_start_matches('#');
    let hex = digits.chars().filter(char::is_ascii_hexdigit).count();
    hex >= 4 && hex + 1 >= digits.len() && digits.contains(|c: char| c.is_ascii_digit())
}
