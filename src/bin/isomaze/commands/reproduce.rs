//! The options that `info` gives for having a maze again.

use std::env;

use isomaze::stage::Stage;

use crate::{request::Request, spelling};

/// The arguments that give the same maze and edits to any command. What only a file can hold,
/// such as a mask or imported blocks, is had again by naming that file.
pub fn words(stage: &Stage, request: &Request) -> Vec<String> {
    let Some(mut words) = spelling::maze_words(stage) else { return as_given(request) };
    words.extend(request.config.path.is_some().then(|| "--no-config".to_owned()));
    words
}

fn as_given(request: &Request) -> Vec<String> {
    let seed = request.drawn_seed.into_iter().flat_map(|seed| ["--seed".into(), seed.to_string()]);
    // The first two are the program and the command.
    let given = env::args_os().skip(2).filter(|word| word != "--json");
    seed.chain(given.map(|word| word.to_string_lossy().into_owned())).collect()
}
