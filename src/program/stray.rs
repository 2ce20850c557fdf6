//! Any stray word on the command line is taken for FILE. This guesses what it was meant to be.

use std::path::Path;

use clap::{CommandFactory, ValueEnum};

use crate::{
    app::ModeName,
    maze::nearest_name,
    program::arguments::{Arguments, Topic},
    theme::Scheme,
};

/// What to type instead, if there is no such file and its name looks like something else.
pub fn advice(file: &Path) -> Option<String> {
    let word = file.to_str().filter(|_| !file.exists())?;
    Some(if Topic::from_str(word, true).is_ok() {
        format!("To list them: isomaze list {word}")
    } else if word.parse::<ModeName>().is_ok() {
        format!("To start in that mode: isomaze --mode {word}")
    } else if word.parse::<bool>().is_ok() {
        format!("A switch takes its value after `=`, as in --weave={word}")
    } else if let Some(command) = command_like(word) {
        format!("If you meant the command `{command}`, it comes first: isomaze {command} [OPTIONS]")
    } else if follows("--colors", word) && word.parse::<Scheme>().is_ok() {
        "Separate colours with commas and no spaces, as in --colors red,blue".to_owned()
    } else if follows("--text", word) && file.extension().is_none() {
        "Put several words in quotes, as in --text 'Hello world'".to_owned()
    } else {
        return None;
    })
}

/// A command that is misspelt, or comes after an option.
fn command_like(word: &str) -> Option<String> {
    let program = Arguments::command();
    let commands = program.get_subcommands().map(clap::Command::get_name);
    // Any word may be a file's name, so the likeness must be close.
    let as_long = commands.filter(|command| command.len().abs_diff(word.len()) <= 1);
    nearest_name(word, as_long).filter(|_| !word.contains(['.', '/'])).map(str::to_owned)
}

/// Whether `word` comes straight after the value of `option`.
fn follows(option: &str, word: &str) -> bool {
    let words: Vec<_> = std::env::args_os().collect();
    words.windows(3).any(|run| run[0] == option && run[2] == word)
}
