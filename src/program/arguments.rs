//! The commands, and the arguments that belong to each alone.

use std::{env, ffi::OsString, path::PathBuf};

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum, ValueHint};
use clap_complete::Shell;

use crate::{
    files::write::{Format, Length},
    program::{
        config::ConfigArgs,
        desktop::WallpaperArgs,
        help,
        option_args::OptionArgs,
        options::{FormatArgs, MotionArgs, WindowArgs, from_one_to},
    },
    scene::Pixel,
    stage::options::values,
};

/// Examples come first, to be on the first screen.
const HELP: &str = "{about}{after-help}\n\n{usage-heading} {usage}\n\n{all-args}";

/// Isometric mazes to click, watch, play and keep as wallpapers
#[derive(Parser, Debug)]
#[command(name = "isomaze", version, args_conflicts_with_subcommands = true, max_term_width = 110)]
#[command(help_template = HELP, mut_subcommands = |command| command.help_template(HELP))]
#[command(
    args_override_self = true,
    after_help = "Examples:
  isomaze                             Open the window; F1 lists its keys
  isomaze wallpaper --theme canals    Make a town the desktop background
  isomaze render -o wall.png          Write a 4K picture
  isomaze wall.png                    Go on editing a saved picture
  isomaze --shape hex --mode play     Run through a honeycomb"
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Invocation>,
    #[command(flatten)]
    pub open: Open,
}

#[derive(Subcommand, Debug)]
pub enum Invocation {
    /// Write a picture or another file, with no display
    #[command(after_help = "Examples:
  isomaze render -o wall.png
  isomaze render -o phone.jpg --size phone --shape polar --seed 7
  isomaze render -o name.svg --text 'Zoë' --colors navy,coral
  isomaze render -o loop.mp4 --theme canals --duration 12
  isomaze render -o book.pdf --title Mazes --pages 20 --difficulty 1..5
  isomaze render wall.png -o large.png --size 8k --solution")]
    Render(Render),
    /// Name the block that `render` would show at each point
    #[command(after_help = "Examples:
  isomaze pick --seed 7 --at 1920,1080
  isomaze pick wall.png --at 100.5,80.5 640.5,360.5 --json")]
    Pick(PickArgs),
    /// Print a maze's figures and the options that reproduce it
    #[command(after_help = "Examples:
  isomaze info wall.png
  isomaze info --cells 100 --algorithm prim --json")]
    Info(Info),
    /// Render for the connected screens and set the desktop background
    #[command(after_help = "Examples:
  isomaze wallpaper
  isomaze wallpaper --theme vigil --shape hex
  isomaze wallpaper --day
  isomaze wallpaper wall.png --dry-run")]
    Wallpaper(WallpaperCommand),
    /// Put a moving maze behind all windows, until it is stopped
    #[command(after_help = "Examples:
  isomaze live &
  isomaze live --motion carve --shape hex
  isomaze live --stop")]
    Live(Live),
    /// List the themes, kits, palettes, algorithms or shapes
    List {
        #[arg(value_name = "WHAT")]
        topic: Topic,
    },
    /// Print a theme as TOML, to edit and pass back with --theme
    #[command(after_help = "Examples:
  isomaze theme classic > mine.toml
  isomaze theme neon --colors nord > mine.toml")]
    Theme {
        /// A built-in theme, a theme file or a colour scheme file [default: the default theme]
        #[arg(value_name = "NAME|FILE", value_hint = ValueHint::FilePath)]
        name: Option<PathBuf>,
        /// Recolour it with a built-in palette, a colour scheme file, a photo, or CSS colours
        #[arg(long, value_name = "NAME|FILE|LIST", value_hint = ValueHint::FilePath)]
        colors: Option<PathBuf>,
    },
    /// Print a script of completions for a shell
    #[command(after_help = "Example:
  isomaze completions bash > ~/.local/share/bash-completion/completions/isomaze

Make that folder first, if there is none.")]
    Completions { shell: Shell },
    /// Print the man page
    #[command(after_help = "Example:
  isomaze man | man -l -")]
    Man,
    /// Add isomaze to the application menu, and its man page
    #[command(after_help = "Examples:
  isomaze install
  isomaze install /usr/local/share")]
    Install {
        /// Where shared data goes [default: ~/.local/share]
        #[arg(value_name = "DIR", value_hint = ValueHint::DirPath)]
        folder: Option<PathBuf>,
    },
}

#[derive(ValueEnum, Clone, Copy, Debug)]
pub enum Topic {
    Themes,
    Kits,
    Palettes,
    Algorithms,
    Shapes,
}

/// What every command that has a maze takes.
#[derive(Args, Debug)]
#[command(allow_negative_numbers = true)]
pub struct MazeArgs {
    /// A picture saved by isomaze, a document, or a maze from elsewhere; - is standard input.
    /// Without it a maze is generated
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub config: ConfigArgs,
    #[command(flatten)]
    pub wishes: OptionArgs,
}

#[derive(Args, Debug)]
pub struct Open {
    /// Where Ctrl+S saves [default: a new name in the Pictures folder]
    #[arg(short, long, value_name = "PATH", value_hint = ValueHint::FilePath)]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub subject: MazeArgs,
    #[command(flatten)]
    pub window: WindowArgs,
}

