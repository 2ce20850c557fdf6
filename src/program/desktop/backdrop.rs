//! What a desktop is told to show.

use std::path::PathBuf;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};

use super::screen::Screen;

/// A picture, or a slideshow or a package of pictures.
pub struct Backdrop {
    pub path: PathBuf,
    pub covers: Covers,
    /// Whether it is for GNOME's dark style.
    pub is_dark: bool,
    /// Whether it changes with the time of day.
    pub follows_day: bool,
}

/// The screens that a picture is meant for.
#[derive(Clone, PartialEq)]
pub enum Covers {
    Each,
    AllTogether,
    One(Screen),
}

impl Backdrop {
    /// That of the screen with this name, or else the first.
    pub fn on<'a>(all: &'a [Self], name: &str) -> &'a Self {
        let is_on = |it: &&Self| matches!(&it.covers, Covers::One(screen) if screen.name == name);
        all.iter().find(is_on).unwrap_or(&all[0])
    }

    /// A `file://` URI with nothing in it that any language would need quoted.
    pub fn uri(&self) -> String {
        const ESCAPED: &AsciiSet =
            &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.');
        format!("file://{}", percent_encode(self.path.as_os_str().as_encoded_bytes(), ESCAPED))
    }

    pub fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}
