//! Spells a stage out as the options that make it again.

use std::{borrow::Cow, env, path::Path};

use clap::Parser;
use isomaze::stage::{Draft, Options, Stage, options};

use crate::{config::Entries, request::Request, wishes::Row};

/// The arguments that give the same maze and edits to any command. What only a file can hold,
/// such as a mask or imported blocks, is had again by naming that file.
pub fn words(stage: &Stage, request: &Request) -> Vec<String> {
    let mut words: Vec<_> = options::table().iter().flat_map(|row| spelt(row, stage)).collect();
    if !makes_again(&words, stage) {
        return as_given(request);
    }
    words.extend(request.config.path.is_some().then(|| "--no-config".to_owned()));
    words
}

/// The words as one line for a shell.
pub fn line(words: &[String]) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-+_.,:=/".contains(c);
    let quoted = words.iter().map(|word| match !word.is_empty() && word.chars().all(is_plain) {
        true => Cow::from(word),
        false => shlex::try_quote(word).unwrap_or(word.into()),
    });
    quoted.collect::<Vec<_>>().join(" ")
}

/// The option once for each of its values.
fn spelt(row: &Row, stage: &Stage) -> Vec<String> {
    let option = format!("--{}", row.about.name);
    let words = row.shown(stage).into_iter().flat_map(|value| match row.about.placeholder {
        Some(_) => vec![option.clone(), value],
        None if value == "true" => vec![option.clone()],
        None => vec![format!("{option}={value}")],
    });
    words.collect()
}

/// Whether the words ask for the stage's maze, and put neither of its ends in a wall.
fn makes_again(words: &[String], stage: &Stage) -> bool {
    let entries = Entries::try_parse_from(words).ok().filter(|_| stage.recipe().is_some());
    let options = entries.and_then(|entries| entries.wishes.options(Path::new("")).ok());
    options.is_some_and(|options| {
        let board = stage.board();
        let ends = [(&options.start, board.start()), (&options.goal, board.goal())];
        let draft = Draft::new(&options, None, &Options::default());
        draft.is_ok_and(|draft| draft.source() == stage.source())
            && !ends.iter().any(|&(named, block)| named.is_some() && board.is_solid(block))
    })
}

fn as_given(request: &Request) -> Vec<String> {
    let seed = request.drawn_seed.into_iter().flat_map(|seed| ["--seed".into(), seed.to_string()]);
    // The first two are the program and the command.
    let given = env::args_os().skip(2).filter(|word| word != "--json");
    seed.chain(given.map(|word| word.to_string_lossy().into_owned())).collect()
}
