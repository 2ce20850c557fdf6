//! Spells a stage out as the options that make it again.

use std::{borrow::Cow, path::Path};

use clap::Parser;

use crate::{
    document::Moment,
    files::write::{Format, Settings},
    program::{config::Entries, option_args::ArgumentRow, own_themes},
    stage::{Draft, Options, Stage, options},
};

/// The arguments for a stage, and what of its picture they cannot hold.
pub struct Spelling {
    pub words: Vec<String>,
    pub lacks: Vec<&'static str>,
}

/// None if the maze and its edits take a file. `named` are the values of `--theme` and `--colors`
/// that the user gave, which may be files.
pub fn of(stage: &Stage, named: &[(&'static str, String)]) -> Option<Spelling> {
    let own = std::iter::once_with(own_themes::all).flatten();
    let own = own.filter(|it| it.about() == stage.theme().about());
    let own = own.map(|it| vec![("theme", it.name().to_owned())]);
    let trials = [vec![], named.to_vec()].into_iter().chain(own);
    let mut trials = trials.map(|named| all_words(stage, &named));
    let has_theme =
        |words: &Vec<String>| draft(words, stage).is_some_and(|it| it.theme() == stage.theme());
    let themed = trials.find(has_theme);
    let lacks = [
        (themed.is_none(), "theme"),
        (matches!(stage.moment(), Moment::Playing(_)), "run"),
        (stage.document().view.whole.is_some(), "span"),
    ];
    let words = themed.unwrap_or_else(|| all_words(stage, &[]));
    let lacks = lacks.into_iter().filter_map(|(is_lacking, what)| is_lacking.then_some(what));
    draft(&words, stage).map(|_| Spelling { words, lacks: lacks.collect() })
}

/// The arguments that give the very same picture whatever the config file says, unless that takes
/// a file or more words than a shell is sure to accept. This carves the maze, to be certain.
pub fn picture_words(stage: &Stage) -> Option<Vec<String>> {
    const MOST_WORDS: usize = 4000;
    let spelling = of(stage, &[]).filter(|it| it.lacks.is_empty() && it.words.len() <= MOST_WORDS);
    let mut words = spelling?.words;
    let made = read(&words)?.generate().ok()?;
    words.push("--no-config".to_owned());
    let ends = |stage: &Stage| (stage.board().start(), stage.board().goals().to_vec());
    (made.moment() == stage.moment() && ends(&made) == ends(stage)).then_some(words)
}

/// The arguments for the settings that bear on a kind of file, where they are not the usual.
pub fn format_words(settings: &Settings, extension: &str) -> Vec<String> {
    let format = Format::from_path(Path::new("maze").with_extension(extension)).ok();
    let spell = |it: &Settings| match format {
        Some(Format::Jpeg) => vec![format!("--quality={}", it.quality)],
        Some(format) if format == Format::Webp || format.is_animation() => {
            let words = [
                (format == Format::Webp).then(|| format!("--quality={}", it.quality)),
                settings
                    .is_loop(format)
                    .then(|| format!("--duration={}", it.duration.as_secs_f64())),
                it.motion.map(|motion| format!("--motion={motion}")),
                it.fps.filter(|_| it.is_loop(format)).map(|fps| format!("--fps={fps}")),
                it.spin.then(|| "--spin".to_owned()),
            ];
            words.into_iter().flatten().collect()
        }
        Some(Format::Pdf) => vec![format!("--paper={}", it.paper), format!("--pages={}", it.pages)],
        _ => it.plan.then(|| "--plan".to_owned()).into_iter().collect(),
    };
    let usual = spell(&Settings::default());
    spell(settings).into_iter().filter(|word| !usual.contains(word)).collect()
}

/// With the values that are `named` in the place of those that the stage shows.
fn all_words(stage: &Stage, named: &[(&str, String)]) -> Vec<String> {
    let words = |row: &ArgumentRow| match named.iter().find(|(name, _)| *name == row.about.name) {
        Some((_, value)) => spelt(row, vec![value.clone()]),
        None => spelt(row, row.shown(stage)),
    };
    options::table().iter().flat_map(words).collect()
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
fn spelt(row: &ArgumentRow, values: Vec<String>) -> Vec<String> {
    let option = format!("--{}", row.about.name);
    let words = values.into_iter().flat_map(|value| match row.about.placeholder {
        Some(_) => vec![option.clone(), value],
        None if value == "true" => vec![option.clone()],
        None => vec![format!("{option}={value}")],
    });
    words.collect()
}

/// What the words come to, if they ask for the stage's maze and put neither of its ends in a wall.
fn draft(words: &[String], stage: &Stage) -> Option<Draft> {
    let (options, board) = (read(words).filter(|_| stage.recipe().is_some())?, stage.board());
    let ends = [(&options.start, board.start()), (&options.goal, board.goal())];
    let is_walled_in = ends.iter().any(|&(named, block)| named.is_some() && board.is_wall(block));
    let draft = Draft::new(&options, None, &Options::default()).ok()?;
    (draft.source() == stage.source() && !is_walled_in).then_some(draft)
}
