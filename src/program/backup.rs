//! Keeps the old file where a save would lose what it holds.

use std::{
    ffi::OsString,
    fs::{self, File},
    io::{self, BufReader, Read},
    path::{Path, PathBuf},
};

use crate::{
    document::{Document, Opened},
    files::{
        read,
        write::{Format, WriteError},
    },
    stage::Stage,
};

const OLD: &str = "-old";

/// What would be lost with a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    Nothing,
    /// Edits that a command made, and can make again.
    Scripted,
    Work,
}

/// What a file holds that isomaze has put there.
pub enum Holding {
    Nothing,
    Document(Box<Document>),
    /// It is ours, but has been changed elsewhere, damaged, or written by a later release.
    Unknown,
}

impl Holding {
    pub fn of(path: &Path) -> Self {
        // Tiled signs the maps that it saves, and we do not.
        let is_signed = || fs::read_to_string(path).is_ok_and(|map| map.contains("tiledversion"));
        match Format::from_path(path) {
            _ if !path.is_file() => return Self::Nothing,
            Ok(Format::TiledMap) if is_signed() => return Self::Unknown,
            Ok(format) if !format.holds_document() && format != Format::Svg => {
                return Self::Nothing;
            }
            _ => {}
        }
        match read::saved(path) {
            Ok(None) => Self::Nothing,
            Ok(Some(Opened::Document(document))) => Self::Document(document),
            _ => Self::Unknown,
        }
    }

    /// What is lost if a file of this stage takes its place, or with `None` one that holds no edits.
    pub fn loss_to(&self, newer: Option<&Stage>) -> Loss {
        match self {
            Self::Document(old) if old.has_edits_missing_from(newer) => {
                if old.is_scripted {
                    Loss::Scripted
                } else {
                    Loss::Work
                }
            }
            Self::Document(_) | Self::Nothing => Loss::Nothing,
            Self::Unknown => Loss::Work,
        }
    }
}

/// Runs `save`. If that would lose something, the file that was at `path` is kept beside it under
/// another name, which this gives, unless the file has not changed.
pub fn replace(
    path: &Path,
    loss: Loss,
    save: impl FnOnce() -> Result<(), WriteError>,
) -> Result<Option<PathBuf>, WriteError> {
    if loss == Loss::Nothing || !path.is_file() {
        return save().map(|()| None);
    }
    let outdated = last_scripted_copy(path).filter(|_| loss == Loss::Scripted);
    let copy = unused_name(path, OLD);
    let copied = fs::copy(path, &copy).map(|_| _ = File::open(&copy).and_then(|it| it.sync_all()));
    let replaced = copied.map_err(|cause| WriteError::File { path: copy.clone(), cause });
    let replaced = replaced.and_then(|()| save());
    if replaced.is_ok() && !are_equal(path, &copy).unwrap_or(false) {
        return Ok(Some(outdated.filter(|old| fs::rename(&copy, old).is_ok()).unwrap_or(copy)));
    }
    _ = fs::remove_file(copy);
    replaced.map(|()| None)
}

/// A script may replace its own output without end. The first copy stays, as it may be all that is
/// left of somebody's one run, and the latest takes the place of the one before.
fn last_scripted_copy(path: &Path) -> Option<PathBuf> {
    let last = names(path, OLD).take_while(|name| is_taken(name)).skip(1).last()?;
    matches!(Holding::of(&last), Holding::Document(old) if old.is_scripted).then_some(last)
}

/// `path` with `tag` after its stem, and a number after that if there is such a file already.
pub fn unused_name(path: &Path, tag: &str) -> PathBuf {
    names(path, tag).find(|name| !is_taken(name)).expect("a folder has only so many files")
}

fn is_taken(name: &Path) -> bool {
    name.symlink_metadata().is_ok()
}

fn names(path: &Path, tag: &str) -> impl Iterator<Item = PathBuf> {
    /// Leaves room for the rest in the 255 bytes that a name can have.
    const LONGEST_STEM: usize = 230;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let stem = stem[..stem.floor_char_boundary(LONGEST_STEM)].to_owned();
    (1u32..).map(move |count| {
        let mut name = OsString::from(match count {
            1 => format!("{stem}{tag}"),
            _ => format!("{stem}{tag}-{count}"),
        });
        name.extend(path.extension().into_iter().flat_map(|extension| [".".as_ref(), extension]));
        path.with_file_name(name)
    })
}

fn are_equal(a: &Path, b: &Path) -> io::Result<bool> {
    let bytes =
        |path| File::open(path).map(|file| BufReader::new(file).bytes().map_while(Result::ok));
    Ok(a.metadata()?.len() == b.metadata()?.len() && bytes(a)?.eq(bytes(b)?))
}
