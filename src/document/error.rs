//! Why a document gives no picture.

use crate::maze::Stopped;

pub(super) const LATEST_VERSION: u64 = 3;

/// Why a document was refused.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum DocumentError {
    /// The text is longer than [`Document::MAX_BYTES`](super::Document::MAX_BYTES).
    #[error("the document is larger than the limit of 64 MiB")]
    TooLarge,
    /// It has the format version given, which this release does not know.
    #[error(
        "the document has format version {0}, and this isomaze reads up to version {known}: \
         install a newer isomaze to open it",
        known = LATEST_VERSION
    )]
    Newer(u64),
    /// Something in it is missing, unreadable or out of range.
    #[error("the document is damaged: {0}")]
    Damaged(String),
    /// The caller stopped the work.
    #[error("{}", Stopped)]
    Stopped,
}

impl From<Stopped> for DocumentError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

impl DocumentError {
    /// Damage in the table or key `place`.
    pub(crate) fn within(place: &str, cause: impl std::fmt::Display) -> Self {
        Self::Damaged(format!("in `{place}`, {cause}"))
    }
}
