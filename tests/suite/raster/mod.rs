//! The two fillers.
