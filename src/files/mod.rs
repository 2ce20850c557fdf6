//! Readers and writers, one file per format.

#[cfg_attr(target_family = "wasm", path = "no_disk.rs")]
mod atomic;
#[cfg(feature = "app")]
pub(crate) mod best_runs;
mod chunk_names;
mod fingerprint;
mod quantize;
pub mod read;
#[cfg(feature = "app")]
pub(crate) mod recovery;
mod stage;
mod voxels;
pub mod write;

#[cfg(feature = "app")]
#[cfg_attr(feature = "internals", visibility::make(pub))]
pub(crate) use {
    best_runs::{BestRun, BestRuns},
    recovery::{Abandoned, Recovery},
};
