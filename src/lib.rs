//! Mazes of every topology, drawn as shaded isometric blocks.

pub mod app;
pub mod board;
pub mod document;
pub mod files;
pub mod maze;
pub mod raster;
pub mod scene;
