//! The effects that need the disk or the desktop, and no window.

use std::path::PathBuf;

use super::{best_runs, dialogs, exports, options::WindowOptions, recovery};
use crate::{
    app::{Day, Effect, Event, Export},
    program::{
        desktop::{Screen, WallpaperArgs},
        driver::{Mailbox, Worker},
    },
};

/// Dropping them waits for all that is being written.
pub struct Services {
    recovery: Worker<recovery::RecoveryTask>,
    best_runs: Worker<best_runs::RunsTask>,
    exports: Worker<exports::ExportTask>,
    wallpaper: WallpaperArgs,
    mailbox: Mailbox,
}

impl Services {
    pub fn new(options: &WindowOptions, mailbox: &Mailbox) -> Self {
        let state = dirs::state_dir().or_else(dirs::data_local_dir);
        let state = state.unwrap_or_else(std::env::temp_dir).join("isomaze");
        Self {
            recovery: recovery::worker(state.join("recovery"), mailbox.clone()),
            best_runs: best_runs::worker(state.join("best"), mailbox.clone()),
            exports: exports::worker(
                options.inputs.clone(),
                options.opened.clone(),
                mailbox.clone(),
            ),
            wallpaper: options.wallpaper.clone(),
            mailbox: mailbox.clone(),
        }
    }

    pub fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Save(export) => self.exports.order(exports::ExportTask::Save(export)),
            Effect::SaveAs(export) => {
                dialogs::save_as(export, self.exports.orders(), &self.mailbox)
            }
            Effect::CopyPicture(export) => {
                self.exports.order(exports::ExportTask::CopyPicture(export))
            }
            Effect::CopyCommand(export) => {
                self.exports.order(exports::ExportTask::CopyCommand(export))
            }
            Effect::SaveTheme(theme) => self.exports.order(exports::ExportTask::SaveTheme(theme)),
            Effect::Open => dialogs::open(self.exports.orders(), &self.mailbox),
            Effect::Store(maze, stage) => {
                self.recovery.order(recovery::RecoveryTask::Store(maze, stage))
            }
            Effect::Answer(answer) => self.recovery.order(recovery::RecoveryTask::Answer(answer)),
            Effect::FindBestRun(course) => self.best_runs.order(best_runs::RunsTask::Find(course)),
            Effect::KeepBestRun(course, run) => {
                self.best_runs.order(best_runs::RunsTask::Keep(course, run));
            }
            Effect::TellDay => self.mailbox.send(Event::Today(Day::today())),
            // The window has done those that need it.
            _ => {}
        }
    }

    pub fn set_wallpaper(&self, export: Export, screens: Vec<Screen>) {
        self.exports.order(exports::ExportTask::Wallpaper(export, self.wallpaper.clone(), screens));
    }

    pub fn open(&self, path: PathBuf) {
        let exports = self.exports.orders();
        self.mailbox.spawn(move |mailbox| dialogs::read_file(&path, &exports, mailbox));
    }
}
