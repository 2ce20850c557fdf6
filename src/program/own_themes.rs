//! The user's own themes: the files in `isomaze/themes` of the config folder.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::{
    files::{read, write},
    program::{
        backup::{self, Loss},
        failure::{Failure, tell},
    },
    theme::Theme,
};

fn folder() -> Option<PathBuf> {
    Some(dirs::config_dir()?.join("isomaze").join("themes"))
}

fn file_of(name: &str) -> Option<PathBuf> {
    Some(folder()?.join(format!("{name}.toml")))
}

/// Each goes by the name of its file.
fn load(path: &Path) -> Result<Theme, Failure> {
    Ok(read::theme(path)?.renamed(&path.file_stem().unwrap_or_default().to_string_lossy()))
}

pub fn named(name: &str) -> Option<Result<Theme, Failure>> {
    file_of(name).filter(|path| path.is_file()).map(|path| load(&path))
}

/// In the order of their names. One that cannot be read is told of and left out.
pub fn all() -> Vec<Theme> {
    let entries = folder().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten();
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| {
        path.extension().is_some_and(|extension| extension == "toml") && path.is_file()
    });
    paths.sort();
    let told = |error| tell(format_args!("note: a theme is left out of the list: {error}"));
    paths.iter().filter_map(|path| load(path).map_err(told).ok()).collect()
}

/// Gives the theme's file, and where an earlier one of that name is now.
pub fn save(theme: &Theme) -> Result<(PathBuf, Option<PathBuf>), Failure> {
    let path = file_of(theme.name()).ok_or("there is no config folder to keep a theme in")?;
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)
        .map_err(|error| format!("cannot make the folder {}: {error}", folder.display()))?;
    let old = backup::replace(&path, Loss::Work, || write::save_theme(theme, &path))?;
    Ok((path, old))
}
