//! The saved state and its format version.
