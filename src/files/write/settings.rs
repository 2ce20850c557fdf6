//! What a stage does not say about a file.

use std::time::Duration;

use super::{format::Format, paper::Paper};

/// What a stage does not say about the file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// How long one loop of an animation lasts: 0.1 to 600 seconds, and 8 by default.
    pub duration: Duration,
    /// The quality of a JPEG: 95 by default, and else brought within 1 to 100.
    pub quality: u8,
    /// The step at which an animation ends. By default it plays to the end.
    pub last_step: Option<u64>,
    /// Whether an animation turns a solid once round, in place of showing its carving.
    pub spin: bool,
    /// Whether a PNG or an SVG shows the maze from above, as a PDF does.
    pub plan: bool,
    /// The size of a PDF's pages.
    pub paper: Paper,
    /// How many puzzles a PDF has, each from the next seed: 1 by default.
    pub pages: u32,
    /// The format to save in. By default the path's extension names it.
    pub format: Option<Format>,
}

impl Settings {
    /// The most puzzles that a PDF can have.
    pub const MAX_PAGES: u32 = 1000;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            duration: Duration::from_secs(8),
            quality: 95,
            last_step: None,
            spin: false,
            plan: false,
            paper: Paper::default(),
            pages: 1,
            format: None,
        }
    }
}
