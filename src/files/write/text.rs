//! Block text and the document.

use super::WriteError;
use crate::document::{Document, Stage};

/// The board as it is shown, which during a carving is the half-carved one.
pub(super) fn blocks(stage: &Stage) -> Result<String, WriteError> {
    Ok(stage.shown_board().to_blocks().ok_or(WriteError::NotFlatSquare)?.to_string())
}

pub(super) fn document(stage: &Stage) -> Result<String, WriteError> {
    let text = stage.document().to_toml();
    if text.len() > Document::MAX_BYTES { Err(WriteError::DocumentSize) } else { Ok(text) }
}
