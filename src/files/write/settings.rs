//! What a stage does not say about a file.

use std::time::Duration;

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
}

impl Default for Settings {
    fn default() -> Self {
        Self { duration: Duration::from_secs(8), quality: 95, last_step: None }
    }
}
