//! How the program ends when it cannot do what was asked.

use std::{
    collections::BTreeSet,
    error::Error,
    fmt::Display,
    io::{self, Write},
    iter,
    process::ExitCode,
    sync::Mutex,
};

use crate::program::progress;

/// Why a command stopped.
pub type Failure = Box<dyn Error>;

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct BadUsage(String);

/// A failure for which the command line is at fault.
pub fn usage(cause: impl Display) -> Failure {
    Box::new(BadUsage(cause.to_string()))
}

/// Tells the user, and gives the exit code. A closed pipe only means that the reader has enough.
pub fn report(failure: &(dyn Error + 'static)) -> ExitCode {
    let causes = iter::successors(Some(failure), |&error| error.source());
    let mut kinds = causes.filter_map(|cause| cause.downcast_ref().map(io::Error::kind));
    if kinds.any(|kind| kind == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    tell(format_args!("error: {failure}"));
    ExitCode::from(if failure.is::<BadUsage>() { 2 } else { 1 })
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn tell(line: impl Display) {
    progress::beside(|| _ = writeln!(io::stderr(), "{line}"));
}

/// Says, once, that an option has no effect. A script that gives it must go on working.
pub fn ignored(option: &'static str, why: impl Display) {
    static TOLD: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    if TOLD.lock().is_ok_and(|mut told| told.insert(option)) {
        tell(format_args!("note: --{option} is ignored, as {why}"));
    }
}
