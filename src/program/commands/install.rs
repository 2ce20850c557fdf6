//! `isomaze install`: the files that `cargo install` leaves out.

use std::{env, fs, path::Path};

use super::man;
use crate::program::failure::Failure;

const ENTRY: &str = include_str!("../../../data/isomaze.desktop");
const ICON: &str = include_str!("../../../data/isomaze.svg");

/// Gives the paths that were written.
pub fn run(chosen: Option<&Path>) -> Result<String, Failure> {
    let (folder, entry) = match chosen {
        Some(folder) => (folder.to_owned(), ENTRY.to_owned()),
        // A session's PATH often lacks the folder that cargo installs to.
        None => (
            dirs::data_dir().ok_or("there is no home folder: name a folder to install to")?,
            ENTRY.replace("Exec=isomaze", &format!("Exec={}", quoted(&env::current_exe()?))),
        ),
    };
    let mut written = String::new();
    for (name, contents) in [
        ("applications/isomaze.desktop", &*entry),
        ("icons/hicolor/scalable/apps/isomaze.svg", ICON),
        ("man/man1/isomaze.1", &man::page()),
    ] {
        let path = folder.join(name);
        let made = path.parent().map_or(Ok(()), fs::create_dir_all);
        made.and_then(|()| fs::write(&path, contents))
            .map_err(|cause| format!("cannot write {}: {cause}", path.display()))?;
        written += &format!("{}\n", path.display());
    }
    Ok(written)
}

/// An entry's value is unescaped once as a string, and then again as a command line.
fn quoted(program: &Path) -> String {
    let escaped = |letter| match letter {
        '"' | '`' | '$' => format!(r"\\{letter}"),
        '\\' => r"\\\\".to_owned(),
        '\n' => r"\n".to_owned(),
        '%' => "%%".to_owned(),
        _ => letter.to_string(),
    };
    format!("\"{}\"", String::from_iter(program.to_string_lossy().chars().map(escaped)))
}
