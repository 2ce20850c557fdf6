//! Saving pictures, and keeping unsaved work where the next start finds it.

use std::sync::mpsc::TryRecvError;

use super::App;
use super::command::Command;
use super::effect::{Answer, Effect, Export, Later, Written, promise};
use super::history::Revision;
use super::hud::Notice;
use super::view::Hold;
use crate::document::Document;
use crate::scene::Size;

pub(super) struct Keeper {
    picture_size: Option<Size>,
    pub monitor: Option<Size>,
    exports: Vec<Pending>,
    /// The unsaved work that the shell was last given.
    kept: Option<Revision>,
    /// An earlier window's work, and how many more wait behind it.
    pub offer: Option<(Box<Document>, usize)>,
}

struct Pending {
    outcome: Later<Result<Written, String>>,
    doing: &'static str,
    revision: Option<Revision>,
}

impl Keeper {
    pub fn new(picture_size: Option<Size>) -> Self {
        Self { picture_size, monitor: None, exports: Vec::new(), kept: None, offer: None }
    }

    pub fn notices(&self) -> impl Iterator<Item = Notice> {
        let progress = self.exports.iter().find_map(|export| {
            let text = format!("{}… {}%", export.doing, export.outcome.percent()?);
            Some(Notice { text, is_warning: false, answers: Vec::new() })
        });
        let offer = self.offer.as_ref().map(|(_, others)| Notice {
            text: match others {
                0 => "An earlier window left unsaved work.".to_owned(),
                _ => format!("{} earlier windows left unsaved work. The latest:", others + 1),
            },
            is_warning: false,
            answers: [Answer::Restore, Answer::Discard, Answer::Later].map(Command::Answer).into(),
        });
        offer.into_iter().chain(progress)
    }
}

impl App {
    /// Hands the moment on screen to the shell.
    pub(super) fn export(&mut self, effect: fn(Export) -> Effect, doing: &'static str) {
        let mut stage = Box::new(self.cx.stage.clone());
        self.mode().record(&mut stage);
        // The window shows only the middle of an opened picture that has another shape.
        if let Hold::Picture(camera, size) = self.cx.hold {
            stage.resize(size);
            stage.set_camera(camera);
        }
        let size = self.keeper.picture_size.or(self.keeper.monitor).unwrap_or(Size::UHD);
        let (promise, outcome) = promise();
        self.keeper.exports.push(Pending { outcome, doing, revision: self.cx.history.revision() });
        self.cx.effects.push(effect(Export { stage, size, promise }));
    }

    pub(super) fn collect_exports(&mut self) {
        let cx = &mut self.cx;
        self.keeper.exports.retain(|export| {
            match export.outcome.take() {
                Err(TryRecvError::Empty) => return true,
                Err(TryRecvError::Disconnected) => {}
                Ok(Err(reason)) => cx.warn(reason),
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

    /// Tells the shell when the unsaved work has changed.
    pub(super) fn keep_unsaved(&mut self) {
        let unsaved = self.cx.history.unsaved(&self.cx.stage);
        let revision = unsaved.map(|(revision, _)| revision);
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
