//! The short way between a stage and a file.

use std::path::Path;

use super::{
    read::{self, ReadError},
    write::{self, Format, Settings, WriteError},
};
use crate::stage::{Options, Stage};

impl Options {
    /// Opens a picture that isomaze saved, a document, or a maze from elsewhere, with these
    /// options in place of its own.
    pub fn open(&self, path: impl AsRef<Path>) -> Result<Stage, ReadError> {
        let stage = self.stage(Some(read::open(&path)?), &Self::default());
        stage.map_err(|cause| ReadError::invalid(path.as_ref(), cause))
    }
}

impl Stage {
    /// Opens a file as it is. [`Options::open`] changes it on the way.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ReadError> {
        Options::default().open(path)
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
