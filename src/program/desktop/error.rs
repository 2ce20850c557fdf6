//! Why there is no new background.

use std::{io, path::PathBuf};

use crate::files::write::WriteError;

#[derive(Debug, thiserror::Error)]
pub enum WallpaperError {
    #[error("cannot keep wallpapers in {}: {cause}", folder.display())]
    Folder { folder: PathBuf, cause: io::Error },
    #[error("there is no home folder to keep wallpapers in: name a folder with --folder")]
    Homeless,
    #[error(transparent)]
    Save(#[from] WriteError),
    #[error("the background was not set: {cause}\nThe picture is at {paths}")]
    NotSet { cause: String, paths: String },
}
