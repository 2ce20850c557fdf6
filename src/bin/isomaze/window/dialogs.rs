//! The system's dialogs for opening and saving, awaited off the window's thread.

use std::{
    path::PathBuf,
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use isomaze::{
    app::{Event, Export},
    document::Stage,
    files::read,
};
use rfd::{AsyncFileDialog, FileHandle};

use super::{
    exports::{Order, Target, fresh_name, pictures_folder},
    mailbox::{Mail, Mailbox},
};

/// A system with no dialogs answers as Cancel does, but sooner than anyone can press it.
const TOO_SOON: Duration = Duration::from_millis(700);

pub fn open(mailbox: &Mailbox) {
    let dialog = dialog("Open a maze");
    let instead = "Drop a file on this window, or run `isomaze FILE`.";
    ask(mailbox, || dialog.pick_file(), instead, read_file);
}

/// Reads a file, which may be slow, and hands it to the app.
pub fn read_file(path: PathBuf, mailbox: &Mailbox) {
    mailbox.send(match read::open(&path) {
        Ok(opened) => Event::Opened(path, opened),
        Err(error) => Event::Failed(error.to_string()),
    });
}

pub fn save_as(export: Export, stage: &Stage, mailbox: &Mailbox) {
    let name = fresh_name(stage, &pictures_folder());
    let dialog = dialog("Save as PNG, JPEG, SVG, GIF, text or TOML").set_file_name(name);
    let instead = "Ctrl+S saves without one, and `isomaze -o PATH` says where.";
    ask(
        mailbox,
        || dialog.save_file(),
        instead,
        |path, mailbox| {
            mailbox.post(Mail::Export(Order(export, Target::File(path))));
        },
    );
}

fn dialog(title: &str) -> AsyncFileDialog {
    let (dialog, folder) = (AsyncFileDialog::new().set_title(title), pictures_folder());
    // zenity cannot start in a folder that is not there.
    if folder.is_dir() { dialog.set_directory(folder) } else { dialog }
}

/// Shows a dialog unless one is open already, and passes on the path that was chosen.
fn ask<F: Future<Output = Option<FileHandle>> + Send + 'static>(
    mailbox: &Mailbox,
    show: impl FnOnce() -> F,
    instead: &'static str,
    then: impl FnOnce(PathBuf, &Mailbox) + Send + 'static,
) {
    static IS_OPEN: AtomicBool = AtomicBool::new(false);
    if IS_OPEN.swap(true, Ordering::Relaxed) {
        return mailbox.send(Event::Failed("A file dialog is open already.".to_owned()));
    }
    // macOS wants a dialog begun on the main thread.
    let (answer, asked) = (show(), Instant::now());
    mailbox.spawn(move |mailbox| {
        let file = pollster::block_on(answer);
        IS_OPEN.store(false, Ordering::Relaxed);
        match file {
            Some(file) => then(file.into(), mailbox),
            None if asked.elapsed() < TOO_SOON => mailbox.send(Event::Failed(format!(
                "This system has no file dialog: install xdg-desktop-portal or zenity. {instead}"
            ))),
            None => {}
        }
    });
}
