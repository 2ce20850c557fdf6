//! Why a file could not be read: where, the cause, and what would have been accepted.

use std::{fmt, io, path::Path};

use crate::board::Blocks;

/// A file could not be read.
///
/// The first line of the message names the file, the place and the cause. Further lines may list
/// the forms that are accepted.
#[derive(Debug)]
pub struct ReadError {
    name: String,
    fault: Fault,
}

/// The kinds of [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The system could not deliver the bytes.
    Io(io::ErrorKind),
    /// The file, or what it describes, is past a limit.
    TooLarge,
    /// The file is a picture that neither carries a document nor shows a maze.
    PlainPicture,
    /// The content is damaged, or in no form that this version reads.
    Invalid,
}

impl ReadError {
    pub(crate) fn invalid(path: &Path, cause: impl fmt::Display) -> Self {
        Fault::invalid(cause).of(path.display())
    }

    /// What kind of failure it was.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn kind(&self) -> ReadErrorKind {
        self.fault.kind
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.name)?;
        if let Some(TextPosition { line, column }) = self.fault.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(self.fault.cause.trim_end())?;
        self.fault.accepted.map_or(Ok(()), |forms| write!(f, "\n{forms}"))
    }
}

impl std::error::Error for ReadError {}

/// A place in a text, counted in characters from 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct TextPosition {
    pub line: usize,
    pub column: usize,
}

impl TextPosition {
    /// The place of `part`, which is a slice of `text`.
    pub fn of(part: &str, text: &str) -> Self {
        let before = &text[..part.as_ptr().addr() - text.as_ptr().addr()];
        let in_line = before.rsplit('\n').next().unwrap_or_default();
        let line = 1 + before.bytes().filter(|&byte| byte == b'\n').count();
        Self { line, column: 1 + in_line.chars().count() }
    }
}

/// A [`ReadError`] before the file's name is known.
#[derive(Debug)]
pub(super) struct Fault {
    kind: ReadErrorKind,
    place: Option<TextPosition>,
    cause: String,
    accepted: Option<&'static str>,
}

impl Fault {
    pub fn new(kind: ReadErrorKind, cause: impl fmt::Display) -> Self {
        Self { kind, place: None, cause: cause.to_string(), accepted: None }
    }

    pub fn invalid(cause: impl fmt::Display) -> Self {
        Self::new(ReadErrorKind::Invalid, cause)
    }

    pub fn at(place: impl Into<Option<TextPosition>>, cause: impl fmt::Display) -> Self {
        Self { place: place.into(), ..Self::invalid(cause) }
    }

    /// A character that does not belong, and what does.
    pub fn stray(place: impl Into<Option<TextPosition>>, found: char, expected: &str) -> Self {
        let found = match found {
            '\t' => "a tab".to_owned(),
            char::REPLACEMENT_CHARACTER => "a byte that is not UTF-8".to_owned(),
            _ => format!("`{}`", found.escape_debug()),
        };
        Self::at(place, format!("found {found} where {expected} should be"))
    }

    /// Says something else first.
    pub fn after(self, first: &str) -> Self {
        Self { cause: format!("{first}; {}", self.cause), ..self }
    }

    /// Adds the accepted forms, where they can help.
    pub fn accepting(self, forms: &'static str) -> Self {
        let helps = matches!(self.kind, ReadErrorKind::Invalid | ReadErrorKind::PlainPicture);
        Self { accepted: helps.then_some(forms), ..self }
    }

    pub fn of(self, name: impl fmt::Display) -> ReadError {
        ReadError { name: name.to_string(), fault: self }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::new(ReadErrorKind::Io(error.kind()), format!("cannot be read: {error}"))
    }
}

/// All floor, or why a file cannot have that many blocks.
pub(super) fn blank_blocks(width: usize, height: usize) -> Result<Blocks, Fault> {
    let is_empty = width == 0 || height == 0;
    let kind = if is_empty { ReadErrorKind::Invalid } else { ReadErrorKind::TooLarge };
    Blocks::new(width, height).map_err(|cause| Fault::new(kind, cause))
}

/// The start of some text, fit to be quoted in a message.
pub(super) fn excerpt(text: &str) -> String {
    let mut rest = text.chars();
    let start: String = rest.by_ref().take(24).filter(|c| !c.is_control()).collect();
    format!("`{start}{}`", if rest.next().is_some() { "…" } else { "" })
}
