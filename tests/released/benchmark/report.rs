//! The figures, as lines while they come or as one JSON object at the end.

use std::{
    io::{self, Write},
    process,
};

use serde_json::{Map, Value};

use crate::Result;

pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

pub struct Report {
    is_json: bool,
    figures: Map<String, Value>,
}

impl Report {
    pub fn new(is_json: bool) -> Self {
        let mut report = Self { is_json, figures: Map::new() };
        report.add("threads", rayon::current_num_threads() as f64);
        report
    }

    /// The key ends with the unit, unless the figure is a count or a ratio.
    pub fn add(&mut self, key: impl Into<String>, value: f64) {
        self.record(key.into(), value, String::new());
    }

    pub fn judge(&mut self, key: impl Into<String>, value: f64, target: Target) {
        let (wish, limit, is_met) = match target {
            Target::AtLeast(limit) => ("at least", limit, value >= limit),
            Target::AtMost(limit) => ("at most", limit, value <= limit),
        };
        let verdict = if is_met { "met" } else { "missed" };
        self.record(key.into(), value, format!("  {wish} {limit}: {verdict}"));
    }

    fn record(&mut self, key: String, value: f64, note: String) {
        let value = (value * 1000.0).round() / 1000.0;
        if !self.is_json {
            // A closed pipe wants no more lines.
            if writeln!(io::stdout(), "{key:<52}{value:>10}{note}").is_err() {
                process::exit(0);
            }
        }
        self.figures.insert(key, value.into());
    }

    pub fn finish(self) -> Result {
        if self.is_json {
            writeln!(io::stdout(), "{}", serde_json::to_string_pretty(&self.figures)?)?;
        }
        Ok(())
    }
}
