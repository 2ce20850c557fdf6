//! Block text and the document. Each is read back before it is written.

use super::WriteError;
use crate::{
    document::{Document, DocumentError, Opened, Stage},
    files::read,
};

/// The board as it is shown, which during a carving is the half-carved one.
pub(super) fn blocks(stage: &Stage) -> Result<String, WriteError> {
    let blocks = stage.shown_board().to_blocks().ok_or(WriteError::NotFlatSquare)?;
    let reopens = |text: &String| matches!(read::open_from(text.as_bytes(), ""), Ok(Opened::Blocks(read)) if read == blocks);
    // Spaces cannot hold a row or a column of floor at the edge.
    let mut spellings = [" ", "."].into_iter().map(|floor| blocks.to_string().replace(' ', floor));
    spellings.find(reopens).ok_or(WriteError::Ambiguous)
}

pub(super) fn document(stage: &Stage) -> Result<String, WriteError> {
    let text = stage.document().to_toml();
    match Document::from_toml(&text) {
        Ok(_) => Ok(text),
        Err(DocumentError::TooLarge) => Err(WriteError::DocumentSize),
        Err(cause) => Err(WriteError::Unreadable(cause)),
    }
}
