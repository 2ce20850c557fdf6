//! The `isomaze` program.

mod desktop;
mod progress;
mod window;

fn main() {}
