//! Where pictures go and at what size, and those that are being written.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::mpsc::TryRecvError,
};

use super::{
    command::Command,
    context::Context,
    effect::Effect,
    export::{Destination, Export, Written},
    hud::Notice,
    later::{Later, promise},
    startup::Startup,
    work::{MazeId, Work},
};
use crate::{
    files::write::{self, Format},
    scene::Size,
    stage::Stage,
};

pub(super) struct Exports {
    size: Option<Size>,
    usual_size: Option<Size>,
    pub monitor: Option<Size>,
    settings: write::Settings,
    output: Option<PathBuf>,
    /// Whether the output is the file that the window began with, and so has a maze of its own.
    is_output_taken: bool,
    /// Where a maze is saved in place of the output.
    places: HashMap<MazeId, PathBuf>,
    /// The file that last took each maze with its edits.
    files: HashMap<MazeId, PathBuf>,
    pending: Vec<Pending>,
    /// Whether the window closes once they have all ended well.
    is_closing: bool,
}

struct Pending {
    outcome: Later<(Destination, Result<Written, String>)>,
    purpose: Purpose,
    work: Work,
    /// Whether the maze is saved to the same file from then on.
    settles: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Save,
    SaveAs,
    Wallpaper,
}

impl Pending {
    fn awaits_dialog(&self) -> bool {
        self.purpose == Purpose::SaveAs && self.outcome.percent().is_none()
    }
}

impl Exports {
    pub fn new(startup: &Startup) -> Self {
        Self {
            size: startup.picture_size,
            usual_size: startup.usual_size,
            monitor: None,
            settings: startup.format.clone(),
            output: startup.output.clone(),
            is_output_taken: startup.output == startup.file,
            places: HashMap::new(),
            files: HashMap::new(),
            pending: Vec::new(),
            is_closing: false,
        }
    }

    /// The size at which a maze is saved.
    pub fn size_of(&self, work: &Work) -> Size {
        self.size.or(work.size).or(self.usual_size).or(self.monitor).unwrap_or(Size::UHD)
    }

    /// The file that a maze was last saved to, or else read from.
    pub fn file_of<'a>(&'a self, work: &'a Work) -> Option<&'a Path> {
        self.files.get(&work.id).or(work.file.as_ref()).map(PathBuf::as_path)
    }

    /// Where Ctrl+S saves a maze.
    pub fn destination_of(&self, work: &Work) -> Destination {
        match (self.places.get(&work.id), &self.output) {
            (Some(place), _) => Destination::File(place.clone()),
            (_, Some(output)) if self.is_output_taken && work.file != self.output => {
                Destination::Beside(output.clone())
            }
            (_, Some(output)) => Destination::File(output.clone()),
            (None, None) => Destination::Pictures(Format::Png),
        }
    }

    /// Hands a picture of the maze on the stage to the shell.
    pub fn begin(&mut self, purpose: Purpose, stage: Stage, cx: &mut Context) {
        let size = match purpose {
            // The shell knows the screens, and extends the view for them.
            Purpose::Wallpaper => stage.size(),
            _ => self.size_of(&cx.work),
        };
        let (work, destination) = (cx.work.clone(), self.destination_of(&cx.work));
        let (promise, outcome) = promise();
        let settles = purpose == Purpose::Save && matches!(destination, Destination::Beside(_));
        self.pending.push(Pending { outcome, purpose, work: work.clone(), settles });
        let (stage, settings) = (Box::new(stage), self.settings.clone());
        let export = Export { stage, size, work, destination, settings, promise };
        cx.effects.push(match purpose {
            Purpose::Save => Effect::Save(export),
            Purpose::SaveAs => Effect::SaveAs(export),
            Purpose::Wallpaper => Effect::SetWallpaper(export),
        });
    }

    pub fn collect(&mut self, cx: &mut Context) {
        for pending in std::mem::take(&mut self.pending) {
            match pending.outcome.take() {
                Err(TryRecvError::Empty) => self.pending.push(pending),
                // The dialog was closed, or the writer has died.
                Err(TryRecvError::Disconnected) => {}
                Ok((_, Err(_))) if pending.outcome.is_cancelled() => cx.say("Nothing was saved"),
                Ok((_, Err(reason))) => {
                    self.is_closing = false;
                    cx.warn(reason);
                }
                Ok((destination, Ok(written))) => self.conclude(&pending, destination, written, cx),
            }
        }
    }

    fn conclude(&mut self, done: &Pending, to: Destination, written: Written, cx: &mut Context) {
        let Work { id, revision, .. } = done.work;
        if let Destination::File(path) = to {
            self.places.extend(done.settles.then(|| (id, path.clone())));
            self.files.extend(written.keeps_work.then_some((id, path)));
        }
        if written.keeps_work {
            cx.unsaved.mark_saved(id, revision, &mut cx.effects);
        }
        cx.say(written.report);
    }

    /// Stops the files that are being written, and leaves the old ones as they were.
    pub fn cancel(&mut self) {
        let is_file = |it: &&Pending| it.purpose != Purpose::Wallpaper && !it.awaits_dialog();
        self.pending.iter().filter(is_file).for_each(|pending| pending.outcome.cancel());
        self.is_closing = false;
    }

    /// Closes the window once it is known that no save has failed. Asked twice, it does not wait.
    pub fn close(&mut self) {
        if std::mem::replace(&mut self.is_closing, true) {
            self.pending.clear();
        }
    }

    /// Tells, once, that the window can close.
    pub fn lets_close(&mut self) -> bool {
        self.pending.iter().all(Pending::awaits_dialog) && std::mem::take(&mut self.is_closing)
    }

    pub fn notice(&self) -> Option<Notice> {
        self.pending.iter().find_map(|pending| {
            let percent = pending.outcome.percent()?;
            let (text, answers) = match pending.purpose {
                Purpose::Wallpaper => ("Setting the background…".to_owned(), Vec::new()),
                _ => (format!("Saving… {percent}%"), vec![Command::CancelSaves]),
            };
            Some(Notice { text, is_warning: false, answers })
        })
    }
}
