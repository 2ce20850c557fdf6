//! What each command does.

mod info;
mod list;
mod open;
mod pick;
mod render;
mod reproduce;
mod wallpaper;

use std::{
    io::{self, Write},
    path::Path,
};

use clap::CommandFactory;
use isomaze::scene::Theme;

use crate::{
    arguments::{Arguments, Command},
    failure::Failure,
    options,
};

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let results = match arguments.command {
        None => return open::run(arguments.open),
        Some(Command::Render(render)) => return render::run(&render),
        Some(Command::Wallpaper(wallpaper)) => return wallpaper::run(&wallpaper),
        Some(Command::Pick(pick)) => pick::run(&pick)?,
        Some(Command::Info(info)) => info::run(&info)?,
        Some(Command::List { topic }) => list::run(topic),
        Some(Command::Theme { name, colors }) => match name {
            Some(name) => options::theme(&name, Path::new(""))?,
            None => colors.as_ref().map_or_else(Theme::default, options::theme_of),
        }
        .to_toml(),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "isomaze", &mut script);
            String::from_utf8(script)?
        }
    };
    let mut out = io::stdout().lock();
    Ok(out.write_all(results.as_bytes()).and_then(|()| out.flush())?)
}

/// Lines of a name and a text, with the texts lined up.
fn table<N: AsRef<str>, T: AsRef<str>>(rows: &[(N, T)]) -> String {
    let width = rows.iter().map(|(name, _)| name.as_ref().len()).max().unwrap_or(0);
    let line = |(name, text): &(N, T)| format!("{:width$}  {}\n", name.as_ref(), text.as_ref());
    rows.iter().map(line).collect()
}
