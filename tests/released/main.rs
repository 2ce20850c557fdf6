//! The examples of release 1, which must compile against every later release. Never edit them: a
//! failure here means that users' programs have stopped building.

#![expect(dead_code, reason = "the examples are compiled, and not run")]

mod algorithms;
#[path = "benchmark.rs"]
mod benchmark_example;
mod custom_algorithm;
mod gallery;
mod wallpaper;

/// The parts of the benchmark look for this at the root of their crate.
type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() {}
