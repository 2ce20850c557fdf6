//! The document as text chunks of a PNG, in the form that other programs keep.
//!
//! ImageMagick 6 drops `iTXt` and keeps `tEXt` and `zTXt`, which hold only Latin-1. Pillow refuses
//! a whole file if one chunk unpacks to more than 1 MiB, or all of them to more than 64 MiB.

use png::{
    Info,
    text_metadata::{TEXtChunk, ZTXtChunk},
};

use super::{
    error::WriteError,
    text::{SOFTWARE, in_ascii},
};
use crate::{document::Document, files::chunk_names::ChunkNumber};

/// A document up to this many bytes is left uncompressed, so that any tool shows it.
const PLAIN_BYTES: usize = 4096;
const PART_BYTES: usize = 1_000_000;

pub(super) fn add(info: &mut Info, document: &str) -> Result<(), WriteError> {
    let text = in_ascii(document);
    if SOFTWARE.len() + text.len() > Document::MAX_BYTES {
        return Err(WriteError::DocumentSize);
    }
    info.uncompressed_latin1_text.push(TEXtChunk::new("Software", SOFTWARE));
    let count = text.len().div_ceil(PART_BYTES);
    for (number, piece) in (1..).zip(text.as_bytes().chunks(PART_BYTES)) {
        let (keyword, piece) =
            (ChunkNumber { number, count }.keyword(), String::from_utf8_lossy(piece));
        match text.len() {
            ..=PLAIN_BYTES => info.uncompressed_latin1_text.push(TEXtChunk::new(keyword, piece)),
            _ => info.compressed_latin1_text.push(ZTXtChunk::new(keyword, piece)),
        }
    }
    Ok(())
}
