//! The lasting folder of the last ten wallpapers.
//!
//! A name proves nothing about who made a file, so a list in the folder records each one with its
//! length and time. Only files that still match their entry are ever deleted.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use serde::{Deserialize, Serialize};

use super::error::WallpaperError;

const KEPT: usize = 10;
/// Fewer are kept if they pass this together, as the pictures of a few whole days do.
const KEPT_BYTES: u64 = 300 << 20;
const LIST: &str = ".made-by-isomaze.json";

pub struct Archive(PathBuf);

/// The files of one run.
#[derive(Deserialize, Serialize)]
struct Wallpaper {
    files: Vec<MadeFile>,
    /// Whether it is the last one that was set, which the desktop may still need.
    shown: bool,
}

#[derive(PartialEq, Deserialize, Serialize)]
struct MadeFile {
    name: String,
    bytes: u64,
    modified: SystemTime,
}

impl MadeFile {
    /// Its name is its path from `folder`.
    fn of(path: &Path, folder: &Path) -> Option<Self> {
        let file = fs::symlink_metadata(path).ok()?;
        let name = path.strip_prefix(folder).ok()?.to_str()?.to_owned();
        Some(Self { name, bytes: file.len(), modified: file.modified().ok()? })
    }
}

impl Archive {
    /// The chosen folder, or the usual one.
    pub fn new(chosen: Option<&Path>) -> Result<Self, WallpaperError> {
        let usual = || dirs::data_local_dir().map(|data| data.join("isomaze").join("wallpapers"));
        let folder = chosen.map(Path::to_owned).or_else(usual).ok_or(WallpaperError::Homeless)?;
        std::path::absolute(&folder).map(Self).map_err(|cause| Self(folder).error(cause))
    }

    /// A path without an extension that no run has used. KDE and macOS ignore a path that they
    /// already show.
    pub fn fresh_stem(&self) -> PathBuf {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        self.0.join(format!("isomaze-{}-{:06}", now.as_secs(), now.subsec_micros()))
    }

    pub fn create(&self) -> Result<(), WallpaperError> {
        fs::create_dir_all(&self.0).map_err(|cause| self.error(cause))
    }

    /// Records those of the files that exist as the newest wallpaper.
    pub fn add(&self, paths: &[&Path]) -> Result<(), WallpaperError> {
        let files: Vec<_> = paths.iter().filter_map(|path| MadeFile::of(path, &self.0)).collect();
        if files.is_empty() {
            return Ok(());
        }
        self.change_list(|list| list.push(Wallpaper { files, shown: false }))
    }

    /// Deletes all but ten wallpapers, oldest first, sparing the one on the desktop. `shown` are
    /// its files, if they have just been set.
    pub fn prune(&self, shown: Option<&[&Path]>) -> Result<(), WallpaperError> {
        self.change_list(|list| {
            if let Some(paths) = shown {
                for Wallpaper { files, shown } in list.iter_mut() {
                    *shown = files.iter().any(|made| paths.contains(&&*self.0.join(&made.name)));
                }
            }
            let bytes = |list: &[Wallpaper]| {
                list.iter().flat_map(|it| &it.files).map(|it| it.bytes).sum::<u64>()
            };
            // The newest is named to the user, even if it could not be set.
            while (list.len() > KEPT || bytes(list) > KEPT_BYTES)
                && let Some(oldest) = list[..list.len() - 1].iter().position(|it| !it.shown)
            {
                list.remove(oldest).files.into_iter().for_each(|made| self.delete(made));
            }
        })
    }

    /// Also the folders of a package, once they are empty.
    fn delete(&self, made: MadeFile) {
        let path = self.0.join(&made.name);
        if MadeFile::of(&path, &self.0) == Some(made) && fs::remove_file(&path).is_ok() {
            _ = path
                .ancestors()
                .skip(1)
                .take_while(|&it| it != self.0)
                .try_for_each(fs::remove_dir);
        }
    }

    fn change_list(&self, change: impl FnOnce(&mut Vec<Wallpaper>)) -> Result<(), WallpaperError> {
        let rewrite = || {
            let mut options = File::options();
            let mut file = options.read(true).write(true).create(true).open(self.0.join(LIST))?;
            // Runs take turns, on file systems that have locks.
            let _ = file.lock();
            let mut bytes = Vec::new();
            file.read_to_end(&mut bytes)?;
            // Losing the list only means that older files stay.
            let mut list = serde_json::from_slice(&bytes).unwrap_or_default();
            change(&mut list);
            let bytes = serde_json::to_vec(&list)?;
            file.rewind()?;
            file.write_all(&bytes)?;
            file.set_len(bytes.len() as u64)
        };
        rewrite().map_err(|cause| self.error(cause))
    }

    fn error(&self, cause: io::Error) -> WallpaperError {
        WallpaperError::Folder { folder: self.0.clone(), cause }
    }
}
