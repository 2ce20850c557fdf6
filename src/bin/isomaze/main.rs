//! The `isomaze` program.

fn main() {}
