//! Why a file was not written.

use std::{
    io::{self, ErrorKind},
    path::PathBuf,
    time::Duration,
};

use super::Format;
use crate::{
    document::DocumentError,
    scene::Size,
    stage::{MotionError, OptionsError},
};

/// Why a file was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The path's extension names no format.
    #[error("cannot tell what to write to {}: end the name with {}", .0.display(), Format::endings())]
    Extension(PathBuf),
    /// Block text or a Tiled map cannot hold this board.
    #[error(
        "block text, Tiled maps and .vox hold only a square maze of one level, with no weave and no \
         wrap: save this one as .toml, .json or .png"
    )]
    NotFlatSquare,
    /// The maze was read as blocks, so there is no carving to animate.
    #[error("this maze was read as blocks, so it has no carving to animate: save it as .png")]
    NoCarving,
    /// The maze cannot move in that way.
    #[error("{0}: choose another motion")]
    Motion(String),
    /// A video needs `ffmpeg`, which is not on the path.
    #[error(
        "video needs the program ffmpeg: install it, as with `apt install ffmpeg`, `brew install \
         ffmpeg` or `winget install ffmpeg`, or save as .gif or .apng"
    )]
    NoFfmpeg,
    /// `ffmpeg` was built without this encoder.
    #[error("this ffmpeg has no {0}: install a full build of it, or choose another format")]
    NoEncoder(&'static str),
    /// `ffmpeg` failed, and said this.
    #[error("ffmpeg failed, and nothing was saved: {0}")]
    Ffmpeg(String),
    /// A turning animation was asked of a board that lies flat.
    #[error("only a solid spins: choose a cube, a sphere, levels or a wrap, in the solid layout")]
    NoSolid,
    /// The duration of an animation is out of range.
    #[error("an animation lasts 0.1 to 600 seconds, not {}", .0.as_secs_f64())]
    Duration(Duration),
    /// The picture is too large for a loop or a WebP, or too thin for a video.
    #[error(
        "an animation or a WebP has at most 2^24 (16777216) pixels, and a video or a WebP sides of 2 \
         to 16383, not {0}: choose another size"
    )]
    AnimationSize(Size),
    /// The picture has too many faces for an SVG.
    #[error(
        "an SVG has at most 250000 faces, and this picture has more: show fewer cells, or save it \
         as .png"
    )]
    TooManyFaces,
    /// The document could not be opened again.
    #[error("the document is past the limit of 64 MiB: undo some edits, or save as .jpg or .txt")]
    DocumentSize,
    /// The document would be refused when the file is opened.
    #[error("the file would not open again, as {0}: save it as .jpg or .svg")]
    Unreadable(DocumentError),
    /// The format has no way to tell this board from another.
    #[error(
        "in this format the board would open again as another, with its margin cropped or its \
         doubled blocks joined: save it as .toml or .png"
    )]
    Ambiguous,
    /// The picture is transparent, and the format has no alpha.
    #[error("this format cannot be transparent: save as .png, .apng or .svg, or keep the backdrop")]
    NoAlpha,
    /// A plan was asked for in a format that holds none.
    #[error("a plan is saved as .pdf, .png or .svg")]
    NoPlan,
    /// The board repeats without end, so it has no plan.
    #[error("a tile has no edge, and so no plan: fit the maze instead")]
    Endless,
    /// The board has more blocks than this, which is the format's limit.
    #[error("this format holds at most {0} blocks: make a smaller maze, or save as .json")]
    TooManyBlocks(usize),
    /// There cannot be a booklet of so many puzzles.
    #[error(
        "a booklet has 1 to 1000 puzzles of a generated maze, and at most 2^23 (8388608) blocks in \
         all: ask for fewer pages"
    )]
    Pages,
    /// A further puzzle of a booklet could not be made.
    #[error("the next seed gives no puzzle: {0}")]
    Puzzle(Box<OptionsError>),
    /// Several mazes were asked of one that was read as blocks.
    #[error("this maze was read as blocks, so no further seed follows it: ask for one maze")]
    NoSeed,
    /// The title is too long.
    #[error("a title has at most 200 characters")]
    LongTitle,
    /// The font lacks this character of the title.
    #[error(
        "the built-in font has no `{0}`: it has Latin, Greek, Cyrillic, Armenian, Georgian, Hebrew and Arabic"
    )]
    Letter(char),
    /// The page has room for a maze of only so many millimetres.
    #[error("the page has room for a width of {0}mm: choose that, or larger paper")]
    TooWide(u32),
    /// A marble was given for a maze that it cannot roll through.
    #[error("a marble needs a flat maze of one level, with no weave and no wrap")]
    Marble,
    /// Light was asked of a model that cannot have it.
    #[error(
        "only a lit theme has light to bake, on at most 640000 faces: choose one, or fewer cells"
    )]
    NoLight,
    /// The theme shows nothing of this board.
    #[error("there is nothing to make a model of: add a wall, or choose a theme with a floor")]
    Empty,
    /// The stream took no more.
    #[error("cannot write: {0}")]
    Io(io::Error),
    /// The file could not be made, filled or put in place.
    #[error("cannot save {}: {cause}{}", path.display(), way_out(cause))]
    File {
        /// Where it was to go.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
}

fn way_out(cause: &io::Error) -> &'static str {
    match cause.kind() {
        ErrorKind::NotFound => "; make its folder first",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "; free some space, or save elsewhere",
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => "; save elsewhere",
        _ => "",
    }
}

impl From<io::Error> for WriteError {
    fn from(cause: io::Error) -> Self {
        Self::Io(cause)
    }
}

impl From<MotionError> for WriteError {
    fn from(cause: MotionError) -> Self {
        if cause == MotionError::NoCarving {
            Self::NoCarving
        } else {
            Self::Motion(cause.to_string())
        }
    }
}
