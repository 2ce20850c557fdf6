//! From a stream to a picture's bytes or to lines of text, within a limit.

use std::io::Read;

use super::error::{Fault, Place, ReadErrorKind};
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
    /// A PNG. Past the limit it is cut off one byte later, as its document may still be whole.
    Png(Vec<u8>),
    /// A picture in a format that cannot be read, by name.
    OtherPicture(&'static str),
    Text(String),
}

pub(super) fn content(input: impl Read, limit: Limit) -> Result<Content, Fault> {
    let mut bytes = Vec::new();
    input.take(limit.bytes as u64 + 1).read_to_end(&mut bytes)?;
    Ok(match bytes.as_slice() {
        [0x89, b'P', b'N', b'G', ..] => Content::Png(bytes),
        [0xff, 0xd8, 0xff, ..] => Content::OtherPicture("JPEG"),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Content::OtherPicture("GIF"),
        [b'I', b'I', b'*', 0, ..] | [b'M', b'M', 0, b'*', ..] => Content::OtherPicture("TIFF"),
        [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => Content::OtherPicture("BMP"),
        _ if bytes.get(8..12) == Some(b"WEBP") => Content::OtherPicture("WebP"),
        _ if bytes.get(4..8) == Some(b"ftyp") => Content::OtherPicture("HEIF or AVIF"),
        _ if is_svg(&bytes) => Content::OtherPicture("SVG"),
        _ => {
            limit.check(bytes.len())?;
            Content::Text(decode(&bytes)?)
        }
    })
}

pub(super) fn text(input: impl Read, limit: Limit) -> Result<String, Fault> {
    match content(input, limit)? {
        Content::Text(text) => Ok(text),
        _ => Err(Fault::invalid("this is a picture, not a text file")),
    }
}

fn is_svg(bytes: &[u8]) -> bool {
    bytes.starts_with(b"<") && bytes.windows(4).take(512).any(|window| window == b"<svg")
}

fn decode(bytes: &[u8]) -> Result<String, Fault> {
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
    Ok(if returns == 0 { text.into() } else { text.replace("\r\n", "\n").replace('\r', "\n") })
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
    pub start: Place,
}

impl<'a> Line<'a> {
    /// The place of the character with this index.
    pub fn place(self, index: usize) -> Place {
        Place { column: self.start.column + index, ..self.start }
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
    numbered.map(|(text, line)| Line { text: text.trim_end(), start: Place { line, column: 1 } })
}

/// The lines that are not blank, without their indentation.
pub(super) fn filled_lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    lines_from(text, 1).filter(|line| !line.text.is_empty()).map(Line::trimmed)
}
