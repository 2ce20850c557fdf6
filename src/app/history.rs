//! Undo and redo, and which work is unsaved.

use std::collections::VecDeque;

use super::view::Hold;
use crate::{board::Edit, document::Stage};

/// A change that takes the stage from one state to the one beside it.
pub(super) enum Change {
    /// Applied last to first.
    Edits(Vec<Edit>),
    Maze(Box<Stage>, Hold),
}

/// Where a step came from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    /// Edits, or restored ones: what cannot be had again once it is lost.
    Work,
    /// A maze that the user asked for.
    Choice,
    /// A maze that came of itself.
    Automatic,
}

/// Names the state that a step leads to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Revision(u64);

pub(super) struct Step {
    revision: Revision,
    origin: Origin,
    pub change: Change,
}

#[derive(Default)]
pub(super) struct History {
    done: VecDeque<Step>,
    undone: Vec<Step>,
    recorded: u64,
    saved: Option<Revision>,
}

/// Earlier mazes are kept whole, up to this many blocks in all: about a gigabyte at the most.
const BLOCK_BUDGET: usize = 1 << 26;
/// What a maze counts for at the least, which bounds the number of small ones.
const LEAST_BLOCKS: usize = 1 << 16;

impl History {
    /// Adds a step, given the change that undoes it.
    pub fn record(&mut self, change: Change, origin: Origin) {
        self.undone.clear();
        let follows_itself = self.done.back().is_some_and(|last| last.origin == origin);
        if origin == Origin::Automatic && follows_itself {
            return;
        }
        self.recorded += 1;
        self.done.push_back(Step { revision: Revision(self.recorded), origin, change });
        let mut blocks = 0;
        let too_old = self.done.iter().rposition(|step| {
            if let Change::Maze(stage, _) = &step.change {
                blocks += stage.board().block_count().max(LEAST_BLOCKS);
            }
            blocks > BLOCK_BUDGET
        });
        self.done.drain(..too_old.map_or(0, |index| index + 1));
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes the step to undo, or with `forward` to redo. Hand it to [`Self::put`] reversed.
    pub fn take(&mut self, forward: bool) -> Option<Step> {
        if forward { self.undone.pop() } else { self.done.pop_back() }
    }

    pub fn put(&mut self, step: Step, forward: bool) {
        if forward { self.done.push_back(step) } else { self.undone.push(step) }
    }

    pub fn revision(&self) -> Option<Revision> {
        self.done.back().map(|step| step.revision)
    }

    pub fn mark_saved(&mut self, revision: Option<Revision>) {
        self.saved = revision;
    }

    /// Whether a state has dropped out of the history with nothing saved since.
    pub fn has_lost(&self, revision: Revision) -> bool {
        self.done.front().is_some_and(|oldest| revision < oldest.revision)
            && self.saved < Some(revision)
    }

    /// Whether the `current` stage itself has unsaved work.
    pub fn is_unsaved(&self, current: &Stage) -> bool {
        self.unsaved(current).is_some_and(|(_, stage)| std::ptr::eq(stage, current))
    }

    /// The latest unsaved work: on the `current` stage, or on one that a new maze has replaced.
    pub fn unsaved<'a>(&'a self, mut current: &'a Stage) -> Option<(Revision, &'a Stage)> {
        for step in self.done.iter().rev().take_while(|step| Some(step.revision) != self.saved) {
            match &step.change {
                _ if step.origin == Origin::Work => return Some((step.revision, current)),
                Change::Maze(earlier, _) => current = earlier,
                Change::Edits(_) => {}
            }
        }
        None
    }
}
