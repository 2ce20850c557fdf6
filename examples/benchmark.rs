//! Measures the figures in `docs/performance.md`.
//!
//! `cargo run --release --features peers --example benchmark -- [--json] [PART…]`
//!
//! The parts are `fill`, `frames`, `light`, `saving`, `outputs`, `memory`, `mazes` and `tilings`;
//! without one, all those run. `window` needs Xvfb and `page` needs Chromium, so they run only if
//! named. The feature `peers` adds vello_cpu.

mod benchmark {
    pub mod fill;
    pub mod frames;
    pub mod light;
    pub mod mazes;
    pub mod memory;
    pub mod outputs;
    pub mod report;
    pub mod saving;
    pub mod stages;
    pub mod starts;
    pub mod tilings;
    pub mod timing;
    #[cfg(feature = "peers")]
    pub mod vello;
}

use benchmark::{
    fill, frames, light, mazes, memory, outputs, report::Report, saving, starts, tilings,
};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;
type Part = (&'static str, fn(&mut Report) -> Result);

const PARTS: [Part; 8] = [
    ("fill", fill::measure),
    ("frames", frames::measure),
    ("light", light::measure),
    ("saving", saving::measure),
    ("outputs", outputs::measure),
    ("memory", memory::measure),
    ("mazes", mazes::measure),
    ("tilings", tilings::measure),
];
const PARTS_IF_NAMED: [Part; 2] = [("window", starts::window), ("page", starts::page)];

fn main() -> Result {
    let mut words: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, job] = &words[..]
        && flag == memory::CHILD
    {
        return memory::run_as_child(job);
    }
    let is_json = words.extract_if(.., |word| word == "--json").count() > 0;
    let parts = [&PARTS[..], &PARTS_IF_NAMED].concat();
    let names = Vec::from_iter(parts.iter().map(|(name, _)| *name));
    if let Some(word) = words.iter().find(|word| !names.contains(&word.as_str())) {
        return Err(format!("`{word}` is not --json or one of {}", names.join(", ")).into());
    }
    if cfg!(debug_assertions) {
        eprintln!("This is not a release build, so its times mean little.");
    }

    let mut report = Report::new(is_json);
    if words.is_empty() {
        words.extend(PARTS.map(|(name, _)| name.to_owned()));
    }
    for (name, measure) in parts {
        if words.iter().any(|word| word == name) {
            measure(&mut report)?;
        }
    }
    report.finish()
}
