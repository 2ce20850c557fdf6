//! File writers.
