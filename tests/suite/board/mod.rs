//! Boards of every shape.
