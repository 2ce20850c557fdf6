//! What opening a file gives.

use super::Document;
use crate::board::Blocks;

/// What a file turned out to hold.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Opened {
    /// A document, alone or in a picture.
    Document(Box<Document>),
    /// A maze from elsewhere.
    Blocks(Blocks),
}
