//! Readers and writers, one file per format.

mod atomic;
pub mod read;
pub mod recovery;
pub mod write;

/// The keyword of the PNG text chunk in which a picture carries its document.
const DOCUMENT_KEYWORD: &str = "isomaze";
