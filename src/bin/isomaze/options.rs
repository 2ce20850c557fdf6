//! The options that the commands share, and that the config file can set.

use std::{
    any::TypeId,
    path::{Path, PathBuf},
    time::Duration,
};

use clap::{Arg, Args, ValueHint, value_parser};
use isomaze::{
    app::ModeName,
    board::{Cells, Mark},
    document::{Options, Solver},
    files::{read, write},
    maze::{AnyAlgorithm, Seed, Shape, Share},
    raster::Supersample,
    scene::{Camera, Framing, Pixel, Rotation, Scheme, Side, Size, Theme},
};

use crate::{
    failure::{Failure, usage},
    values::{self, Colors, Joining, within},
};

/// Lets an `Option<bool>` stand alone as `--weave`, or beat a file as `--weave=false`.
fn switch(option: Arg) -> Arg {
    let is_bool = option.get_value_parser().type_id() == TypeId::of::<bool>();
    if !is_bool || !option.get_action().takes_values() {
        return option;
    }
    let option = option.num_args(0..=1).require_equals(true).default_missing_value("true");
    option.value_name("BOOL").hide_possible_values(true)
}

/// What a maze and its picture are to be.
#[derive(Args, Debug, Default)]
pub struct Wishes {
    #[command(flatten)]
    pub maze: MazeArgs,
    #[command(flatten)]
    pub picture: PictureArgs,
}

#[derive(Args, Debug, Default)]
#[command(next_help_heading = "Maze", mut_args = switch)]
pub struct MazeArgs {
    /// Columns and rows of cells; N for N×N, or for N rings of a polar maze or a sphere
    #[arg(long, value_name = "CxR")]
    cells: Option<Cells>,
    /// Names the maze [default: drawn, and reported]
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
    /// How it is carved, with any settings, as in growing-tree:pick=oldest (see `list algorithms`)
    #[arg(long, value_name = "NAME")]
    algorithm: Option<AnyAlgorithm>,
    /// square, hex, triangle, polar, cube or sphere
    #[arg(long, value_name = "NAME")]
    shape: Option<Shape>,
    /// Levels, joined by stairs
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..))]
    levels: Option<u8>,
    /// Let corridors bridge one another
    #[arg(long)]
    weave: Option<bool>,
    /// Join the edges: cylinder, torus, mobius, klein or none
    #[arg(long, value_name = "KIND", value_parser = values::joining)]
    wrap: Option<Joining>,
    /// Share of dead ends to remove, 0 to 1
    #[arg(long, value_name = "F")]
    braid: Option<Share>,
    /// The outline, from a text or a PNG
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    mask: Option<PathBuf>,
    /// Swap the inside and the outside of the mask
    #[arg(long)]
    invert_mask: Option<bool>,
    /// Lettering to set into the maze
    #[arg(long, value_name = "WORDS", allow_hyphen_values = true)]
    text: Option<String>,
    /// Where the route begins. A BLOCK is an index, or X,Y on a flat square board
    #[arg(long, value_name = "BLOCK", allow_hyphen_values = true)]
    start: Option<String>,
    /// Where the route ends
    #[arg(long, value_name = "BLOCK", allow_hyphen_values = true)]
    goal: Option<String>,
    /// Mark a block, as a left click does; BLOCK:2 to BLOCK:5 for the other colours. Repeatable
    #[arg(long, value_name = "BLOCK", value_parser = values::mark, allow_hyphen_values = true)]
    mark: Vec<(String, Mark)>,
    /// Turn a wall into floor or back, as a right click does. Repeatable
    #[arg(long, value_name = "BLOCK", allow_hyphen_values = true)]
    toggle: Vec<String>,
    /// Stop the carving after N steps
    #[arg(long, value_name = "N")]
    step: Option<u64>,
    /// Show a search, which --step then stops: breadth-first, depth-first, a-star or dead-end-filling
    #[arg(long, value_name = "NAME")]
    solver: Option<Solver>,
}

#[derive(Args, Debug, Default)]
#[command(next_help_heading = "Picture", mut_args = switch)]
pub struct PictureArgs {
    /// In pixels, or 720p, 1080p, 1440p, 4k, 5k, 8k or phone [default: 4k, or the screen's]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// fit: the whole maze; fill: maze to every edge; tile: a picture that repeats
    #[arg(long, value_name = "HOW")]
    frame: Option<Framing>,
    /// Where the nearest bottom corner of the farthest block lands; beats --frame
    #[arg(long, value_name = "X,Y", value_parser = values::pixel, allow_hyphen_values = true)]
    origin: Option<Pixel>,
    /// Half the width of a cube, 0.01 to 4096; beats --frame
    #[arg(long, value_name = "PX", value_parser = within(Camera::BLOCK_SIZES))]
    block_size: Option<f64>,
    /// 0.1 to 1, where 0.577 is true isometric [default: the theme's]
    #[arg(long, value_name = "P", value_parser = within(Camera::PERSPECTIVES))]
    perspective: Option<f64>,
    /// 0 to 4 block sizes [default: the theme's]
    #[arg(long, value_name = "H", value_parser = within(Camera::WALL_HEIGHTS))]
    wall_height: Option<f64>,
    /// 0, 90, 180 or 270, clockwise
    #[arg(long, value_name = "DEGREES")]
    rotate: Option<Rotation>,
    /// N×N samples per pixel, 1 to 8 [default: 4]
    #[arg(long, value_name = "N")]
    supersample: Option<Supersample>,
    /// A built-in theme (see `list themes`), a theme file or a colour scheme file
    #[arg(long, value_name = "NAME|FILE", value_hint = ValueHint::FilePath)]
    theme: Option<PathBuf>,
    /// Make a theme of CSS colours, separated by commas
    #[arg(long, value_name = "LIST", value_parser = values::colors, conflicts_with = "theme")]
    colors: Option<Colors>,
    /// 1 for cubes, down to 0.1 for thin walls [default: the theme's]
    #[arg(long, value_name = "W")]
    wall_width: Option<f64>,
    /// The brightest point, as shares of the width and the height
    #[arg(long, value_name = "X,Y", value_parser = values::pair, allow_hyphen_values = true)]
    focus: Option<[f64; 2]>,
    /// The side kept quiet for icons: left, right, top, bottom or none
    #[arg(long, value_name = "SIDE")]
    quiet: Option<Side>,
    /// Show the route
    #[arg(long)]
    solution: Option<bool>,
    /// Bring one level into focus, counted from 1
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..))]
    level: Option<u8>,
}

