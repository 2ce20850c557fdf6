//! Replacing a file so that it is always whole: the old content or the new, never a part.
//!
//! The new content is staged beside the file and then renamed over it. On most Linux file systems
//! the staged file has no name until it is complete, so a kill leaves nothing.

use std::{
    fs::{self, File, Metadata},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

/// Of the 255 bytes in a name, the staged file's takes eight more than the file's own.
const LONGEST_NAME: usize = 247;

/// Makes `path` hold what `write` writes, or leaves it as it was if anything fails.
///
/// The writer is buffered. A link is followed, and the file keeps its owner and its permissions.
pub(crate) fn replace<E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut (dyn Write + Send)) -> Result<(), E>,
) -> Result<(), E> {
    // A rename ignores the old file's write protection, so ask for it to be written first.
    let old = match File::options().write(true).open(path) {
        Ok(old) => match old.metadata()? {
            metadata if metadata.is_file() => Some(metadata),
            _device_or_pipe => return buffered(&old, write),
        },
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error.into()),
    };
    let path = follow_links(std::path::absolute(path)?);
    let detour = path.file_name().filter(|name| name.len() > LONGEST_NAME).map(|name| {
        let name = name.to_string_lossy();
        path.with_file_name(format!(".{:.50}.{}", name, std::process::id()))
    });
    let target = detour.as_ref().unwrap_or(&path);

    let file = open_beside(target, old)?;
    buffered(&file, write)?;
    let staged = file.metadata()?;
    // Some mounts cannot sync a folder, which is the last step and fails with the file in place.
    file.commit().or_else(|error| if is_at(&staged, target) { Ok(()) } else { Err(error) })?;
    Ok(detour.map_or(Ok(()), |detour| fs::rename(detour, &path))?)
}

/// Some file systems have neither owners nor permissions, and saving must work there too.
#[cfg(unix)]
fn open_beside(path: &Path, old: Option<Metadata>) -> io::Result<AtomicWriteFile> {
    use std::os::unix::fs::{MetadataExt, fchown};

    use atomic_write_file::unix::OpenOptionsExt;

    let file = AtomicWriteFile::options().preserve_mode(false).preserve_owner(false).open(path)?;
    if let Some(old) = old {
        // Apart, since anyone may keep a file's group, and only root its owner.
        _ = fchown(&*file, None, Some(old.gid()));
        _ = fchown(&*file, Some(old.uid()), None);
        _ = file.set_permissions(old.permissions());
    }
    Ok(file)
}

#[cfg(not(unix))]
fn open_beside(path: &Path, _: Option<Metadata>) -> io::Result<AtomicWriteFile> {
    AtomicWriteFile::open(path)
}

#[cfg(unix)]
fn is_at(file: &Metadata, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;

    path.metadata().is_ok_and(|there| (there.dev(), there.ino()) == (file.dev(), file.ino()))
}

#[cfg(not(unix))]
fn is_at(_: &Metadata, _: &Path) -> bool {
    false
}

fn buffered<E: From<io::Error>>(
    file: &File,
    write: impl FnOnce(&mut (dyn Write + Send)) -> Result<(), E>,
) -> Result<(), E> {
    let mut writer = BufWriter::with_capacity(1 << 16, file);
    write(&mut writer)?;
    Ok(writer.flush()?)
}

/// Unlike `canonicalize`, this follows a link to a file that does not exist yet. Opening the path
/// has already refused a loop of links.
fn follow_links(mut path: PathBuf) -> PathBuf {
    while let Ok(target) = fs::read_link(&path) {
        path.pop();
        path.push(target);
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    fn put(path: &Path, text: &str) -> io::Result<()> {
        replace(path, |out| out.write_all(text.as_bytes()))
    }

    fn names(folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(folder).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    #[test]
    fn a_failed_write_keeps_the_old_file_and_leaves_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("maze.txt");
        put(&path, "old").unwrap();
        let failed = replace(&path, |out| {
            out.write_all(&[0; 1 << 20])?;
            assert_eq!(fs::read_to_string(&path)?, "old");
            Err(io::Error::from(io::ErrorKind::StorageFull))
        });
        assert_eq!(failed.unwrap_err().kind(), io::ErrorKind::StorageFull);
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(names(folder.path()), ["maze.txt"]);
    }

    #[test]
    fn the_longest_file_name_can_be_saved() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("m".repeat(255));
        put(&path, "new").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link_and_its_file_keeps_its_owner_and_permissions() {
        use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};

        let folder = tempfile::tempdir().unwrap();
        let (link, file) = (folder.path().join("link"), folder.path().join("file"));
        symlink("file", &link).unwrap();
        put(&link, "old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        // Only root can give a file away, and anyone else stays its owner.
        _ = chown(&file, Some(1234), Some(5678));
        let owner = || file.metadata().map(|file| (file.uid(), file.gid())).unwrap();
        let before = owner();
        put(&link, "new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(owner(), before);
        assert_eq!(fs::read_to_string(&file).unwrap(), "new");
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    }
}
