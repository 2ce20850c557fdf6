//! What a reader assumed or left out.

use std::fmt;

/// Something that the user should know of a file that was read: what was assumed where it can be
/// read in two ways, or what was left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    text: String,
    is_about_walls: bool,
}

impl Note {
    pub(super) fn new(text: impl fmt::Display) -> Self {
        Self { text: text.to_string(), is_about_walls: false }
    }

    /// Says what was taken for wall.
    pub(super) fn walls(taken: impl fmt::Display) -> Self {
        Self { text: format!("took {taken} for wall"), is_about_walls: true }
    }

    pub(super) fn of(self, name: impl fmt::Display) -> Self {
        Self { text: format!("{name}: {}", self.text), ..self }
    }

    /// Whether swapping wall and floor gives the other reading.
    pub fn is_about_walls(&self) -> bool {
        self.is_about_walls
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
