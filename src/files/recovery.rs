//! Keeping unsaved work where the next start can find it.
//!
//! Each window has a slot in one folder: `NAME.toml`, its unsaved document, and `NAME.lock`, which
//! it holds locked. The system lets go of the lock however the window ends, so a document whose
//! lock can be taken has been left behind. Taking the lock also claims it, and two windows that
//! start together never offer the same one.

use std::{
    cmp::Reverse,
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    process,
    time::{Duration, SystemTime},
};

use crate::{
    document::Document,
    files::{
        atomic,
        read::{self, ReadError},
    },
};

/// One window's place for its unsaved document. What it keeps outlives it until it is cleared.
#[derive(Debug)]
pub struct Recovery {
    folder: PathBuf,
    /// Made when first needed, so that a window without edits writes nothing.
    slot: Option<Locker>,
}

/// The unsaved document of a window that has closed or died. While this value lives no other
/// window is offered it; dropping it leaves the document for the next start.
#[derive(Debug)]
pub struct Abandoned {
    slot: Locker,
    kept_at: SystemTime,
}

impl Recovery {
    /// A place in `folder`, which is made when there is something to keep.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), slot: None }
    }

    /// Keeps `document` in place of the one kept before, which stays whole if this fails.
    pub fn keep(&mut self, document: &Document) -> io::Result<()> {
        let slot = match &mut self.slot {
            Some(slot) => slot,
            empty => empty.insert(Locker::create(&self.folder)?),
        };
        atomic::replace(&slot.document, |out| out.write_all(document.to_toml().as_bytes()))
    }

    /// Forgets what was kept, as it has been saved or undone.
    pub fn clear(&mut self) -> io::Result<()> {
        self.slot.as_ref().map_or(Ok(()), Locker::clear)
    }

    /// What windows that are gone have left, the newest first.
    pub fn abandoned(&self) -> Vec<Abandoned> {
        let paths = fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|e| e.path());
        let mut documents: Vec<_> = paths.filter_map(|path| Locker::document_of(&path)).collect();
        documents.sort();
        documents.dedup();

        let own = self.slot.as_ref().map(|slot| &slot.document);
        let others = documents.into_iter().filter(|document| Some(document) != own);
        // A slot without a document is dropped here, which removes its lock file.
        let mut found: Vec<_> = others
            .filter_map(|document| {
                let slot = Locker::claim(document).ok()?;
                let kept_at = fs::metadata(&slot.document).and_then(|file| file.modified()).ok()?;
                Some(Abandoned { slot, kept_at })
            })
            .collect();
        found.sort_by_key(|abandoned| Reverse(abandoned.kept_at));
        found
    }
}

impl Abandoned {
    /// Reads the document.
    pub fn document(&self) -> Result<Document, ReadError> {
        read::document(&self.slot.document)
    }

    /// When it was last kept.
    pub fn kept_at(&self) -> SystemTime {
        self.kept_at
    }

    /// Deletes it for good. To restore it, [`Recovery::keep`] its document first.
    pub fn discard(self) -> io::Result<()> {
        self.slot.clear()
    }
}

/// A document's path, and the lock that gives the right to it.
#[derive(Debug)]
struct Locker {
    document: PathBuf,
    _lock: File,
}

impl Locker {
    const PREFIX: &str = "unsaved-";

    fn create(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        loop {
            let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or(Duration::ZERO).as_nanos();
            let document = folder.join(format!("{}{now}-{}.toml", Self::PREFIX, process::id()));
            match Self::claim(document) {
                // Another window took the new lock file for litter.
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                result => return result,
            }
        }
    }

    fn claim(document: PathBuf) -> io::Result<Self> {
        let path = document.with_extension("lock");
        let lock = File::options().write(true).create(true).truncate(false).open(&path)?;
        // Where files cannot be locked, offering a live window's work beats losing a dead one's.
        if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) || !path.exists() {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        Ok(Self { document, _lock: lock })
    }

    /// The document that a file of a slot belongs to.
    fn document_of(path: &Path) -> Option<PathBuf> {
        let name = path.file_name()?.to_str()?;
        let is_ours =
            name.starts_with(Self::PREFIX) && (name.ends_with(".toml") || name.ends_with(".lock"));
        is_ours.then(|| path.with_extension("toml"))
    }

    fn clear(&self) -> io::Result<()> {
        match fs::remove_file(&self.document) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }
}

impl Drop for Locker {
    fn drop(&mut self) {
        if !self.document.exists() {
            let _ = fs::remove_file(self.document.with_extension("lock"));
        }
    }
}
