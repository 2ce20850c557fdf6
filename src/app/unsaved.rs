//! Which mazes have edits that no file holds, and what the shell has stored of them.
//!
//! A maze's copy goes only when that maze is saved or its edits are undone, so nothing that
//! happens to the stage or to the history can lose one.

use std::{collections::HashMap, time::Duration};

use super::{
    effect::Effect,
    work::{MazeId, Revision, Work},
};
use crate::stage::Stage;

/// How often a maze is stored in the course of one gesture.
const INTERVAL: Duration = Duration::from_millis(250);

#[derive(Default)]
pub(super) struct Unsaved {
    saved: HashMap<MazeId, Revision>,
    stored: HashMap<MazeId, Revision>,
    latest: Option<MazeId>,
    /// When the gesture under way is next stored.
    due: Option<Duration>,
}

impl Unsaved {
    pub fn includes(&self, work: &Work) -> bool {
        let saved = self.saved.get(&work.id).copied().unwrap_or_default();
        // What came from a file is lost once that file has been saved over.
        work.revision != saved && (work.is_edited() || work.file.is_some())
    }

    /// Whether the shell's copy is behind, and it is time to make that up.
    pub fn is_due(&mut self, work: &Work, is_mid_gesture: bool, now: Duration) -> bool {
        let wanted = self.includes(work).then_some(&work.revision);
        let is_behind = self.stored.get(&work.id) != wanted;
        let due = self.due.take().unwrap_or(now + INTERVAL);
        self.due = (is_behind && is_mid_gesture && now < due).then_some(due);
        is_behind && self.due.is_none()
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.due
    }

    /// Has the shell store a maze if it is unsaved, and else drop its copy.
    pub fn store(&mut self, work: &Work, stage: Stage, effects: &mut Vec<Effect>) {
        if !self.includes(work) {
            return self.drop_copy(work.id, effects);
        }
        self.stored.insert(work.id, work.revision);
        self.latest = Some(work.id);
        let stage = Some(Box::new(stage));
        effects.extend([Effect::Store(work.id, stage.clone()), Effect::Keep(stage)]);
    }

    /// Notes that a file now holds a maze as it was at `revision`.
    pub fn mark_saved(&mut self, id: MazeId, revision: Revision, effects: &mut Vec<Effect>) {
        self.saved.insert(id, revision);
        if self.stored.get(&id) == Some(&revision) {
            self.drop_copy(id, effects);
        }
    }

    fn drop_copy(&mut self, id: MazeId, effects: &mut Vec<Effect>) {
        effects.extend(self.stored.remove(&id).map(|_| Effect::Store(id, None)));
        effects.extend(self.latest.take_if(|latest| *latest == id).map(|_| Effect::Keep(None)));
    }
}