#[derive(Args, Debug)]
pub struct Render {
    #[arg(short, long, value_name = "PATH", value_hint = ValueHint::FilePath)]
    #[arg(help = format!(
        "The file to write, or - for standard output. Its extension picks the format: {}",
        extensions()
    ))]
    pub output: PathBuf,
    /// The format, as an extension. It beats the name's
    #[arg(long = "format", value_name = "EXT", value_parser = format)]
    pub kind: Option<Format>,
    /// Draw a png or an svg from above, in black lines, as a pdf is
    #[arg(long)]
    pub plan: bool,
    /// Turn a solid once round in a loop
    #[arg(long)]
    pub spin: bool,
    /// How many puzzles a pdf has, each from the next seed, 1 to 1000
    #[arg(long, value_name = "N", value_parser = from_one_to(1000u32))]
    pub pages: Option<u32>,
    /// Give a pdf a title page with these words, and its answers
    #[arg(long, value_name = "WORDS")]
    pub title: Option<String>,
    /// Print under each puzzle of a pdf what makes it again
    #[arg(long)]
    pub caption: bool,
    /// The width of a model or a plan, as in 120mm or 5in
    #[arg(long, value_name = "LENGTH")]
    pub width: Option<Length>,
    /// Size an stl for a marble of this diameter, as in 10mm
    #[arg(long, value_name = "LENGTH", conflicts_with = "width")]
    pub ball: Option<Length>,
    /// Draw a plan's walls as single lines, for a plotter or a laser
    #[arg(long)]
    pub strokes: bool,
    /// Put the theme's light into the colours of a glb
    #[arg(long)]
    pub bake: bool,
    /// How many mazes a jsonl has, each from the next seed
    #[arg(long, value_name = "N", value_parser = from_one_to(1_000_000_000u32))]
    pub count: Option<u32>,
    #[command(flatten)]
    pub format: FormatArgs,
    #[command(flatten)]
    pub motion: MotionArgs,
    #[command(flatten)]
    pub subject: MazeArgs,
}

#[derive(Args, Debug)]
pub struct PickArgs {
    /// One or more points of the picture. Pixel centres are at .5
    #[arg(long, value_name = "X,Y", required = true, allow_hyphen_values = true)]
    #[arg(value_parser = values::pixel)]
    pub at: Vec<Pixel>,
    /// Print a JSON object for each point
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub subject: MazeArgs,
}

#[derive(Args, Debug)]
pub struct Info {
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub subject: MazeArgs,
}

#[derive(Args, Debug)]
pub struct WallpaperCommand {
    /// What the scheduled task of `--day` runs
    #[cfg(windows)]
    #[arg(long, hide = true, exclusive = true)]
    pub turn_slides: bool,
    #[command(flatten)]
    pub desktop: WallpaperArgs,
    #[command(flatten, next_help_heading = None::<&str>)]
    pub subject: MazeArgs,
}

#[derive(Args, Debug)]
pub struct Live {
    /// End the one that is running
    #[arg(long, conflicts_with_all = ["window_id", "root"])]
    pub stop: bool,
    /// Draw in this X11 window, given in decimal or as 0x…
    #[arg(long, value_name = "ID", value_parser = window_id)]
    pub window_id: Option<u32>,
    /// Draw in $XSCREENSAVER_WINDOW, or else on X11's root window
    #[arg(long)]
    pub root: bool,
    #[command(flatten)]
    pub motion: MotionArgs,
    #[command(flatten)]
    pub subject: MazeArgs,
}

pub fn window_id(text: &str) -> Result<u32, &'static str> {
    let id = match text.trim().to_lowercase().strip_prefix("0x") {
        Some(digits) => u32::from_str_radix(digits, 16),
        None => text.trim().parse(),
    };
    id.map_err(|_| "a window's id is a whole number, such as 12582919 or 0xc00007")
}

fn format(extension: &str) -> Result<Format, String> {
    Format::from_path(format!("maze.{extension}"))
        .map_err(|_| format!("the formats are {}", extensions()))
}

fn extensions() -> String {
    Vec::from_iter(Format::ALL.iter().map(|format| format.extensions()[0])).join(", ")
}

/// Reads the command line. On bad usage, or after printing help, this ends the program.
pub fn parse() -> Arguments {
    let words = one_point_each(with_two_dashes(env::args_os().collect()));
    let mut program = Arguments::command();
    if words.iter().any(|word| word == "--help" || word == "-h") {
        program = help::shortened(program);
    }
    Arguments::from_arg_matches(&program.get_matches_from(words)).unwrap_or_else(|it| it.exit())
}

/// XScreenSaver may give its options one dash.
fn with_two_dashes(words: Vec<OsString>) -> impl Iterator<Item = OsString> {
    let is_live = words.get(1).is_some_and(|command| command == "live");
    words.into_iter().map(move |word| match word.to_str() {
        Some(option @ ("-root" | "-window-id")) if is_live => format!("-{option}").into(),
        _ => word,
    })
}

/// Turns `--at A B` into `--at A --at B`. An option of many values that may begin with a minus
/// would make clap take FILE and all later options for points.
fn one_point_each(words: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let is_point = |word: &OsString| word.to_str().is_some_and(|word| values::pair(word).is_ok());
    let mut spelt_out: Vec<OsString> = Vec::new();
    for word in words {
        let follows_point = match &spelt_out[..] {
            [.., option, _] if option == "--at" => true,
            [.., last] => last.as_encoded_bytes().starts_with(b"--at="),
            [] => false,
        };
        if follows_point && is_point(&word) {
            spelt_out.push("--at".into());
        }
        spelt_out.push(word);
    }
    spelt_out
}
