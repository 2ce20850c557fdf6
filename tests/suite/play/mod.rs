//! Running through a maze.
