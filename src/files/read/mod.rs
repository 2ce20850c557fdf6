//! Readers of masks, themes and colour schemes. [`Stage::open`](crate::Stage::open) reads mazes
//! and documents.
//!
//! A file's form is told by its content, never by its name.

mod colors;
mod drawing;
mod error;
mod input;
mod masks;
mod maze;
mod note;
mod picture;
mod vox;

use std::{fmt::Display, fs::File, io::Read, path::Path};

use error::Fault;
pub use error::ReadError;
#[cfg_attr(feature = "internals", visibility::make(pub))]
pub(crate) use error::ReadErrorKind;
use input::Limit;
#[cfg_attr(feature = "internals", visibility::make(pub))]
pub(crate) use note::Note;

use crate::{
    board::{Blocks, Mask},
    document::{Document, Opened},
    theme::{Scheme, Theme},
};

/// Reads files, and gathers what their user should be told.
#[derive(Debug, Default)]
#[non_exhaustive]
#[cfg_attr(feature = "internals", visibility::make(pub))]
pub(crate) struct Reader {
    /// On the files that have been read.
    pub notes: Vec<Note>,
}

impl Reader {
    /// Opens a file saved by isomaze, or a maze from elsewhere.
    pub fn open(&mut self, path: impl AsRef<Path>) -> Result<Opened, ReadError> {
        let path = path.as_ref();
        self.noting(path.display(), |notes| maze::read(File::open(path)?, notes))
    }

    /// Like [`Self::open`], from a stream that messages call `name`.
    pub fn open_from(&mut self, input: impl Read, name: &str) -> Result<Opened, ReadError> {
        self.noting(name, |notes| maze::read(input, notes))
    }

    /// [`theme`], with notes.
    pub fn theme(&mut self, path: impl AsRef<Path>) -> Result<Theme, ReadError> {
        let path = path.as_ref();
        self.noting(path.display(), |notes| colors::theme(path, notes))
    }

    /// [`scheme`], with notes.
    pub fn scheme(&mut self, path: impl AsRef<Path>) -> Result<Scheme, ReadError> {
        let path = path.as_ref();
        self.noting(path.display(), |notes| colors::scheme(path, notes))
    }

    /// [`mask`], with notes.
    pub fn mask(&mut self, path: impl AsRef<Path>) -> Result<Mask, ReadError> {
        let path = path.as_ref();
        self.noting(path.display(), |notes| masks::read(File::open(path)?, notes))
    }

    fn noting<T>(
        &mut self,
        name: impl Display,
        read: impl FnOnce(&mut Vec<Note>) -> Result<T, Fault>,
    ) -> Result<T, ReadError> {
        let mut notes = Vec::new();
        let value = read(&mut notes).map_err(|fault| fault.of(&name))?;
        self.notes.extend(notes.into_iter().map(|note| note.of(&name)));
        Ok(value)
    }
}

/// [`Reader::open`], without its notes.
#[cfg_attr(feature = "internals", visibility::make(pub))]
pub(crate) fn open(path: impl AsRef<Path>) -> Result<Opened, ReadError> {
    Reader::default().open(path)
}

/// [`Reader::open_from`], without its notes.
#[cfg_attr(feature = "internals", visibility::make(pub))]
pub(crate) fn open_from(input: impl Read, name: &str) -> Result<Opened, ReadError> {
    Reader::default().open_from(input, name)
}

/// Opens a file only if isomaze saved it, and so costs next to nothing on any other.
#[cfg_attr(feature = "internals", visibility::make(pub))]
pub(crate) fn saved(path: impl AsRef<Path>) -> Result<Option<Opened>, ReadError> {
    from_path(path.as_ref(), maze::saved)
}

/// Reads a theme file, or makes a theme of anything that [`scheme`] reads.
pub fn theme(path: impl AsRef<Path>) -> Result<Theme, ReadError> {
    Reader::default().theme(path)
}

/// Reads the colours of a terminal's or an editor's scheme, a palette, a theme file or a photo.
pub fn scheme(path: impl AsRef<Path>) -> Result<Scheme, ReadError> {
    Reader::default().scheme(path)
}

/// Reads a file that can only be a document.
pub(super) fn document(path: &Path) -> Result<Document, ReadError> {
    from_path(path, |file| maze::document(&input::text(file, Limit::MAZE)?))
}

/// Reads text that can only be a drawing of a maze.
pub(super) fn drawn_blocks(text: &str) -> Option<Blocks> {
    maze::from_drawing(text, &mut Vec::new()).ok()
}

/// Reads a mask: text in which `.` is a cell and `X` is not, or a picture. Its cells are what is
/// opaque if it has transparency, and else what is dark.
pub fn mask(path: impl AsRef<Path>) -> Result<Mask, ReadError> {
    Reader::default().mask(path)
}

/// Reads a settings file of up to 1 MiB as text: UTF-8, or UTF-16 with a byte-order mark.
#[cfg_attr(feature = "internals", visibility::make(pub))]
pub(crate) fn settings(path: impl AsRef<Path>) -> Result<String, ReadError> {
    from_path(path.as_ref(), |file| input::text(file, Limit::SETTINGS))
}

fn from_path<T>(path: &Path, read: impl FnOnce(File) -> Result<T, Fault>) -> Result<T, ReadError> {
    Reader::default().noting(path.display(), |_| read(File::open(path)?))
}
