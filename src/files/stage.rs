//! The short way between a stage and a file.

use std::path::Path;

use super::{
    read::{self, ReadError},
    write::{self, Format, Settings, WriteError},
};
use crate::stage::{Options, OptionsError, Stage};

/// Why a file gave no stage.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    /// It cannot be read, or holds no maze.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// What it holds cannot be shown.
    #[error(transparent)]
    Show(#[from] OptionsError),
}

impl Stage {
    /// Opens a picture that isomaze saved, a document, or a maze from elsewhere. To change it on
    /// the way, give what [`read::open`] finds to [`Options::stage`].
    pub fn open(path: impl AsRef<Path>) -> Result<Self, OpenError> {
        Ok(Options::default().stage(Some(read::open(path)?), &Options::default())?)
    }

    /// Saves in the [`Format`] that the path's extension names. If that fails, a file that was
    /// there is left as it was. [`write::save`] also takes settings, and reports its progress.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), WriteError> {
        write::save(self, path, &Settings::default(), |_| {})
    }

    /// What a file of that format would hold.
    pub fn to_bytes(&self, format: Format) -> Result<Vec<u8>, WriteError> {
        let mut bytes = Vec::new();
        write::write(self, format, &mut bytes, &Settings::default(), |_| {}).map(|()| bytes)
    }
}
