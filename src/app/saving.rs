//! Saving pictures, and keeping unsaved work where the next start finds it.

use std::sync::mpsc::TryRecvError;

use super::{
    App,
    command::Command,
    effect::{Answer, Effect, Export, Later, Written, promise},
    history::Revision,
    hud::Notice,
    view::Hold,
};
use crate::{document::Document, scene::Size};

pub(super) struct Keeper {
    picture_size: Option<Size>,
    pub monitor: Option<Size>,
    exports: Vec<Pending>,
    /// Whether the window closes once the exports have ended well.
    is_closing: bool,
    /// The unsaved work that the shell was last given.
    kept: Option<Revision>,
    /// An earlier window's work, and how many more wait behind it.
    pub offer: Option<(Box<Document>, usize)>,
}

struct Pending {
    outcome: Later<Result<Written, String>>,
    purpose: Purpose,
    revision: Option<Revision>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Save,
    SaveAs,
    Wallpaper,
}

impl Keeper {
    pub fn new(picture_size: Option<Size>) -> Self {
        Self {
            picture_size,
            monitor: None,
            exports: Vec::new(),
            is_closing: false,
            kept: None,
            offer: None,
        }
    }

    pub fn notices(&self) -> impl Iterator<Item = Notice> {
        let progress = self.exports.iter().find_map(|export| {
            let percent = export.outcome.percent()?;
            let text = match export.purpose {
                Purpose::Wallpaper => "Setting the background…".to_owned(),
                _ => format!("Saving… {percent}%"),
            };
            Some(Notice { text, is_warning: false, answers: Vec::new() })
        });
        let offer = self.offer.as_ref().map(|(document, others)| Notice {
            text: match (others, named(document)) {
                (0, maze) => format!("A window left unsaved work on {maze}."),
                (_, maze) => {
                    format!("{} windows left unsaved work, the latest on {maze}.", others + 1)
                }
            },
            is_warning: false,
            answers: [Answer::Restore, Answer::Discard, Answer::Later].map(Command::Answer).into(),
        });
        offer.into_iter().chain(progress)
    }
}

fn named(document: &Document) -> String {
    match document.source.recipe() {
        Some(recipe) => format!("the {} maze of seed {}", recipe.shape, recipe.seed),
        None => "a maze from a file".to_owned(),
    }
}

impl App {
    /// Hands the moment on screen to the shell.
    pub(super) fn export(&mut self, purpose: Purpose) {
        let mut stage = Box::new(self.cx.stage.clone());
        self.mode().record(&mut stage);
        // The window shows only the middle of an opened picture that has another shape.
        if let Hold::Picture(camera, size) = self.cx.hold {
            stage.resize(size);
            stage.set_camera(camera);
        }
        let size = match purpose {
            // The shell knows the screens, and extends the view for them.
            Purpose::Wallpaper => stage.size(),
            _ => self.keeper.picture_size.or(self.keeper.monitor).unwrap_or(Size::UHD),
        };
        let (promise, outcome) = promise();
        self.keeper.exports.push(Pending {
            outcome,
            purpose,
            revision: self.cx.history.revision(),
        });
        let export = Export { stage, size, promise };
        self.cx.effects.push(match purpose {
            Purpose::Save => Effect::Save(export),
            Purpose::SaveAs => Effect::SaveAs(export),
            Purpose::Wallpaper => Effect::SetWallpaper(export),
        });
    }

    pub(super) fn collect_exports(&mut self) {
        let cx = &mut self.cx;
        self.keeper.exports.retain(|export| {
            match export.outcome.take() {
                Err(TryRecvError::Empty) => return true,
                Err(TryRecvError::Disconnected) => {}
                Ok(Err(reason)) => {
                    self.keeper.is_closing = false;
                    cx.warn(reason);
                }
                Ok(Ok(Written { report, keeps_work })) => {
                    if keeps_work {
                        cx.history.mark_saved(export.revision);
                    }
                    cx.say(report);
                }
            }
            false
        });
    }

    /// Closes the window once it is known that no save has failed. Asked twice, it does not wait.
    pub(super) fn close(&mut self) {
        self.let_go_of_all();
        if std::mem::replace(&mut self.keeper.is_closing, true) {
            self.keeper.exports.clear();
        }
    }

    pub(super) fn close_when_saved(&mut self) {
        let awaits_dialog = |export: &Pending| {
            export.purpose == Purpose::SaveAs && export.outcome.percent().is_none()
        };
        if self.keeper.is_closing && self.keeper.exports.iter().all(awaits_dialog) {
            self.keeper.is_closing = false;
            self.cx.effects.push(Effect::Quit);
        }
    }

    /// Tells the shell when the unsaved work has changed.
    pub(super) fn keep_unsaved(&mut self) {
        let unsaved = self.cx.history.unsaved(&self.cx.stage);
        let revision = unsaved.map(|(revision, _)| revision);
        if unsaved.is_none() && self.keeper.kept.is_some_and(|kept| self.cx.history.has_lost(kept))
        {
            return;
        }
        if std::mem::replace(&mut self.keeper.kept, revision) != revision {
            self.cx.effects.push(Effect::Keep(unsaved.map(|(_, stage)| Box::new(stage.clone()))));
        }
    }

    pub(super) fn answer(&mut self, answer: Answer) {
        match self.keeper.offer.take() {
            Some((document, others)) if answer == Answer::Restore => {
                self.restore(*document, others)
            }
            Some(_) => self.cx.effects.push(Effect::Answer(answer)),
            None => {}
        }
    }
}
