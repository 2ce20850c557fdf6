//! Readers of mazes, documents, masks, themes and colour schemes.
//!
//! A file's form is told by its content, never by its name.
//!
//! ```
//! use isomaze::{document::Opened, files::read};
//!
//! let text = "+--+--+\n|S   G|\n+--+--+\n";
//! let Opened::Blocks(blocks) = read::open_from(text.as_bytes(), "example")? else { panic!() };
//! assert_eq!((blocks.width(), blocks.height()), (5, 3));
//! # Ok::<(), read::ReadError>(())
//! ```

mod base16;
mod block_text;
mod colors;
mod drawing;
mod error;
mod gimp;
mod hex;
mod input;
mod masks;
mod mazes;
mod moving_ai;
mod pitch;
mod pixel_maze;
mod pixels;
mod png;
mod posts;
mod pywal;
mod symbol;
mod table;

use std::{fs::File, io::Read, path::Path};

use error::Fault;
pub use error::{ReadError, ReadErrorKind};
use input::Limit;

use crate::{
    board::Mask,
    document::{Document, Opened},
    scene::Theme,
};

/// Opens a picture saved by isomaze, a document, or a maze from elsewhere.
pub fn open(path: impl AsRef<Path>) -> Result<Opened, ReadError> {
    from_path(path.as_ref(), mazes::read)
}

/// Like [`open`], from a stream that errors call `name`.
pub fn open_from(input: impl Read, name: &str) -> Result<Opened, ReadError> {
    mazes::read(input).map_err(|fault| fault.of(name))
}

/// Reads a file that can only be a document.
pub(super) fn document(path: &Path) -> Result<Document, ReadError> {
    from_path(path, |file| mazes::document(&input::text(file, Limit::MAZE)?))
}

/// Reads a mask: text in which `.` is a cell and `X` is not, or a PNG whose dark pixels are cells.
pub fn mask(path: impl AsRef<Path>) -> Result<Mask, ReadError> {
    from_path(path.as_ref(), masks::read)
}

/// Reads a theme file, or makes a theme of a base16, base24, pywal, `.hex` or GIMP colour scheme.
pub fn theme(path: impl AsRef<Path>) -> Result<Theme, ReadError> {
    let path = path.as_ref();
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    from_path(path, |file| colors::read(file, &name))
}

/// Reads a settings file of up to 1 MiB as text: UTF-8, or UTF-16 with a byte-order mark.
pub fn settings(path: impl AsRef<Path>) -> Result<String, ReadError> {
    from_path(path.as_ref(), |file| input::text(file, Limit::SETTINGS))
}

fn from_path<T>(path: &Path, read: impl FnOnce(File) -> Result<T, Fault>) -> Result<T, ReadError> {
    let result = File::open(path).map_err(Fault::from).and_then(read);
    result.map_err(|fault| fault.of(path.display()))
}
