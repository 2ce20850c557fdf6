//! Keeps the best time of each maze from one window to the next.

use std::path::PathBuf;

use crate::{
    app::Event,
    files::best_runs::{BestRun, BestRuns, Course},
    program::driver::{Mailbox, Worker},
};

pub enum RunsTask {
    Find(Course),
    Keep(Course, BestRun),
}

pub fn worker(folder: PathBuf, mailbox: Mailbox) -> Worker<RunsTask> {
    Worker::new(move |orders| {
        let runs = BestRuns::new(&folder);
        let failure = |error| {
            Event::Failed(format!("The best time cannot be kept in {}: {error}", folder.display()))
        };
        let news = orders.into_iter().filter_map(|order| match order {
            RunsTask::Find(course) => runs.find(course).map(|run| Event::BestRun(course, run)),
            RunsTask::Keep(course, run) => runs.keep(course, &run).err().map(failure),
        });
        news.for_each(|event| mailbox.send(event));
    })
}
