//! Reads the files that options name.

use std::{
    path::{Path, PathBuf},
    sync::Mutex,
};

use crate::{
    board::Mask,
    files::read::{Note, ReadError, Reader},
    program::{
        failure::{Failure, tell, usage},
        own_themes,
    },
    stage::options::Files,
    theme::{Scheme, Theme},
};

/// Reads a file, and passes on what its reader assumed. A file that is read twice is told of once.
pub fn read_and_report<T>(
    read: impl FnOnce(&mut Reader) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    static TOLD: Mutex<Vec<Note>> = Mutex::new(Vec::new());
    let mut reader = Reader::default();
    let value = read(&mut reader)?;
    if let Ok(mut told) = TOLD.lock() {
        reader.notes.retain(|note| !told.contains(note));
        for note in reader.notes {
            let way = if note.is_about_walls() { "; --invert swaps wall and floor" } else { "" };
            tell(format_args!("note: {note}{way}"));
            told.push(note);
        }
    }
    Ok(value)
}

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

    /// Whether a name that is not built in was meant for a file's.
    fn is_path(self, name: &Path) -> bool {
        name.extension().is_some() || name.components().count() > 1 || self.locate(name).is_file()
    }
}

impl Files for Folder<'_> {
    fn mask(&self, name: &Path) -> Result<Mask, Failure> {
        Ok(read_and_report(|reader| reader.mask(self.locate(name)))?)
    }

    fn theme(&self, name: &Path) -> Result<Theme, Failure> {
        match Theme::named(&name.to_string_lossy()) {
            Err(_) if self.is_path(name) => {
                Ok(read_and_report(|reader| reader.theme(self.locate(name)))?)
            }
            Err(unknown) => {
                let hint = hint_for(&name.to_string_lossy());
                let unknown = || Err(usage(format_args!("{unknown}{hint}")));
                own_themes::named(&name.to_string_lossy()).unwrap_or_else(unknown)
            }
            Ok(theme) => Ok(theme),
        }
    }

    fn scheme(&self, name: &Path) -> Result<Scheme, Failure> {
        let text = name.to_string_lossy();
        let is_list = text.contains([',', '(']) && !self.locate(name).is_file();
        match text.parse() {
            Err(_) if self.is_path(name) && !is_list => {
                Ok(read_and_report(|reader| reader.scheme(self.locate(name)))?)
            }
            parsed => parsed.map_err(|error| usage(format_args!("--colors: {error}"))),
        }
    }
}

/// What the command line can add to the library's message.
fn hint_for(name: &str) -> String {
    if Scheme::built_in().any(|it| it.name == name) {
        format!("\n{name} is a palette: write --colors {name}")
    } else if Theme::nearest_name(name).is_none() {
        ", which `isomaze list themes` shows".to_owned()
    } else {
        String::new()
    }
}
