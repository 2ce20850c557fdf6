//! PNG files: the document that one carries, or else its pixels.

use std::io::{self, Cursor};

use png::{ColorType, DecodeOptions, Decoder, DecodingError, Info, Limits, Transformations};

use super::{
    error::{Fault, ReadErrorKind},
    input::Limit,
};
use crate::{board::Blocks, files::DOCUMENT_KEYWORD, scene::Color};

/// A PNG that has been read up to its pixels.
pub(super) struct Png<'a> {
    reader: png::Reader<Cursor<&'a [u8]>>,
    file_bytes: usize,
}

impl<'a> Png<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self, Fault> {
        let mut options = DecodeOptions::default();
        options.set_ignore_iccp_chunk(true);
        // Otherwise a damaged document would pass for a missing one.
        options.set_skip_ancillary_crc_failures(false);
        let mut decoder = Decoder::new_with_options(Cursor::new(bytes), options);
        decoder.set_limits(Limits { bytes: 3 * Limit::MAZE.bytes });
        decoder.set_transformations(Transformations::IDENTITY);
        let reader = decoder.read_info().map_err(|error| fault(error, bytes.len()))?;
        Ok(Self { reader, file_bytes: bytes.len() })
    }

    /// The text of the document. No pixel is decoded.
    pub fn document(mut self) -> Result<Option<String>, Fault> {
        if let Some(text) = document_in(self.reader.info())? {
            return Ok(Some(text));
        }
        // Editors that keep the text may move it behind the pixels. Any damage on the way there is
        // met again by whoever reads them.
        let _ = self.reader.finish();
        match document_in(self.reader.info())? {
            None if self.is_from_isomaze() => Err(Fault::new(
                ReadErrorKind::PlainPicture,
                "isomaze saved this picture, but its document has been stripped from it, as \
                 editors and chat programs do: open the original",
            )),
            text => Ok(text),
        }
    }

    fn is_from_isomaze(&self) -> bool {
        let mut chunks = self.reader.info().uncompressed_latin1_text.iter();
        chunks.any(|chunk| chunk.keyword == "Software" && chunk.text.starts_with("isomaze "))
    }

    /// Refuses more pixels than may be decoded.
    pub fn check_size(&self) -> Result<(), Fault> {
        let info = self.reader.info();
        let pixels = (info.width as usize).saturating_mul(info.height as usize);
        // Interlaced pixels are put in place one by one, however few bits they have.
        let bytes = self.frame_bytes().max(if info.interlaced { pixels } else { 0 });
        if bytes > Limit::MAZE.bytes && pixels > Blocks::MAX {
            let what =
                format!("its {}×{} pixels are too many to decompress", info.width, info.height);
            return Err(Limit::MAZE.exceeded(&what));
        }
        Limit::MAZE.check(self.file_bytes)
    }

    pub fn pixels(mut self) -> Result<Pixels, Fault> {
        self.check_size()?;
        let mut bytes = vec![0; self.frame_bytes()];
        let frame = self.reader.next_frame(&mut bytes).map_err(|error| fault(error, 0))?;
        bytes.truncate(frame.buffer_size());
        let info = self.reader.info();
        Ok(Pixels {
            width: frame.width as usize,
            height: frame.height as usize,
            row_bytes: frame.line_size,
            bits: info.bit_depth as usize,
            channels: info.color_type.samples(),
            table: table(info),
            clear: clear_color(info),
            bytes,
        })
    }

    fn frame_bytes(&self) -> usize {
        self.reader.output_buffer_size().unwrap_or(usize::MAX)
    }
}

fn fault(error: DecodingError, file_bytes: usize) -> Fault {
    match error {
        _ if file_bytes > Limit::MAZE.bytes => Limit::MAZE.exceeded("it is too large"),
        DecodingError::LimitsExceeded => Limit::MAZE.exceeded("it is too large once decompressed"),
        DecodingError::IoError(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
            Fault::invalid("the PNG is damaged: it is cut short")
        }
        _ => Fault::invalid(format!("the PNG is damaged: {error}")),
    }
}

