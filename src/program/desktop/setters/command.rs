//! The user's own setter, from `--command`.

use std::{ffi::OsString, path::Path, str::FromStr};

use crate::program::desktop::{
    backdrop::Backdrop,
    call::{Call, CallKind},
    screen::Screen,
};

const PATH: &str = "{}";
const SCREEN: &str = "{screen}";

/// A program and its arguments, split as a shell would split them, with nothing expanded.
#[derive(Clone, Debug)]
pub struct UserCommand {
    program: String,
    args: Vec<String>,
}

impl FromStr for UserCommand {
    type Err = &'static str;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        // On Windows a backslash is part of a path.
        let escaped = if cfg!(windows) { line.replace('\\', r"\\") } else { line.to_owned() };
        let mut args = match line {
            // The path of a program needs no second pair of quotes.
            _ if Path::new(line).is_file() => vec![line.to_owned()],
            _ => shlex::split(&escaped).ok_or("a quote is not closed")?,
        };
        if args.is_empty() {
            return Err("name a program, such as 'awww img'");
        }
        let program = args.remove(0);
        if !args.iter().any(|arg| arg.contains(PATH)) {
            args.push(PATH.to_owned());
        }
        Ok(Self { program, args })
    }
}

impl UserCommand {
    /// The line that is split into these words.
    pub fn line(words: impl Iterator<Item = String>) -> String {
        let quoted = words.map(|word| format!("'{}'", word.replace('\'', r#"'"'"'"#)));
        let line = quoted.collect::<Vec<_>>().join(" ");
        // There each backslash is doubled before the line is split, so it stands outside the quotes.
        if cfg!(windows) { line.replace('\\', r"'\'") } else { line }
    }

    pub fn names_screens(&self) -> bool {
        self.args.iter().any(|arg| arg.contains(SCREEN))
    }

    pub fn calls(&self, pictures: &[Backdrop], screens: &[Screen]) -> Result<Vec<Call>, String> {
        match screens {
            _ if !self.names_screens() => Ok(vec![self.call(&pictures[0], "")]),
            [] => Err(format!("the command asks for {SCREEN}, and no screen was found")),
            _ => Ok(screens
                .iter()
                .map(|s| self.call(Backdrop::on(pictures, &s.name), &s.name))
                .collect()),
        }
    }

    fn call(&self, picture: &Backdrop, screen: &str) -> Call {
        let args = self.args.iter().map(|arg| {
            let around = arg.split(PATH).map(|text| text.replace(SCREEN, screen).into());
            around.collect::<Vec<OsString>>().join(picture.path.as_os_str())
        });
        args.fold(Call::new(&self.program, &[]), Call::arg).kind(CallKind::Unwatched)
    }
}
