//! The options that `info` gives for having a picture again.

use std::env;

use crate::{
    program::{
        request::Request,
        spelling::{self, Spelling},
    },
    stage::Stage,
};

/// The arguments that give the same picture to any command. What only a file can hold, such as a
/// mask or imported blocks, is had again by naming that file.
pub fn words(stage: &Stage, request: &Request) -> Spelling {
    let Some(mut spelling) = spelling::of(stage, &request.theme_names) else {
        return Spelling { words: as_given(request), lacks: Vec::new() };
    };
    spelling.words.extend(request.config.path.is_some().then(|| "--no-config".to_owned()));
    spelling
}

fn as_given(request: &Request) -> Vec<String> {
    let seed = request.drawn_seed.into_iter().flat_map(|seed| ["--seed".into(), seed.to_string()]);
    // The first two are the program and the command.
    let given = env::args_os().skip(2).filter(|word| word != "--json");
    seed.chain(given.map(|word| word.to_string_lossy().into_owned())).collect()
}
