//! Readers and writers, one file per format.

pub mod read;
pub mod write;
