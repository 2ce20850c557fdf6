//! Faces to pixels.
