//! Replacing a file so that it is always whole: the old content or the new, never a part.
//!
//! The new content is staged beside the file and then renamed over it. On most Linux file systems
//! the staged file has no name until it is complete, so a kill leaves nothing. Elsewhere it has a
//! name that only isomaze uses and is locked while its writer lives, so the next save in that
//! folder can tell what a dead writer left, and removes it.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
    process,
    sync::atomic::{AtomicU64, Ordering},
};

use atomic_write_file::AtomicWriteFile;

const STAGED: &str = ".isomaze-unfinished-";

/// Makes `path` hold what `write` writes, or leaves it as it was if anything fails.
///
/// The writer is buffered. A link is followed, and the file keeps its permissions.
pub(crate) fn replace<E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut (dyn Write + Send)) -> Result<(), E>,
) -> Result<(), E> {
    // A rename ignores the old file's write protection, so ask for it to be written first.
    let permissions = match File::options().write(true).open(path) {
        Ok(old) => match old.metadata()? {
            metadata if metadata.is_file() => Some(metadata.permissions()),
            _device_or_pipe => return buffered(&old, write),
        },
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error.into()),
    };

    let path = follow_links(std::path::absolute(path)?);
    let folder = path.parent().ok_or(io::Error::from(io::ErrorKind::IsADirectory))?;
    remove_abandoned(folder);

    let staged = folder.join(staged_name());
    let file = AtomicWriteFile::open(&staged)?;
    let lock = file.try_clone()?;
    // Some file systems have neither locks nor permissions, and saving must work there too.
    let _ = lock.lock();
    let _ = permissions.map(|permissions| file.set_permissions(permissions));
    buffered(&file, write)?;
    file.commit().and_then(|()| fs::rename(&staged, &path)).inspect_err(|_| {
        let _ = fs::remove_file(&staged);
    })?;
    // Makes the rename outlast a power cut, on systems that can open a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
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

fn staged_name() -> String {
    static SAVES: AtomicU64 = AtomicU64::new(0);
    format!("{STAGED}{}-{}", process::id(), SAVES.fetch_add(1, Ordering::Relaxed))
}

fn remove_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        // `AtomicWriteFile` puts one more dot in front while it writes.
        let is_staged = name.to_str().is_some_and(|name| {
            name.starts_with(STAGED)
                || name.strip_prefix('.').is_some_and(|n| n.starts_with(STAGED))
        });
        if is_staged
            && entry.metadata().is_ok_and(|metadata| metadata.is_file() && !is_new(&metadata))
            && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Whether the file's writer may still be about to lock it.
fn is_new(metadata: &fs::Metadata) -> bool {
    let age = metadata.modified().ok().and_then(|time| time.elapsed().ok());
    metadata.len() == 0 && age.is_none_or(|age| age.as_secs() < 10)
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
    fn a_save_removes_what_dead_writers_left_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let live = format!("{STAGED}1-0");
        let dead = [format!("{STAGED}2-0"), format!(".{STAGED}3-0.aB3dE6")];
        for name in [&live, &dead[0], &dead[1], ".maze.txt.backup"] {
            fs::write(folder.path().join(name), "half").unwrap();
        }
        let writer = File::open(folder.path().join(&live)).unwrap();
        writer.lock().unwrap();
        put(&folder.path().join("maze.txt"), "new").unwrap();
        assert_eq!(names(folder.path()), [&live, ".maze.txt.backup", "maze.txt"]);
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
    fn a_link_stays_a_link_and_its_file_keeps_its_permissions() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempfile::tempdir().unwrap();
        let (link, file) = (folder.path().join("link"), folder.path().join("file"));
        symlink("file", &link).unwrap();
        put(&link, "old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        put(&link, "new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&file).unwrap(), "new");
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    }
}
