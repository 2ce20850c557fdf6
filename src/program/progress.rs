//! Progress on standard error, for long work and on a terminal only.

use std::{
    sync::{
        LazyLock,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use indicatif::{MultiProgress, ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Work that ends sooner than this shows nothing.
const PATIENCE: Duration = Duration::from_millis(400);
const REFRESH: Duration = Duration::from_millis(100);
const TICKS: u64 = 1000;

static SHOWN: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// Does work that tells what share of it is done, from 0 to 1, under a bar.
pub fn with_bar<T>(label: &'static str, work: impl FnOnce(&(dyn Fn(f32) + Sync)) -> T) -> T {
    showing(label, "{spinner} {msg} {wide_bar} {percent:>3}%, {elapsed}", |bar| {
        work(&|done| bar.set_position((done * TICKS as f32) as u64))
    })
}

/// Does work that cannot tell how far it has got, under a clock.
pub fn with_clock<T>(label: &'static str, work: impl FnOnce() -> T) -> T {
    showing(label, "{spinner} {msg}, {elapsed}", |_| work())
}

/// Lets `print` write a line above what is shown.
pub fn beside(print: impl FnOnce()) {
    SHOWN.suspend(print);
}

/// Another thread draws, so that work which reports nothing for a while is seen to go on.
fn showing<T>(label: &'static str, template: &str, work: impl FnOnce(&ProgressBar) -> T) -> T {
    let style = ProgressStyle::with_template(template).expect("the templates are well formed");
    let bar = ProgressBar::with_draw_target(Some(TICKS), ProgressDrawTarget::hidden());
    let bar = &bar.with_style(style.tick_chars(r"-\|/ ")).with_message(label);
    thread::scope(|scope| {
        let (_working, end) = mpsc::channel::<()>();
        scope.spawn(move || {
            let goes_on = |time| end.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
            if goes_on(PATIENCE) {
                SHOWN.add(bar.clone()).tick();
                while goes_on(REFRESH) {
                    bar.tick();
                }
                bar.finish_and_clear();
                SHOWN.remove(bar);
            }
        });
        work(bar)
    })
}
