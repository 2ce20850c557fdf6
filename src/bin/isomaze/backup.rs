//! Keeps the old file where a save would lose what it holds.

use std::{
    ffi::OsString,
    fs::{self, File},
    io::{self, BufReader, Read},
    path::{Path, PathBuf},
};

use isomaze::files::write::WriteError;

/// Runs `save`. A precious file that was at `path` is kept beside it under a new name, which this
/// gives, unless the file has not changed.
pub fn replace(
    path: &Path,
    is_precious: bool,
    save: impl FnOnce() -> Result<(), WriteError>,
) -> Result<Option<PathBuf>, WriteError> {
    if !is_precious || !path.is_file() {
        return save().map(|()| None);
    }
    let copy = unused_name(path, "-old");
    let copied = fs::copy(path, &copy).map(|_| _ = File::open(&copy).and_then(|it| it.sync_all()));
    let replaced = copied.map_err(|cause| WriteError::File { path: copy.clone(), cause });
    let replaced = replaced.and_then(|()| save());
    if replaced.is_ok() && !are_equal(path, &copy).unwrap_or(false) {
        return Ok(Some(copy));
    }
    _ = fs::remove_file(copy);
    replaced.map(|()| None)
}

/// `path` with `tag` after its stem, and a number after that if there is such a file already.
pub fn unused_name(path: &Path, tag: &str) -> PathBuf {
    /// Leaves room for the rest in the 255 bytes that a name can have.
    const LONGEST_STEM: usize = 230;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let stem = &stem[..stem.floor_char_boundary(LONGEST_STEM)];
    let named = |count: u32| {
        let mut name = OsString::from(match count {
            1 => format!("{stem}{tag}"),
            _ => format!("{stem}{tag}-{count}"),
        });
        name.extend(path.extension().into_iter().flat_map(|extension| [".".as_ref(), extension]));
        path.with_file_name(name)
    };
    let mut names = (1..).map(named);
    names.find(|name| name.symlink_metadata().is_err()).expect("a folder has only so many files")
}

fn are_equal(a: &Path, b: &Path) -> io::Result<bool> {
    let bytes =
        |path| File::open(path).map(|file| BufReader::new(file).bytes().map_while(Result::ok));
    Ok(a.metadata()?.len() == b.metadata()?.len() && bytes(a)?.eq(bytes(b)?))
}
