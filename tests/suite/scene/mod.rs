//! Cameras, picking and themes.
