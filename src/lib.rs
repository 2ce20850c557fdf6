//! Mazes of every topology, drawn as shaded isometric blocks.
//!
//! ```
//! use isomaze::{maze::Seed, raster::Renderer, scene::Pixel, stage::Options};
//!
//! let mut options = Options::default();
//! options.seed = Some(Seed(7));
//! options.size = Some("640x360".parse()?);
//! let stage = options.generate()?;
//!
//! let scene = stage.scene();
//! let pixels = Renderer::default().pixels(&scene.frame(stage.size().area()));
//! assert_eq!(pixels.len(), 640 * 360);
//! assert!(scene.pick(Pixel::new(320.5, 180.5)).is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Layers
//!
//! Each uses only those before it, so a program that needs no pictures can stop at the first.
//!
//! | Module | Gives |
//! | --- | --- |
//! | [`maze`] | Cells and passages on any topology, generators that go step by step, distances |
//! | [`board`] | The blocks that are drawn and clicked, with marks, edits and routes |
//! | [`theme`] | Colours, light and proportions, as a theme file gives them |
//! | [`scene`] | Cameras; a board as ordered faces; the block at a pixel |
//! | [`raster`] | Faces as pixels, with no seams |
//! | [`document`] | All that reproduces a picture |
//! | [`stage`] | A document brought to life, and the options that make one |
//! | [`files`] | Readers and writers |
//! | [`app`] | The window's behaviour, without a window |
//!
//! # Spaces
//!
//! - [`board::Ground`] is in block lengths. Block (x, y) of a square board covers x..x+1 by
//!   y..y+1. In an unturned picture x runs down to the right, and y down to the left.
//! - [`scene::Pixel`] is in pixels from the picture's top left, with centres at .5.
//! - Heights are in block sizes. A block size is half the width of a cube in the picture.
//!
//! # Features
//!
//! `program`, the default, builds the `isomaze` program. Without it the library needs no window
//! system: use `default-features = false`.

pub mod app;
pub mod board;
pub mod document;
pub mod files;
mod light;
pub mod maze;
pub mod raster;
pub mod scene;
pub mod stage;
pub mod theme;
mod world;
