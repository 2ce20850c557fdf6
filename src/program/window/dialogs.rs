//! The system's dialogs for opening and saving, awaited off the window's thread.

use std::{
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use rfd::{AsyncFileDialog, FileHandle};

use super::exports::{ExportTask, path_for, pictures_folder};
use crate::{
    app::{Event, Export},
    document::Opened,
    files::read::Reader,
    program::{
        driver::{Mailbox, Orders},
        inputs,
    },
};

/// A system with no dialogs answers as Cancel does, but sooner than anyone can press it.
const TOO_SOON: Duration = Duration::from_millis(700);

pub fn open(exports: Orders<ExportTask>, mailbox: &Mailbox) {
    let dialog = dialog("Open a maze", &pictures_folder());
    let instead = "Drop a file on this window, or run `isomaze FILE`.";
    let read = move |path: PathBuf, mailbox: &Mailbox| read_file(&path, &exports, mailbox);
    ask(mailbox, || dialog.pick_file(), instead, read);
}

/// Reads a file, which may be slow, and hands it to the app.
pub fn read_file(path: &Path, exports: &Orders<ExportTask>, mailbox: &Mailbox) {
    let mut reader = Reader::default();
    mailbox.send(match reader.open(path) {
        Ok(opened) => {
            let notes: Vec<_> = reader.notes.iter().map(ToString::to_string).collect();
            if !notes.is_empty() {
                mailbox.send(Event::Assumed(notes.join("\n")));
            }
            let path = inputs::identity(path);
            let document = if let Opened::Document(it) = &opened { Some(it.clone()) } else { None };
            exports.give(ExportTask::NoteInput(path.clone(), document));
            Event::Opened(path, opened)
        }
        Err(error) => Event::Failed(error.to_string()),
    });
}

pub fn save_as(mut export: Export, exports: Orders<ExportTask>, mailbox: &Mailbox) {
    let usual = path_for(&export);
    let dialog =
        dialog("Save as: the extension picks the format", usual.parent().unwrap_or(&usual));
    let dialog = dialog.set_file_name(usual.file_name().unwrap_or_default().to_string_lossy());
    let instead = "Ctrl+S saves without one, and `isomaze -o PATH` says where.";
    let save = move |path, _: &Mailbox| {
        export.set_file(path);
        exports.give(ExportTask::Save(export));
    };
    ask(mailbox, || dialog.save_file(), instead, save);
}

fn dialog(title: &str, folder: &Path) -> AsyncFileDialog {
    let dialog = AsyncFileDialog::new().set_title(title);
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
