//! Spells a stage out as the options that make it again.

use std::{borrow::Cow, path::Path};

use clap::Parser;
use isomaze::{
    files::write::{Format, Settings},
    stage::{Draft, Options, Stage, options},
    theme::{Composition, Scheme, Theme},
};

use crate::{config::Entries, option_args::ArgumentRow, own_themes};

/// The arguments that give the same maze and edits, unless that takes a file.
pub fn maze_words(stage: &Stage) -> Option<Vec<String>> {
    Some(all_words(stage)).filter(|words| makes_again(words, stage))
}

/// The arguments that give the very same picture whatever the config file says, unless that takes
/// a file or more words than a shell is sure to accept. This carves the maze, to be certain.
pub fn picture_words(stage: &Stage) -> Option<Vec<String>> {
    const MOST_WORDS: usize = 4000;
    let mut words = maze_words(stage).filter(|words| words.len() <= MOST_WORDS)?;
    let options = read(&words)?;
    if options.theme.is_none() {
        words.extend(theme_words(stage.theme(), &options.composition)?);
    }
    let made = read(&words)?.generate().ok()?;
    let is_same = (made.theme(), made.edits(), made.moment())
        == (stage.theme(), stage.edits(), stage.moment());
    let [anchor, usual] = [stage, &made].map(|it| it.document().view.anchor);
    if anchor != usual {
        words.extend(["--anchor".to_owned(), anchor.to_string()]);
    }
    words.push("--no-config".to_owned());
    is_same.then_some(words)
}

/// The arguments for the settings that bear on a kind of file, where they are not the usual.
pub fn format_words(settings: &Settings, extension: &str) -> Vec<String> {
    let format = Format::from_path(Path::new("maze").with_extension(extension)).ok();
    let spell = |it: &Settings| match format {
        Some(Format::Jpeg) => vec![format!("--quality={}", it.quality)],
        Some(Format::Gif | Format::Apng) => {
            vec![format!("--duration={}", it.duration.as_secs_f64())]
        }
        Some(Format::Pdf) => vec![format!("--paper={}", it.paper), format!("--pages={}", it.pages)],
        _ => it.plan.then(|| "--plan".to_owned()).into_iter().collect(),
    };
    let usual = spell(&Settings::default());
    spell(settings).into_iter().filter(|word| !usual.contains(word)).collect()
}

/// Names one of the user's own themes, or any theme in the colours of a palette.
fn theme_words(theme: &Theme, wishes: &Composition) -> Option<Vec<String>> {
    let is_it = |plain: &Theme| plain.composed(wishes).as_ref() == Ok(theme);
    Theme::built_in().chain(own_themes::all()).find_map(|plain| {
        let mut words = vec!["--theme".to_owned(), plain.name().to_owned()];
        if !is_it(&plain) {
            let palette = Scheme::built_in().find(|palette| is_it(&plain.recolored(palette)))?;
            words.extend(["--colors".to_owned(), palette.name]);
        }
        Some(words)
    })
}

fn all_words(stage: &Stage) -> Vec<String> {
    options::table().iter().flat_map(|row| spelt(row, stage)).collect()
}

fn read(words: &[String]) -> Option<Options> {
    Entries::try_parse_from(words).ok()?.wishes.options(Path::new("")).ok()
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
fn spelt(row: &ArgumentRow, stage: &Stage) -> Vec<String> {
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
    read(words).filter(|_| stage.recipe().is_some()).is_some_and(|options| {
        let board = stage.board();
        let ends = [(&options.start, board.start()), (&options.goal, board.goal())];
        let draft = Draft::new(&options, None, &Options::default());
        draft.is_ok_and(|draft| draft.source() == stage.source())
            && !ends.iter().any(|&(named, block)| named.is_some() && board.is_solid(block))
    })
}
