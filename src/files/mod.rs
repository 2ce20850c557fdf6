//! Readers and writers, one file per format.

mod atomic;
pub mod read;
pub mod write;
