//! Stores each of this window's unsaved mazes, and offers back what earlier windows left.

use std::{collections::HashMap, path::PathBuf, sync::mpsc::Receiver};

use crate::{
    app::{Answer, Event, MazeId},
    files::recovery::{Abandoned, Recovery},
    program::{
        driver::{Mailbox, Worker},
        failure::tell,
    },
    stage::Stage,
};

pub enum RecoveryTask {
    Store(MazeId, Option<Box<Stage>>),
    Answer(Answer),
}

impl RecoveryTask {
    fn stores(&self, maze: MazeId) -> bool {
        matches!(self, Self::Store(other, _) if *other == maze)
    }
}

struct Store {
    slots: HashMap<MazeId, Recovery>,
    folder: PathBuf,
    mailbox: Mailbox,
    /// What is still to be offered. The last is on offer now.
    offers: Vec<Abandoned>,
    /// Whether the last attempt to store the work failed.
    is_failing: bool,
    /// The mazes whose edits it has failed to store, and why.
    lost: HashMap<MazeId, String>,
}

pub fn worker(folder: PathBuf, mailbox: Mailbox) -> Worker<RecoveryTask> {
    Worker::new(move |orders| {
        let offers = Recovery::new(&folder).abandoned().into_iter().rev().collect();
        let (slots, lost) = Default::default();
        Store { slots, folder, mailbox, offers, is_failing: false, lost }.run(&orders);
    })
}

impl Store {
    fn run(mut self, orders: &Receiver<RecoveryTask>) {
        self.offer();
        while let Ok(first) = orders.recv() {
            let mut waiting = [first].into_iter().chain(orders.try_iter()).peekable();
            while let Some(order) = waiting.next() {
                match order {
                    RecoveryTask::Store(maze, _)
                        if waiting.peek().is_some_and(|next| next.stores(maze)) =>
                    {
                        let as_before = self.lost.get(&maze).cloned().map_or(Ok(()), Err);
                        self.mailbox.send(Event::Stored(maze, as_before));
                    }
                    RecoveryTask::Store(maze, stage) => self.keep(maze, stage.as_deref()),
                    RecoveryTask::Answer(answer) => self.answer(answer),
                }
            }
        }
        // The window is gone, perhaps by a signal that left it no time to say so.
        if let Some(reason) = self.lost.values().next() {
            tell(format_args!("warning: edits were lost with the window. {reason}"));
        }
    }

    fn keep(&mut self, maze: MazeId, stage: Option<&Stage>) {
        let kept = match stage {
            Some(stage) => {
                let slot = self.slots.entry(maze).or_insert_with(|| Recovery::new(&self.folder));
                slot.keep(&stage.document())
            }
            None => self.slots.remove(&maze).map_or(Ok(()), |mut slot| slot.clear()),
        };
        let folder = self.folder.display();
        let kept =
            kept.map_err(|error| format!("Unsaved work cannot be kept in {folder}: {error}"));
        self.is_failing = kept.is_err();
        match kept.clone() {
            Err(reason) if stage.is_some() => self.lost.insert(maze, reason),
            _ => self.lost.remove(&maze),
        };
        self.mailbox.send(Event::Stored(maze, kept));
    }

    fn offer(&mut self) {
        while let Some(abandoned) = self.offers.last() {
            match abandoned.document() {
                Ok(document) => {
                    let others = self.offers.len() - 1;
                    return self.mailbox.send(Event::Recovered(Box::new(document), others));
                }
                // It is left where it is: a newer version may have written it.
                Err(error) => {
                    let reason = format!("An earlier window's work cannot be read: {error}");
                    self.mailbox.send(Event::Failed(reason));
                    self.offers.pop();
                }
            }
        }
    }

    fn answer(&mut self, answer: Answer) {
        let Some(abandoned) = self.offers.pop() else { return };
        let is_spare = answer == Answer::Discard || (answer == Answer::Restore && !self.is_failing);
        if is_spare && let Err(error) = abandoned.discard() {
            self.mailbox.send(Event::Failed(format!("The old copy cannot be removed: {error}")));
        }
        self.offer();
    }
}
