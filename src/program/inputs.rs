//! The files that a run has read, none of which its output may replace without trace.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

#[derive(Clone, Debug, Default)]
pub struct Inputs(HashSet<PathBuf>);

impl Inputs {
    pub fn add(&mut self, path: &Path) {
        // Where the shell has opened a file as standard input, this leads to it.
        self.0.insert(identity(if path == "-" { Path::new("/dev/stdin") } else { path }));
    }

    pub fn contains(&self, path: &Path) -> bool {
        self.0.contains(&identity(path))
    }

    pub fn remove(&mut self, path: &Path) {
        self.0.remove(&identity(path));
    }
}

/// The same path for all the ways to name a file.
pub fn identity(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}
