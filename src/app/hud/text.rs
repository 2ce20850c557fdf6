//! Type styles, and fitting text into a width.

use crate::board::Font;

/// A size in logical pixels, and a weight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Style(pub f32, pub Font);

impl Style {
    pub const BODY: Self = Self(13.0, Font::Regular);
    pub const SMALL: Self = Self(12.0, Font::Regular);
    pub const HEADING: Self = Self(12.0, Font::Bold);
    pub const TITLE: Self = Self(15.0, Font::Bold);

    pub fn width(self, text: &str) -> f32 {
        self.1.width(text, self.0)
    }

    /// From one line of a paragraph to the next.
    pub fn leading(self) -> f32 {
        (self.0 * 1.45).round()
    }

    /// The text, ending in an ellipsis if it is too wide.
    pub fn elided(self, text: &str, width: f32) -> String {
        if self.width(text) <= width {
            return text.to_owned();
        }
        format!("{}…", text[..self.fitting(text, width - self.width("…"))].trim_end())
    }

    /// The text, beginning with an ellipsis if it is too wide.
    pub fn ending(self, text: &str, width: f32) -> String {
        let reversed = |text: &str| text.chars().rev().collect::<String>();
        reversed(&self.elided(&reversed(text), width))
    }

    /// The text in lines, broken at spaces, or anywhere in a word as long as a path can be.
    pub fn wrapped(self, text: &str, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            loop {
                let fitting = self.fitting(rest, width).max(rest.ceil_char_boundary(1));
                if fitting == rest.len() {
                    break;
                }
                let space = rest[..rest.ceil_char_boundary(fitting + 1)].rfind(' ');
                let (line, after) = rest.split_at(space.unwrap_or(fitting));
                lines.push(line.to_owned());
                rest = after.trim_start();
            }
            lines.push(rest.to_owned());
        }
        lines
    }

    /// How many bytes from the start of the text fit.
    fn fitting(self, text: &str, mut width: f32) -> usize {
        let overflow = text.char_indices().find(|(_, character)| {
            width -= self.width(character.encode_utf8(&mut [0; 4]));
            width < -0.01
        });
        overflow.map_or(text.len(), |(index, _)| index)
    }
}
