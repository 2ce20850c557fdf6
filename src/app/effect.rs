//! What the app asks of the shell, and how the results of slow work come back.

use std::{
    ops::ControlFlow,
    sync::{
        Arc,
        atomic::{AtomicU8, Ordering},
        mpsc,
    },
};

use crate::{document::Stage, scene::Size};

/// Something for the shell to do.
#[non_exhaustive]
pub enum Effect {
    /// Run this on another thread.
    Work(Job),
    /// Write the picture to the usual place.
    Save(Export),
    /// Ask where to write the picture, and write it.
    SaveAs(Export),
    /// Make the picture the desktop's background.
    SetWallpaper(Export),
    /// Ask for a file, read it, and send [`Event::Opened`](super::Event::Opened).
    Open,
    /// Store this as the window's unsaved work, or with `None` drop what is stored.
    Keep(Option<Box<Stage>>),
    /// The user has answered [`Event::Recovered`](super::Event::Recovered).
    Answer(Answer),
    /// Enter or leave full screen.
    Fullscreen,
    /// Close the window.
    Quit,
}

/// What becomes of the unsaved work that an earlier window left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It is this window's work now.
    Restore,
    /// It is not wanted.
    Discard,
    /// It waits for the next start.
    Later,
}

/// Work too slow for the window's thread.
pub struct Job(Box<dyn FnOnce(&Wake) + Send>);

type Wake<'a> = dyn Fn() + Sync + 'a;

impl Job {
    /// Does the work. Answer each call of `wake` with an [`Event::Tick`](super::Event::Tick).
    pub fn run(self, wake: impl Fn() + Sync) {
        (self.0)(&wake);
    }

    pub(super) fn new<T: Send + 'static>(
        work: impl FnOnce(&Progress) -> T + Send + 'static,
    ) -> (Self, Later<T>) {
        let (promise, later) = promise();
        (Self(Box::new(move |wake| promise.keep(wake, work))), later)
    }
}

/// The moment on screen, to be written somewhere. Drop it to cancel.
pub struct Export {
    pub(super) stage: Box<Stage>,
    pub(super) size: Size,
    pub(super) promise: Promise<Result<Written, String>>,
}

/// What came of an [`Export`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    /// A sentence for the user.
    pub report: String,
    /// Whether the maze and its edits can be opened again from what was written.
    pub keeps_work: bool,
}

impl Export {
    /// Gives `write` the picture and a way to report the share done, and shows the sentence that
    /// it returns. `wake` is as in [`Job::run`].
    pub fn run(
        mut self,
        wake: impl Fn() + Sync,
        write: impl FnOnce(&Stage, &(dyn Fn(f32) + Sync)) -> Result<Written, String>,
    ) {
        self.promise.keep(&wake, |progress| {
            _ = progress.report(0.0);
            self.stage.rescale(self.size);
            self.stage.refresh_route();
            write(&self.stage, &|share| _ = progress.report(share))
        });
    }
}

/// A result that another thread is working on. Dropping it tells that thread to give up.
pub(crate) struct Later<T> {
    result: mpsc::Receiver<T>,
    percent: Arc<AtomicU8>,
}

/// The other end of a [`Later`].
pub(super) struct Promise<T> {
    result: mpsc::Sender<T>,
    percent: Arc<AtomicU8>,
}

/// How slow work tells of its progress.
pub(crate) struct Progress<'a> {
    percent: &'a Arc<AtomicU8>,
    wake: &'a Wake<'a>,
}

const UNREPORTED: u8 = u8::MAX;

pub(super) fn promise<T>() -> (Promise<T>, Later<T>) {
    let (sender, receiver) = mpsc::channel();
    let percent = Arc::new(AtomicU8::new(UNREPORTED));
    (Promise { result: sender, percent: percent.clone() }, Later { result: receiver, percent })
}

impl<T> Promise<T> {
    fn keep(self, wake: &Wake, work: impl FnOnce(&Progress) -> T) {
        // Nobody may be waiting any more, which is no fault.
        _ = self.result.send(work(&Progress { percent: &self.percent, wake }));
        wake();
    }
}

impl Progress<'_> {
    /// Reports the share done, and tells whether the result is still wanted.
    pub fn report(&self, share: f32) -> ControlFlow<()> {
        let percent = (share.clamp(0.0, 1.0) * 100.0) as u8;
        if self.percent.swap(percent, Ordering::Relaxed) != percent {
            (self.wake)();
        }
        match Arc::strong_count(self.percent) {
            1 => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        }
    }
}

impl<T> Later<T> {
    /// The result, once: `Disconnected` means that it was taken, or will never come.
    pub fn take(&self) -> Result<T, mpsc::TryRecvError> {
        self.result.try_recv()
    }

    /// Takes the result out of a slot once it has come, and leaves the slot empty.
    pub fn collect(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.take();
        slot.take_if(|_| !matches!(result, Err(mpsc::TryRecvError::Empty)));
        result.ok()
    }

    /// The last progress reported.
    pub fn percent(&self) -> Option<u8> {
        Some(self.percent.load(Ordering::Relaxed)).filter(|&percent| percent != UNREPORTED)
    }
}