#[derive(Args, Debug, Default)]
#[command(next_help_heading = "Window", mut_args = switch)]
pub struct WindowArgs {
    /// The window's size in logical pixels
    #[arg(long, value_name = "WxH")]
    pub window: Option<Size>,
    /// Cover the screen
    #[arg(long)]
    pub fullscreen: Option<bool>,
    /// Hide the toolbar and the status line
    #[arg(long)]
    pub no_hud: Option<bool>,
    /// edit, watch or play [default: edit]
    #[arg(long)]
    pub mode: Option<ModeName>,
}

#[derive(Args, Debug, Default)]
pub struct FormatArgs {
    /// How long one loop of a gif or apng lasts, 0.1 to 600 [default: 8]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    pub duration: Option<Duration>,
    /// The quality of a jpg, 1 to 100 [default: 95]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=100))]
    pub quality: Option<u8>,
}

impl FormatArgs {
    /// What these ask for, and else what `usual` does.
    pub fn settings(&self, usual: &Self) -> write::Settings {
        let mut settings = write::Settings::default();
        settings.duration = self.duration.or(usual.duration).unwrap_or(settings.duration);
        settings.quality = self.quality.or(usual.quality).unwrap_or(settings.quality);
        settings
    }
}

impl Wishes {
    /// Reads the files that they name, whose paths start from `folder`.
    pub fn options(&self, folder: &Path) -> Result<Options, Failure> {
        let mut options = Options::default();
        self.maze.write_to(&mut options, folder)?;
        self.picture.write_to(&mut options, folder)?;
        Ok(options)
    }
}

impl MazeArgs {
    fn write_to(&self, options: &mut Options, folder: &Path) -> Result<(), Failure> {
        options.cells = self.cells;
        options.seed = self.seed;
        options.algorithm = self.algorithm;
        options.shape = self.shape;
        options.levels = self.levels;
        options.weave = self.weave;
        options.wrap = self.wrap.map(|Joining(wrap)| wrap);
        options.braid = self.braid;
        options.mask =
            self.mask.as_ref().map(|path| read::mask(locate(folder, path))).transpose()?;
        options.invert_mask = self.invert_mask == Some(true);
        options.text.clone_from(&self.text);
        options.start.clone_from(&self.start);
        options.goal.clone_from(&self.goal);
        options.marks.clone_from(&self.mark);
        options.toggles.clone_from(&self.toggle);
        options.step = self.step;
        options.solver = self.solver;
        Ok(())
    }
}

impl PictureArgs {
    fn write_to(&self, options: &mut Options, folder: &Path) -> Result<(), Failure> {
        options.size = self.size;
        options.framing = self.frame;
        options.origin = self.origin;
        options.block_size = self.block_size;
        options.perspective = self.perspective;
        options.wall_height = self.wall_height;
        options.rotation = self.rotate;
        options.supersample = self.supersample;
        options.theme = match (&self.theme, &self.colors) {
            (Some(name), _) => Some(theme(name, folder)?),
            (None, colors) => colors.as_ref().map(theme_of),
        };
        options.composition.wall_width = self.wall_width;
        options.composition.focus = self.focus;
        options.composition.quiet = self.quiet;
        options.solution = self.solution;
        options.level = self.level.map(|level| level - 1);
        Ok(())
    }
}

/// The built-in theme of that name, or else the theme or colour scheme in that file.
pub fn theme(name: &Path, folder: &Path) -> Result<Theme, Failure> {
    let path = locate(folder, name);
    let is_path = name.extension().is_some() || name.components().count() > 1 || path.is_file();
    match Theme::named(&name.to_string_lossy()) {
        Err(_) if is_path => Ok(read::theme(path)?),
        named => named.map_err(usage),
    }
}

pub fn theme_of(Colors(colors): &Colors) -> Theme {
    Theme::from_scheme(&Scheme { name: "colors".into(), background: None, colors: colors.clone() })
}

/// No shell has seen a path in the config file, so `~` is still there.
pub fn locate(folder: &Path, path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), dirs::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => folder.join(path),
    }
}
