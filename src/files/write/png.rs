//! PNG: sRGB, with the document in a text chunk.

use std::io::{self, Write};

use png::{ColorType, Encoder, EncodingError, Info, SrgbRenderingIntent, text_metadata::*};

use super::{
    Progress, WriteError,
    strips::{Strips, rgb},
    text,
};
use crate::{document::Stage, files::DOCUMENT_KEYWORD};

/// A document up to this many bytes is left uncompressed, so that any tool shows it.
const PLAIN_DOCUMENT: usize = 4096;

pub(super) fn write(
    stage: &Stage,
    out: &mut dyn Write,
    progress: Progress<'_>,
) -> Result<(), WriteError> {
    let mut writer = encoder(stage, ColorType::Rgb, out)?.write_header().map_err(failure)?;
    let mut stream = writer.stream_writer_with_size(1 << 16).map_err(failure)?;
    let strips = Strips::new(stage);
    for area in strips.areas() {
        let bytes: Vec<_> = strips.draw(area).into_iter().map(rgb).collect();
        stream.write_all(bytes.as_flattened())?;
        progress(area.bottom as f32 / stage.size().height() as f32);
    }
    stream.finish().map_err(failure)?;
    writer.finish().map_err(failure)
}

/// An encoder that will write all that comes before the pixels.
pub(super) fn encoder<W: Write>(
    stage: &Stage,
    color_type: ColorType,
    out: W,
) -> Result<Encoder<'static, W>, WriteError> {
    let text = text::document(stage)?;
    let compressed = text.len() > PLAIN_DOCUMENT;
    let mut document = ITXtChunk::new(DOCUMENT_KEYWORD, text);
    document.compressed = compressed;

    let mut info = Info::with_size(stage.size().width(), stage.size().height());
    info.color_type = color_type;
    info.srgb = Some(SrgbRenderingIntent::Perceptual);
    let software = concat!("isomaze ", env!("CARGO_PKG_VERSION"));
    info.uncompressed_latin1_text.push(TEXtChunk::new("Software", software));
    info.utf8_text.push(document);
    Encoder::with_info(out, info).map_err(failure)
}

pub(super) fn failure(error: EncodingError) -> WriteError {
    WriteError::Io(match error {
        EncodingError::IoError(cause) => cause,
        other => io::Error::other(other),
    })
}
