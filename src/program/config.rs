//! The config file: defaults for the options, each under the option's own name.
//!
//! Its entries go through the command line's parser, so the two cannot disagree on a value.

use std::{
    collections::BTreeMap,
    error::Error,
    path::{Path, PathBuf},
};

use clap::{
    Args, CommandFactory, Parser, ValueHint,
    error::{ContextKind, ErrorKind},
};
use toml::{Spanned, Value};

use crate::{
    files::read,
    maze::nearest_name,
    program::{
        desktop::{UserCommand, WallpaperArgs},
        failure::{Failure, tell},
        option_args::OptionArgs,
        option_files::Folder,
        options::{FormatArgs, MotionArgs, WindowArgs},
    },
    stage::{
        Draft, Options,
        options::{self, Files},
    },
};

/// The program's own options that suit one run, and so make no sense as defaults.
const NOT_DEFAULTS: &[&str] =
    &["output", "format", "plan", "spin", "pages", "dry-run", "stop", "root", "window-id"];

#[derive(Args, Debug)]
pub struct ConfigArgs {
    /// Take defaults from this file, and not from isomaze/config.toml in the config folder
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    config: Option<PathBuf>,
    /// Take no defaults from any file
    #[arg(long, conflicts_with = "config")]
    no_config: bool,
}

/// What the config file says; nothing, if there is none.
#[derive(Debug, Default)]
pub struct Config {
    /// Where it is, unless it says nothing.
    pub path: Option<PathBuf>,
    pub options: Options,
    pub entries: Entries,
}

#[derive(Parser, Debug, Default)]
#[command(no_binary_name = true, disable_help_flag = true)]
pub struct Entries {
    #[command(flatten)]
    pub wishes: OptionArgs,
    #[command(flatten)]
    pub window: WindowArgs,
    #[command(flatten)]
    pub format: FormatArgs,
    #[command(flatten)]
    pub wallpaper: WallpaperArgs,
    #[command(flatten)]
    pub motion: MotionArgs,
}

impl ConfigArgs {
    pub fn load(&self) -> Result<Config, Failure> {
        self.path().map_or_else(|| Ok(Config::default()), Config::read)
    }

    /// The file that is read, if any is.
    pub fn path(&self) -> Option<PathBuf> {
        let usual = dirs::config_dir().map(|folder| folder.join("isomaze").join("config.toml"));
        // A link that leads nowhere is a mistake to report, not an absent file.
        let usual = usual.filter(|path| !self.no_config && path.symlink_metadata().is_ok());
        self.config.clone().or(usual)
    }
}

impl Config {
    /// Where the paths in it start from.
    pub fn folder(&self) -> &Path {
        self.path.as_deref().map_or(Path::new(""), folder_of)
    }

    /// The options that were given for setting the background, and its own for the rest.
    pub fn wallpaper(&self, given: WallpaperArgs) -> WallpaperArgs {
        given.or(self.entries.wallpaper.clone(), self.folder())
    }

    fn read(path: PathBuf) -> Result<Self, Failure> {
        let text = read::settings(&path)?;
        let folder = folder_of(&path);
        let remark = |at: usize, words: &str| {
            let line = text.bytes().take(at).filter(|&byte| byte == b'\n').count() + 1;
            format!("{}:{line}: {}", path.display(), words.trim_end())
        };

        let table: BTreeMap<Spanned<String>, Spanned<Value>> = toml::from_str(&text)
            .map_err(|error| remark(error.span().map_or(0, |at| at.start), error.message()))?;
        let mut table = Vec::from_iter(table);
        table.sort_by_key(|(key, _)| key.span().start);

        let (mut words, mut entries) = (Vec::new(), Entries::default());
        for (key, value) in table {
            let remark = |words: String| remark(key.span().start, &words);
            let written = text.get(value.span()).unwrap_or_default();
            let entry = ConfigLine { key: key.get_ref(), value: value.get_ref(), written };
            words.push(entry.checked_word(folder).map_err(remark)?);
            entries = parse(entry.key, &words).map_err(remark)?;
            if let Some(surprise) = entry.surprise() {
                tell(format_args!("note: {}", remark(surprise)));
            }
        }
        let options = entries.wishes.options(folder)?;
        Ok(Self { path: (!words.is_empty()).then_some(path), options, entries })
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

/// One line of the file.
struct ConfigLine<'a> {
    key: &'a str,
    value: &'a Value,
    /// The value as it stands in the file.
    written: &'a str,
}

impl ConfigLine<'_> {
    /// As it would stand on the command line, once all that it says alone has been checked.
    fn checked_word(&self, folder: &Path) -> Result<String, String> {
        let key = self.key;
        let is_for_one_maze =
            options::table().iter().any(|row| row.about.name == key && !row.about.is_general);
        if is_for_one_maze || NOT_DEFAULTS.contains(&key) {
            return Err(format!("`{key}` suits one run only: give it on the command line"));
        }
        if self.value.is_table() {
            return Err(format!(
                "there are no tables such as [{key}]: put each setting at the top"
            ));
        }
        require_known(key)?;
        let word = format!("--{key}={}", self.text());
        let entry = parse(key, std::slice::from_ref(&word))?;
        let try_out = || -> Result<(), Failure> {
            if key == "dark-theme" {
                Folder(folder).theme(Path::new(&self.text()))?;
            }
            Draft::new(&Options::default(), None, &entry.wishes.options(folder)?)?;
            Ok(())
        };
        try_out().map(|()| word).map_err(|cause| format!("`{key}`: {cause}"))
    }

    fn text(&self) -> String {
        match (self.key, self.value) {
            ("command", Value::Array(words)) if words.len() > 1 => {
                UserCommand::line(words.iter().map(spelt))
            }
            // Lettering keeps its zeros.
            ("text", Value::Integer(_) | Value::Float(_)) => self.written.to_owned(),
            (_, value) => spelt(value),
        }
    }

    /// Where TOML reads the value otherwise than the command line would.
    fn surprise(&self) -> Option<String> {
        let Self { key, value, written } = self;
        (*key == "cells" && written.starts_with("0x")).then(|| {
            format!(
                "without quotes, {written} is the hexadecimal number {value}, so the maze has \
                 {value}x{value} cells: write columns and rows in quotes, as in \"20x10\""
            )
        })
    }
}

fn require_known(key: &str) -> Result<(), String> {
    let command = Entries::command();
    match nearest_name(key, command.get_arguments().filter_map(clap::Arg::get_long)) {
        Some(known) if known == key => Ok(()),
        Some(known) => Err(format!("there is no setting `{key}`: did you mean `{known}`?")),
        None => Err(format!("there is no setting `{key}`: the settings are the options of --help")),
    }
}

fn spelt(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(spelt).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}

/// Parses entries, of which the one for `key` is the only one that can be at fault.
fn parse(key: &str, words: &[String]) -> Result<Entries, String> {
    Entries::try_parse_from(words).map_err(|error| {
        let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
        match (error.kind(), error.source()) {
            (_, Some(cause)) => format!("`{key}`: {cause}"),
            (ErrorKind::InvalidValue, _) if !context(ContextKind::ValidValue).is_empty() => {
                format!("`{key}`: the choices are {}", context(ContextKind::ValidValue))
            }
            _ => format!("`{key}` needs a value"),
        }
    })
}
