//! The library's table of options, as arguments of the command line.

use std::{
    ffi::{OsStr, OsString},
    fmt,
    path::{Path, PathBuf},
};

use clap::{
    Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, ValueHint,
    builder::{BoolValueParser, OsStringValueParser, TypedValueParser},
};

use crate::{
    program::{failure::Failure, option_files::Folder, options::as_switch},
    stage::{
        Options,
        options::{self, OptionGroup},
    },
};

pub type ArgumentRow = options::OptionRow<Options>;

/// What was asked of a maze and its picture, before any file is read.
#[derive(Default)]
pub struct OptionArgs(Vec<(&'static ArgumentRow, OsString)>);

impl OptionArgs {
    /// Reads the files that they name, whose paths start from `folder`.
    pub fn options(&self, folder: &Path) -> Result<Options, Failure> {
        let mut options = Options::default();
        for (row, value) in &self.0 {
            row.set(&mut options, value, &Folder(folder))?;
        }
        Ok(options)
    }

    /// The options that were given, each once.
    pub fn rows(&self) -> impl Iterator<Item = &'static ArgumentRow> {
        options::table().iter().filter(|row| self.names(row.about.name))
    }

    pub fn names(&self, name: &str) -> bool {
        self.0.iter().any(|(row, _)| row.about.name == name)
    }

    /// An option's value as it was written, or its path if it names a file from `folder`.
    pub fn written(&self, name: &str, folder: &Path) -> Option<String> {
        let (_, value) = self.0.iter().find(|(row, _)| row.about.name == name)?;
        let path = Some(Folder(folder).locate(value.as_ref())).filter(|path| path.is_file());
        path.map_or(value.clone(), PathBuf::into_os_string).into_string().ok()
    }

    /// The files that [`Self::options`] may read.
    pub fn files(&self, folder: &Path) -> Vec<PathBuf> {
        let names = self.0.iter().filter(|(row, _)| row.about.names_file);
        let paths = names.map(|(_, name)| Folder(folder).locate(name.as_ref()));
        paths.filter(|path| path.is_file()).collect()
    }
}

fn argument(row: &'static ArgumentRow) -> Arg {
    let about = &row.about;
    let repeats = if row.repeats { ". Repeatable" } else { "" };
    let argument = Arg::new(about.name)
        .long(about.name)
        .help(format!("{}{repeats}", row.help))
        .help_heading(match about.heading {
            OptionGroup::Maze => "Maze",
            OptionGroup::Picture => "Picture",
        })
        .action(if row.repeats { ArgAction::Append } else { ArgAction::Set });
    match about.placeholder {
        None => as_switch(argument)
            .value_parser(BoolValueParser::new().map(|on| OsString::from(on.to_string()))),
        Some(name) if about.names_file => argument
            .value_name(name)
            .value_hint(ValueHint::FilePath)
            .value_parser(OsStringValueParser::new()),
        Some(name) => argument
            .value_name(name)
            .allow_hyphen_values(name == "WORDS" || name.contains("BLOCK") || name.contains(','))
            .value_parser(OsStringValueParser::new().try_map(|value| checked(row, &value))),
    }
}

/// Tries a value out, so that clap reports a bad one in its own way.
fn checked(row: &ArgumentRow, value: &OsStr) -> Result<OsString, String> {
    let tried = row.set(&mut Options::default(), value, &Folder::working());
    tried.map(|()| value.to_owned()).map_err(|cause| cause.to_string())
}

impl Args for OptionArgs {
    fn augment_args(command: Command) -> Command {
        command.args(options::table().iter().map(argument))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for OptionArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = options::table().iter().flat_map(|row| {
            let values = matches.get_many::<OsString>(row.about.name).into_iter().flatten();
            values.map(move |value| (row, value.clone()))
        });
        Ok(Self(given.collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|more| self.0.extend(more.0))
    }
}

impl fmt::Debug for OptionArgs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.0.iter().map(|(row, value)| (row.about.name, value))).finish()
    }
}
