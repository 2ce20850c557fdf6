//! Mazes of every topology, as isometric blocks in real light.
//!
//! ```no_run
//! use isomaze::Options;
//!
//! let stage = Options::default().generate()?;
//! stage.save("maze.png")?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! That is a new maze, lit, at 4K. [`Options`] has a field for each option of the command line, and
//! makes a [`Stage`]: a maze with its theme and camera. The picture carries all that made it, so
//! [`Stage::open`] gives the stage back.
//!
//! # Pixels, and the block at a pixel
//!
//! ```
//! use isomaze::{Options, Seed, Size, Theme, board::Mark};
//!
//! let mut options = Options::default();
//! options.seed = Some(Seed(7));
//! options.size = Some(Size::new(320, 180)?);
//! options.theme = Some(Theme::named("ember")?);
//! let mut stage = options.generate()?;
//! let before = stage.pixels(); // Row by row, each as 0x00RRGGBB.
//!
//! let hit = stage.pick(160.5, 90.5).ok_or("only the backdrop is there")?;
//! stage.apply(stage.board().marking(hit.block, Mark::default()));
//! assert_ne!(stage.pixels(), before);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`stage::Drawing`] keeps the light from one picture to the next, and tells what has changed.
//!
//! # A maze of your own
//!
//! Any polygons that meet edge to edge make a topology, as do the built-in shapes of
//! [`maze::Plan`]. Carve it with a built-in algorithm, [your own](maze::Algorithm), or
//! [by hand](maze::Maze::open).
//!
//! ```
//! use isomaze::{Options, Seed, maze::{Builder, Plan, Tiling, Wilson}};
//!
//! // Parallelograms that lean one way in even rows, and the other way in odd ones.
//! let corner = |x: u32, y: u32| [f64::from(x) + f64::from(y % 2) / 2.0, f64::from(y)];
//! let cell = |x, y| [corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)];
//! let tiling = Tiling::new((0..48).map(|index| cell(index % 8, index / 8)))?;
//!
//! let mut builder = Builder::new(Plan::tiled(tiling).build()?, Wilson, Seed(1))?;
//! let stage = Options::default().stage_of(builder.run().clone())?;
//! assert!(stage.route().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # A mesh, and other formats
//!
//! [`Stage::save`] writes whichever [`Format`] the extension names, and [`Stage::to_bytes`] keeps
//! it in memory.
//!
//! ```
//! use isomaze::{Format, Options};
//!
//! let mut options = Options::default();
//! options.cells = Some("8x6".parse()?);
//! let model = options.generate()?.to_bytes(Format::Glb)?;
//! assert!(model.starts_with(b"glTF"));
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
//! | [`scene`] | Cameras, and the block at a pixel |
//! | [`raster`] | How finely pixels are sampled |
//! | [`document`] | All that reproduces a picture |
//! | [`stage`] | A document brought to life, and the options that make one |
//! | [`files`] | Readers and writers |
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
//! system: use `default-features = false`. The other features are for the page, the tests and the
//! benchmark, and any release may change what they add.

#![cfg_attr(not(feature = "internals"), warn(unnameable_types))]
#![cfg_attr(
    not(feature = "internals"),
    allow(dead_code, unused_imports, reason = "the whole build finds what nothing uses")
)]

#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod app;
#[cfg(all(feature = "app", not(feature = "internals")))]
mod app;
pub mod board;
pub mod document;
pub mod files;
mod light;
pub mod maze;
mod mesh;
#[cfg(feature = "program")]
mod program;
pub mod raster;
pub mod scene;
pub mod stage;
pub mod theme;
mod world;

#[cfg(feature = "program")]
pub use program::run_program;
#[doc(no_inline)]
pub use {
    files::write::Format,
    maze::{Seed, Shape, ValueError},
    scene::Size,
    stage::{Options, Stage},
    theme::Theme,
};
