//! Writes pictures, one after another, while the window goes on.

use std::{
    collections::HashMap,
    fs,
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
};

use super::clipboard::Clipboard;
use crate::{
    app::{Destination, Event, Export, MazeId, Written},
    document::Document,
    files::write::{self, Format},
    program::{
        backup::{self, Holding, Loss},
        desktop::{self, Screen, WallpaperArgs},
        driver::{Mailbox, Worker},
        inputs::{self, Inputs},
        option_files::Folder,
        own_themes,
    },
    theme::Theme,
};

pub enum ExportTask {
    Save(Export),
    Wallpaper(Export, WallpaperArgs, Vec<Screen>),
    CopyPicture(Export),
    CopyCommand(Export),
    SaveTheme(Theme),
    /// The window has read this file, and any document in it. A save must not replace it without
    /// trace.
    NoteInput(PathBuf, Option<Box<Document>>),
}

struct ExportWriter {
    inputs: Inputs,
    /// The document that each file held when this window last read or wrote it, and in the second
    /// case of which maze.
    known: HashMap<PathBuf, (Box<Document>, Option<MazeId>)>,
    clipboard: Clipboard,
    mailbox: Mailbox,
}

pub fn worker(
    inputs: Inputs,
    opened: Option<(PathBuf, Box<Document>)>,
    mailbox: Mailbox,
) -> Worker<ExportTask> {
    Worker::new(move |orders| {
        let mut writer = ExportWriter {
            inputs,
            known: opened.map(|(file, document)| (file, (document, None))).into_iter().collect(),
            clipboard: Clipboard::default(),
            mailbox,
        };
        for order in orders {
            // In the global pool, the window's frames would queue behind this picture's strips.
            let pool = rayon::ThreadPoolBuilder::new().build();
            let carry_out = AssertUnwindSafe(|| match pool {
                Ok(pool) => pool.install(|| writer.carry_out(order)),
                Err(_) => writer.carry_out(order),
            });
            // One fault must not end all later saves. The app finds out that this one is lost.
            if panic::catch_unwind(carry_out).is_err() {
                writer.mailbox.send(Event::Tick);
            }
        }
    })
}

impl ExportWriter {
    fn carry_out(&mut self, order: ExportTask) {
        match order {
            ExportTask::Save(export) => self.save(export),
            ExportTask::Wallpaper(export, args, screens) => export.run(
                || self.mailbox.send(Event::Tick),
                |stage, _| match desktop::set_from_window(stage, &args, screens) {
                    // Only the last few backgrounds are kept, so this is no place for work.
                    Ok(report) => Ok(keeping_no_work(report)),
                    Err(error) => Err(error.to_string()),
                },
            ),
            ExportTask::CopyPicture(export) => export.run(
                || self.mailbox.send(Event::Tick),
                |stage, _| self.clipboard.copy_picture(stage).map(keeping_no_work),
            ),
            ExportTask::CopyCommand(export) => {
                let path = path_for(&export);
                let settings = export.settings().clone();
                let extension = path.extension().unwrap_or_default().to_string_lossy();
                export.run(
                    || self.mailbox.send(Event::Tick),
                    |stage, _| {
                        self.clipboard
                            .copy_command(stage, &settings, &extension)
                            .map(keeping_no_work)
                    },
                );
            }
            ExportTask::SaveTheme(theme) => self.mailbox.send(match own_themes::save(&theme) {
                Ok((path, old)) => Event::Done(report(&path, old)),
                Err(error) => Event::Failed(error.to_string()),
            }),
            ExportTask::NoteInput(path, document) => {
                self.inputs.add(&path);
                self.known.extend(document.map(|document| (path, (document, None))));
            }
        }
    }

    fn save(&mut self, mut export: Export) {
        let path = path_for(&export);
        let is_new = !matches!(export.destination(), Destination::File(_));
        let (maze, settings) = (export.maze(), export.settings().clone());
        let keeps_work =
            Format::from_path(&path).is_ok_and(Format::holds_document) && !settings.plan;
        let loss = self.loss(&path, &export, keeps_work);
        export.set_file(path.clone());
        let mailbox = self.mailbox.clone();
        export.run_until(
            || mailbox.send(Event::Tick),
            |stage, progress| {
                if let Some(folder) = path.parent().filter(|_| is_new) {
                    let unmade =
                        |error| format!("cannot make the folder {}: {error}", folder.display());
                    fs::create_dir_all(folder).map_err(unmade)?;
                }
                let save = || write::save_until(stage, &path, &settings, progress);
                let old = backup::replace(&path, loss, save);
                let report = report(&path, old.map_err(|error| error.to_string())?);
                let file = inputs::identity(&path);
                // A picture that was opened stays an input, since another maze may not replace it.
                if loss != Loss::Nothing {
                    self.inputs.remove(&file);
                }
                if let Holding::Document(document) = Holding::of(&file) {
                    self.known.insert(file, (document, Some(maze)));
                }
                Ok(Written { report, keeps_work })
            },
        );
    }

    /// Nothing is lost with a file that holds an earlier state of the same maze, as this window
    /// left it. Any other may have been written by anyone, at any time.
    fn loss(&self, path: &Path, export: &Export, keeps_work: bool) -> Loss {
        let (file, holding) = (inputs::identity(path), Holding::of(path));
        let known = self.known.get(&file);
        let is_earlier_state = known.is_some_and(|(document, maze)| {
            matches!(&holding, Holding::Document(found) if found == document)
                && maze.map_or(export.origin() == Some(&file), |maze| maze == export.maze())
        });
        match self.inputs.contains(&file) {
            _ if is_earlier_state && keeps_work => Loss::Nothing,
            true => Loss::Work,
            false => holding.loss_to(keeps_work.then(|| export.stage())),
        }
    }
}

fn keeping_no_work(report: String) -> Written {
    Written { report, keeps_work: false }
}

fn report(saved: &Path, old: Option<PathBuf>) -> String {
    match old {
        Some(old) => format!("Saved {}. The old file is now {}", shown(saved), shown(&old)),
        None => format!("Saved {}", shown(saved)),
    }
}

/// The file that an export's destination comes to just now.
pub fn path_for(export: &Export) -> PathBuf {
    let stem = export.stem();
    let new_in = |folder: PathBuf, format: Format| {
        let path = folder.join(&stem).with_extension(format.extensions()[0]);
        backup::unused_name(&path, "")
    };
    match export.destination() {
        Destination::File(path) => path.clone(),
        Destination::Beside(path) => backup::unused_name(path, ""),
        Destination::Folder(folder, format) => new_in(Folder::working().locate(folder), *format),
        Destination::Pictures(format) => new_in(pictures_folder(), *format),
    }
}

pub fn pictures_folder() -> PathBuf {
    let fallback = || dirs::home_dir().unwrap_or_default().join("Pictures");
    dirs::picture_dir().unwrap_or_else(fallback)
}

/// A path as the user would write it.
fn shown(path: &Path) -> String {
    match dirs::home_dir().and_then(|home| path.strip_prefix(home).ok()) {
        Some(within) if cfg!(unix) => format!("~/{}", within.display()),
        _ => path.display().to_string(),
    }
}
