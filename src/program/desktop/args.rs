//! The options of the `wallpaper` command.

use std::path::{Path, PathBuf};

use clap::ValueHint;

use super::{
    session::Desktop,
    setters::{Setter, UserCommand},
};
use crate::{
    program::{option_files::Folder, options::switch},
    theme::Theme,
};

/// What `wallpaper` takes beside the options of every command.
#[derive(clap::Args, Clone, Debug, Default)]
#[command(next_help_heading = "Wallpaper", mut_args = switch)]
pub struct WallpaperArgs {
    /// Run this to set the picture. No shell reads it. The path replaces {} or comes last; with
    /// {screen} it runs once for each screen
    #[arg(long, conflicts_with = "desktop")]
    command: Option<UserCommand>,
    /// Set the background as this desktop does, whichever one seems to be running
    #[arg(long, value_name = "NAME", ignore_case = true)]
    desktop: Option<Desktop>,
    /// Follow the time of day, in a lit theme, with no process left running
    #[arg(long)]
    pub(super) day: Option<bool>,
    /// On GNOME, a second theme for the dark style [default: a lit theme at night]
    #[arg(long, value_name = "NAME|FILE", value_hint = ValueHint::FilePath)]
    pub(super) dark_theme: Option<String>,
    /// Lay one picture over all screens [default: on GNOME and its relatives, but for a laptop]
    #[arg(long)]
    pub(super) span: Option<bool>,
    /// Keep the last ten wallpapers here, not in the user's data folder
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub(super) folder: Option<PathBuf>,
    /// Show what would be run; write and change nothing
    #[arg(long)]
    pub(super) dry_run: bool,
}

impl WallpaperArgs {
    /// The setter that was chosen or can be found, or what is missing.
    pub(super) fn setter(&self) -> Result<Setter, String> {
        match (&self.command, self.desktop) {
            (Some(command), _) => Ok(Setter::Command(command.clone())),
            (None, chosen) => chosen.map_or_else(Desktop::detect, Ok).map(Setter::Desktop),
        }
    }

    pub fn follows_day(&self) -> bool {
        self.day == Some(true)
    }

    /// Takes what was left out from a config file in `folder`.
    pub fn or(self, defaults: Self, folder: &Path) -> Self {
        let is_chosen = self.command.is_some() || self.desktop.is_some();
        let located = |theme: String| match Theme::named(&theme) {
            Ok(_) => theme,
            Err(_) => Folder(folder).locate(Path::new(&theme)).to_string_lossy().into_owned(),
        };
        Self {
            command: if is_chosen { self.command } else { defaults.command },
            desktop: if is_chosen { self.desktop } else { defaults.desktop },
            dark_theme: self.dark_theme.or(defaults.dark_theme.map(located)),
            day: self.day.or(defaults.day),
            span: self.span.or(defaults.span),
            folder: self.folder.or(defaults.folder.map(|path| Folder(folder).locate(&path))),
            dry_run: self.dry_run || defaults.dry_run,
        }
    }
}
