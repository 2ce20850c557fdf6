//! From a stream to a picture's bytes or to lines of text, within a limit.

use std::io::Read;

use image::ImageFormat;

use super::error::{Fault, ReadErrorKind, TextPosition};
use crate::{board::Blocks, document::Document};

/// The most bytes that one kind of file may hold.
#[derive(Clone, Copy)]
pub(super) struct Limit {
    pub bytes: usize,
    of: &'static str,
}

impl Limit {
    pub const MAZE: Self = Self { bytes: Document::MAX_BYTES, of: "a maze file, mask or document" };
    pub const SETTINGS: Self = Self { bytes: 1 << 20, of: "a theme, colour scheme or config file" };
    pub const SVG: Self = Self { bytes: 16 << 20, of: "an SVG from elsewhere" };

    pub fn check(self, bytes: usize) -> Result<(), Fault> {
        if bytes > self.bytes { Err(self.exceeded("it is too large")) } else { Ok(()) }
    }

    pub fn exceeded(self, what: &str) -> Fault {
        let cause = format!("{what}: the limit for {} is {} MiB", self.of, self.bytes >> 20);
        Fault::new(ReadErrorKind::TooLarge, cause)
    }
}

/// What a file holds.
pub(super) enum Content {
    /// Past the limit it is cut off one byte later, as a PNG's document may still be whole.
    Picture(Encoding, Vec<u8>),
    /// A NumPy array.
    Npy(Vec<u8>),
    Text(String),
}

/// How a picture is stored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Encoding {
    Png,
    Svg,
    /// One that the image crate decodes.
    Other(ImageFormat),
    /// One that cannot be read, by name.
    Unread(&'static str),
}

/// At most one byte more than the limit.
pub(super) fn bytes(input: impl Read, limit: Limit) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    input.take(limit.bytes as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// `limit` holds for all but pictures.
pub(super) fn content(bytes: Vec<u8>, limit: Limit) -> Result<Content, Fault> {
    let encoding = match bytes.as_slice() {
        [0x89, b'P', b'N', b'G', ..] => Encoding::Png,
        [0xff, 0xd8, 0xff, ..] => Encoding::Other(ImageFormat::Jpeg),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Encoding::Other(ImageFormat::Gif),
        [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => Encoding::Other(ImageFormat::Bmp),
        _ if bytes.get(8..12) == Some(b"WEBP") => Encoding::Other(ImageFormat::WebP),
        [b'I', b'I', b'*', 0, ..] | [b'M', b'M', 0, b'*', ..] => Encoding::Unread("TIFF"),
        [b'%', b'P', b'D', b'F', b'-', ..] => Encoding::Unread("PDF"),
        [b'g', b'l', b'T', b'F', 2, 0, 0, 0, ..] => Encoding::Unread("glTF"),
        _ if bytes.get(4..8) == Some(b"ftyp") => Encoding::Unread("HEIF or AVIF"),
        _ if is_svg(&bytes) => Encoding::Svg,
        _ => {
            limit.check(bytes.len())?;
            let is_npy = bytes.starts_with(b"\x93NUMPY");
            return Ok(if is_npy { Content::Npy(bytes) } else { Content::Text(decode(&bytes)?) });
        }
    };
    Ok(Content::Picture(encoding, bytes))
}

pub(super) fn text(input: impl Read, limit: Limit) -> Result<String, Fault> {
    match content(bytes(input, limit)?, limit)? {
        Content::Text(text) => Ok(text),
        _ => Err(Fault::invalid("this is a picture, not a text file")),
    }
}

fn is_svg(bytes: &[u8]) -> bool {
    let (start, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(4096)]);
    start.trim_start().starts_with('<') && start.contains("<svg")
}

pub(super) fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') {
        return Err(Fault::invalid(
            "this is not text: it must be UTF-8, or UTF-16 with a byte-order mark",
        ));
    }
    // Counted before any reader goes through them one by one. A maze has a block on each.
    let count = |end: u8| text.bytes().filter(|&byte| byte == end).count();
    let (feeds, returns) = (count(b'\n'), count(b'\r'));
    if feeds.max(returns) > Blocks::MAX + 1024 {
        let cause = "it has too many lines: the limit is 4097² (16785409) blocks";
        return Err(Fault::new(ReadErrorKind::TooLarge, cause));
    }
    if returns == 0 {
        return Ok(text.into());
    }
    // Python on Windows writes CSV with two returns before each feed.
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"))
}

/// Enough of the start of a text or a line to tell what it is.
pub(super) fn head(text: &str) -> &str {
    &text[..text.floor_char_boundary(1 << 16)]
}

/// A line without its trailing white space, and perhaps without its beginning.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    /// Where `text` begins in the file.
    pub start: TextPosition,
}

impl<'a> Line<'a> {
    /// The place of the character with this index.
    pub fn place(self, index: usize) -> TextPosition {
        TextPosition { column: self.start.column + index, ..self.start }
    }

    /// The line from where only `rest`, an ending of it, is left.
    pub fn at(self, rest: &'a str) -> Self {
        let passed = &self.text[..self.text.len() - rest.len()];
        Self { text: rest, start: self.place(passed.chars().count()) }
    }

    pub fn trimmed(self) -> Self {
        self.at(self.text.trim_start())
    }
}

/// The lines of a text whose first line has the number `first`.
pub(super) fn lines_from(text: &str, first: usize) -> impl Iterator<Item = Line<'_>> + Clone {
    let numbered = text.split('\n').zip(first..);
    numbered
        .map(|(text, line)| Line { text: text.trim_end(), start: TextPosition { line, column: 1 } })
}

/// The lines that are not blank, without their indentation.
pub(super) fn filled_lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    lines_from(text, 1).filter(|line| !line.text.is_empty()).map(Line::trimmed)
}
