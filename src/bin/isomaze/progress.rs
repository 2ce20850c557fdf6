//! Progress bars on standard error, for long work and on a terminal only.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Work that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(400);
const TICKS: u64 = 1000;

/// A function that is told the share of the work done, 0 to 1. Dropping it removes the bar.
pub fn bar(label: &'static str) -> impl Fn(f32) + Sync {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%, {eta} left")
        .expect("the template is well formed");
    let bar = ProgressBar::new(TICKS)
        .with_style(style)
        .with_message(label)
        .with_finish(ProgressFinish::AndClear);
    move |done| {
        if bar.elapsed() > PATIENCE {
            bar.set_position((done * TICKS as f32) as u64);
        }
    }
}
