//! Saving a stage: as a picture, an animation, a puzzle to print, a model, or data.
//!
//! ```no_run
//! use isomaze::{stage::Options, files::write};
//!
//! let stage = Options::default().generate()?;
//! write::save(&stage, "wall.png", &write::Settings::default(), |_| {})?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod animation;
mod apng;
mod checks;
mod chunks;
mod color_table;
mod data;
mod deflate;
mod error;
mod format;
mod gif;
mod jpeg;
mod length;
mod model;
mod paper;
mod plan;
mod png;
mod progress;
mod series;
mod settings;
mod stoppable;
mod strips;
mod svg;
mod text;
mod video;
#[cfg(not(target_family = "wasm"))]
mod webp;

use std::{borrow::Cow, io::Write, ops::ControlFlow, path::Path};

pub use error::WriteError;
pub use format::Format;
pub use length::Length;
pub use paper::Paper;
use progress::OnProgress;
pub use settings::Settings;

use crate::{document::Source, files::atomic, stage::Stage, theme::Theme};

/// Saves in the format that the path's extension names. If anything fails, a file that was
/// already there is left as it was.
///
/// `progress` is told the share of the work that is done, from 0 to 1.
pub fn save(
    stage: &Stage,
    path: impl AsRef<Path>,
    settings: &Settings,
    mut progress: impl FnMut(f32),
) -> Result<(), WriteError> {
    save_until(stage, path, settings, |share| {
        progress(share);
        ControlFlow::Continue(())
    })
}

/// Like [`save`], and fails as soon as it can once `progress` has said to stop.
pub fn save_until(
    stage: &Stage,
    path: impl AsRef<Path>,
    settings: &Settings,
    progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<(), WriteError> {
    let path = path.as_ref();
    let format = settings.format.map_or_else(|| Format::from_path(path), Ok)?;
    let saved = atomic::replace(path, |out| {
        stoppable::write(out, progress, |out, progress| {
            write_as(stage, (format, path), out, settings, progress)?;
            match format {
                Format::TiledMap => data::tiled::save_tiles(stage, path),
                _ => Ok(()),
            }
        })
    });
    saved.map_err(|error| match error {
        WriteError::Io(cause) => WriteError::File { path: path.into(), cause },
        other => other,
    })
}

/// Saves a theme file. If anything fails, a file that was already there is left as it was.
pub fn save_theme(theme: &Theme, path: impl AsRef<Path>) -> Result<(), WriteError> {
    let saved = atomic::replace(path.as_ref(), |out| out.write_all(theme.to_toml().as_bytes()));
    saved.map_err(|cause| WriteError::File { path: path.as_ref().into(), cause })
}

/// Writes to any stream, which should be buffered, and flushes it. A Tiled map comes without its
/// tile set, and names `maze-tiles.png`.
///
/// `progress` is told the share of the work that is done, from 0 to 1.
pub fn write(
    stage: &Stage,
    format: Format,
    out: &mut dyn Write,
    settings: &Settings,
    mut progress: impl FnMut(f32),
) -> Result<(), WriteError> {
    write_as(stage, (format, Path::new("maze")), out, settings, &mut progress)
}

/// Refuses a maze that is far past the format's limit, or a video that cannot be encoded here, as
/// saving would, but before the maze is carved.
#[cfg_attr(feature = "internals", visibility::make(pub))]
pub(crate) fn check_maze(
    source: &Source,
    format: Format,
    settings: &Settings,
) -> Result<(), WriteError> {
    let most = match format {
        Format::Glb | Format::Stl => model::MOST_BLOCKS,
        _ if format == Format::Pdf || settings.plan => plan::MOST_BLOCKS,
        Format::Mp4 | Format::Webm => return video::check(format),
        _ => return Ok(()),
    };
    // Every shape has a side or a post for each cell, and more.
    let fewest = source.recipe().map_or(0.0, |recipe| {
        2.0 * f64::from(recipe.cells.columns)
            * f64::from(recipe.cells.rows)
            * f64::from(recipe.levels)
    });
    if fewest > most as f64 { Err(WriteError::TooManyBlocks(most)) } else { Ok(()) }
}

/// The width and the depth that a plan in an SVG would have, or those and the height of a model, in
/// millimetres. None for a file that has no real size.
pub fn real_size(stage: &Stage, format: Format, settings: &Settings) -> Option<Vec<f64>> {
    let stage = prepared(stage, format, settings);
    match format {
        Format::Svg if settings.plan => plan::real_size(&stage, settings).map(Vec::from),
        Format::Stl => model::stl::real_size(&stage, settings).map(Vec::from),
        Format::Glb => model::glb::real_size(&stage, settings).map(Vec::from),
        _ => None,
    }
}

/// The stage as a format shows it.
fn prepared<'a>(stage: &'a Stage, format: Format, settings: &Settings) -> Cow<'a, Stage> {
    let mut stage = Cow::Borrowed(stage);
    if stage.route_is_stale() {
        stage.to_mut().refresh_route();
    }
    if settings.plan || format.shows_all_of_the_maze() {
        stage.to_mut().use_puzzle_ends();
    }
    // A route that is only part of the theme's look would stand in a model's corridors.
    if format == Format::Stl || format == Format::Glb && !stage.asks_for_route() {
        stage.to_mut().set_solution(false);
    }
    // Only pixels can show what moves, so all else has it at rest.
    if stage.look().life.is_some() && matches!(format, Format::Svg | Format::Glb) {
        stage.to_mut().set_life(None);
    }
    stage
}

