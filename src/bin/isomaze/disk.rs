//! Reads the files that options name.

use std::path::{Path, PathBuf};

use isomaze::{board::Mask, files::read, scene::Theme, stage::options::Files};

use crate::failure::{Failure, usage};

/// Where relative paths start from.
#[derive(Clone, Copy)]
pub struct Folder<'a>(pub &'a Path);

impl Folder<'_> {
    pub fn working() -> Self {
        Self(Path::new(""))
    }

    /// No shell has seen a path in the config file, so `~` is still there.
    pub fn locate(self, path: &Path) -> PathBuf {
        match (path.strip_prefix("~"), dirs::home_dir()) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => self.0.join(path),
        }
    }
}

impl Files for Folder<'_> {
    fn mask(&self, name: &Path) -> Result<Mask, Failure> {
        Ok(read::mask(self.locate(name))?)
    }

    fn theme(&self, name: &Path) -> Result<Theme, Failure> {
        let path = self.locate(name);
        let is_path = name.extension().is_some() || name.components().count() > 1 || path.is_file();
        match Theme::named(&name.to_string_lossy()) {
            Err(_) if is_path => Ok(read::theme(path)?),
            named => named.map_err(usage),
        }
    }
}