/// isomaze writes an `iTXt` chunk, which editors may turn into either of the older kinds.
fn document_in(info: &Info) -> Result<Option<String>, Fault> {
    let limit = Limit::MAZE.bytes;
    let text = if let Some(chunk) = info.utf8_text.iter().find(|c| c.keyword == DOCUMENT_KEYWORD) {
        let mut chunk = chunk.clone();
        chunk.decompress_text_with_limit(limit).and_then(|()| chunk.get_text())
    } else if let Some(chunk) =
        info.compressed_latin1_text.iter().find(|c| c.keyword == DOCUMENT_KEYWORD)
    {
        let mut chunk = chunk.clone();
        chunk.decompress_text_with_limit(limit).and_then(|()| chunk.get_text()).map(relabelled)
    } else {
        let chunk = info.uncompressed_latin1_text.iter().find(|c| c.keyword == DOCUMENT_KEYWORD);
        return Ok(chunk.map(|chunk| relabelled(chunk.text.clone())));
    };
    // The decoder tells these two failures apart only in its message.
    text.map(Some).map_err(|error| match error.to_string() {
        cause if cause.contains("decompression space") => {
            Limit::MAZE.exceeded("its document is too large once decompressed")
        }
        cause => Fault::invalid(format!("the document in this picture is damaged: {cause}")),
    })
}

/// The UTF-8 text whose bytes an editor has copied into a Latin-1 chunk.
fn relabelled(latin1: String) -> String {
    String::from_utf8(latin1.chars().map(|c| c as u8).collect()).unwrap_or(latin1)
}

/// Red, green, blue and opacity.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Rgba(pub [u8; 4]);

impl Rgba {
    const CLEAR: Self = Self([255, 255, 255, 0]);

    /// The colour as it looks on white paper.
    pub fn on_white(self) -> Color {
        let [red, green, blue, opacity] = self.0;
        let laid = |ink: u8| 255 - (u16::from(255 - ink) * u16::from(opacity) / 255) as u8;
        Color([red, green, blue].map(laid))
    }

    /// How bright it looks on white paper, 0 to 255.
    pub fn brightness(self) -> u8 {
        let [red, green, blue] = self.on_white().0.map(u16::from);
        ((77 * red + 150 * green + 29 * blue) >> 8) as u8
    }
}

/// Decoded pixels, still packed as in the file: a large maze is often one bit deep.
pub(super) struct Pixels {
    pub width: usize,
    pub height: usize,
    bytes: Vec<u8>,
    row_bytes: usize,
    bits: usize,
    channels: usize,
    /// The colour of each value, for pictures of one channel.
    table: [Rgba; 256],
    /// The colour that stands for transparency, for pictures of three channels.
    clear: Option<[u8; 3]>,
}

impl Pixels {
    /// A row's bytes, to compare with another row's.
    pub fn row(&self, y: usize) -> &[u8] {
        &self.bytes[y * self.row_bytes..][..self.row_bytes]
    }

    #[inline]
    pub fn get(&self, x: usize, y: usize) -> Rgba {
        let row = self.row(y);
        if self.bits < 8 {
            let bit = x * self.bits;
            return self.table[usize::from(row[bit / 8] << (bit % 8) >> (8 - self.bits))];
        }
        // Of 16 bits, the first 8 are enough.
        let sample = |channel| row[(x * self.channels + channel) * (self.bits / 8)];
        match self.channels {
            1 => self.table[usize::from(sample(0))],
            2 => Rgba([sample(0), sample(0), sample(0), sample(1)]),
            3 if self.clear == Some([0, 1, 2].map(sample)) => Rgba::CLEAR,
            3 => Rgba([sample(0), sample(1), sample(2), 255]),
            _ => Rgba([0, 1, 2, 3].map(sample)),
        }
    }
}

fn table(info: &Info) -> [Rgba; 256] {
    let transparency = info.trns.as_deref().unwrap_or_default();
    let palette = info.palette.as_deref().unwrap_or_default();
    let white = (1 << (info.bit_depth as usize).min(8)) - 1;
    std::array::from_fn(|value| match (info.color_type, palette.get(3 * value..3 * value + 3)) {
        (ColorType::Indexed, Some(&[red, green, blue])) => {
            Rgba([red, green, blue, transparency.get(value).copied().unwrap_or(255)])
        }
        _ if transparency.first() == Some(&(value as u8)) => Rgba::CLEAR,
        _ => {
            let grey = (value.min(white) * 255 / white) as u8;
            Rgba([grey, grey, grey, 255])
        }
    })
}

fn clear_color(info: &Info) -> Option<[u8; 3]> {
    match *info.trns.as_deref()? {
        [red, green, blue] | [red, _, green, _, blue, _] => Some([red, green, blue]),
        _ => None,
    }
}