fn write_as(
    stage: &Stage,
    (format, path): (Format, &Path),
    out: &mut dyn Write,
    settings: &Settings,
    progress: OnProgress<'_>,
) -> Result<(), WriteError> {
    format.check_size(stage.size())?;
    let stage = prepared(stage, format, settings);
    match format {
        Format::Pdf => plan::pdf(&stage, settings, out, progress),
        Format::Png if settings.plan => plan::png(&stage, settings, out, progress),
        Format::Svg if settings.plan => plan::svg(&stage, settings, out),
        _ if settings.plan => Err(WriteError::NoPlan),
        #[cfg(not(target_family = "wasm"))]
        Format::Webp if !settings.is_loop(format) => webp::write(&stage, settings, out),
        Format::Jpeg | Format::Gif | Format::Webp | Format::Mp4 | Format::Webm
            if stage.is_transparent() =>
        {
            Err(WriteError::NoAlpha)
        }
        #[cfg(not(target_family = "wasm"))]
        Format::Webp => webp::write_loop(&stage, settings, out, progress),
        #[cfg(target_family = "wasm")]
        Format::Webp => Err(std::io::Error::from(std::io::ErrorKind::Unsupported).into()),
        Format::Mp4 | Format::Webm => video::write(&stage, (format, settings), out, progress),
        Format::Png => png::write(&stage, out, progress),
        Format::Jpeg => jpeg::write(&stage, settings.quality, out, progress),
        Format::Svg => svg::write(&stage, out, progress),
        Format::Gif => gif::write(&stage, settings, out, progress),
        Format::Apng => apng::write(&stage, settings, out, progress),
        Format::BlockText => Ok(out.write_all(text::blocks(&stage)?.as_bytes())?),
        Format::Document => Ok(out.write_all(text::document(&stage)?.as_bytes())?),
        Format::Json => data::json::write(&stage, out, progress),
        Format::JsonLines => data::lines::write(&stage, settings.count, out, progress),
        Format::TiledMap => data::tiled::write(&stage, path, out),
        Format::Glb => model::glb::write(&stage, settings, out, progress),
        Format::Stl => model::stl::write(&stage, settings, out, progress),
        Format::Vox => model::vox::write(&stage, out),
    }?;
    out.flush()?;
    progress(1.0);
    Ok(())
}
