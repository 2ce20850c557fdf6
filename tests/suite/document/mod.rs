//! Documents and their format.
