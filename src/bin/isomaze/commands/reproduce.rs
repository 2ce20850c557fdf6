//! Spells a stage out as the options that make it again.

use std::{borrow::Cow, env, fmt::Display, path::Path};

use clap::Parser;
use isomaze::{
    board::Recipe,
    document::{Draft, Moment, Options, Stage},
    maze::{Share, Wrap},
    raster::Supersample,
    scene::{Framing, Rotation, Theme},
};

use crate::{config::Entries, request::Request};

/// The arguments that give the same maze and edits to any command. What only a file can hold,
/// such as a mask or imported blocks, is had again by naming that file.
pub fn words(stage: &Stage, request: &Request) -> Vec<String> {
    let spelt = stage.recipe().and_then(|recipe| spelt_out(stage, recipe));
    spelt.map_or_else(
        || as_given(request),
        |mut words| {
            words.flag("no-config", request.config.path.is_some());
            words.0
        },
    )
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

fn as_given(request: &Request) -> Vec<String> {
    let mut words = Words::default();
    words.option("seed", request.drawn_seed);
    // The first two are the program and the command.
    let given = env::args_os().skip(2).filter(|word| word != "--json");
    words.0.extend(given.map(|word| word.to_string_lossy().into_owned()));
    words.0
}

fn spelt_out(stage: &Stage, recipe: &Recipe) -> Option<Words> {
    let mut words = Words::default();
    words.maze(recipe);
    let framing = if recipe.wrap == Some(Wrap::Tile) { Framing::Tile } else { stage.framing() };
    words.option("frame", Some(framing));
    words.option("size", Some(stage.size()));

    let options = Entries::try_parse_from(&words.0).ok()?.wishes.options(Path::new("")).ok()?;
    let is_same = Draft::new(&options, None, &Options::default()).ok()?.source() == stage.source();
    is_same.then_some(())?;

    words.edits(stage, framing)?;
    words.moment(stage.moment());
    words.look(stage);
    Some(words)
}

#[derive(Default)]
struct Words(Vec<String>);

impl Words {
    fn flag(&mut self, name: &str, is_set: bool) {
        self.0.extend(is_set.then(|| format!("--{name}")));
    }

    /// The option once for each value.
    fn option<T: Display>(&mut self, name: &str, values: impl IntoIterator<Item = T>) {
        self.0
            .extend(values.into_iter().flat_map(|value| [format!("--{name}"), value.to_string()]));
    }

    /// The option, unless its value is the one that it would have anyway.
    fn unless<T: Display + PartialEq>(&mut self, name: &str, value: T, usual: T) {
        self.option(name, (value != usual).then_some(value));
    }

    fn maze(&mut self, recipe: &Recipe) {
        self.option("seed", Some(recipe.seed));
        self.option("shape", Some(recipe.shape));
        self.option("cells", Some(recipe.cells));
        self.option("algorithm", Some(recipe.algorithm));
        self.unless("levels", recipe.levels, 1);
        self.flag("weave", recipe.weave);
        self.option("wrap", recipe.wrap.filter(|&wrap| wrap != Wrap::Tile));
        self.unless("braid", recipe.braid, Share::NONE);
        self.option("text", &recipe.text);
    }

    /// Fails if the start or the goal would have to be put in a wall.
    fn edits(&mut self, stage: &Stage, framing: Framing) -> Option<()> {
        let (board, edits) = (stage.board(), stage.edits());
        self.option("toggle", edits.toggles.iter().map(|&block| board.block_name(block)));
        let marks = board.marks().map(|(block, mark)| match mark.index() {
            0 => board.block_name(block),
            color => format!("{}:{}", board.block_name(block), color + 1),
        });
        self.option("mark", marks);
        let start = ("start", board.start(), edits.start.is_some());
        for (name, block, is_moved) in [start, ("goal", board.goal(), !edits.goals.is_empty())] {
            if is_moved || framing != Framing::Fit {
                (!board.is_solid(block)).then_some(())?;
                self.option(name, Some(board.block_name(block)));
            }
        }
        Some(())
    }

    /// No option makes a run.
    fn moment(&mut self, moment: &Moment) {
        match moment {
            Moment::Carving(carving) => self.option("step", Some(carving.step())),
            Moment::Solving(solving) => {
                self.option("solver", Some(solving.solver()));
                self.option("step", Some(solving.step()));
            }
            _ => {}
        }
    }

    /// A theme that is not built in is left out.
    fn look(&mut self, stage: &Stage) {
        let (theme, camera) = (stage.theme(), stage.camera());
        let mut wishes = theme.composition();
        wishes.wall_width = Some(theme.wall_width());
        let is_like = |plain: &Theme| plain.composed(&wishes).as_ref() == Ok(theme);
        let plain = Theme::named(theme.name()).ok().filter(is_like);
        self.option("theme", plain.as_ref().map(Theme::name));

        let plain = plain.unwrap_or_default();
        let (usual, lens) = (plain.composition(), plain.lens());
        let focus = wishes.focus.filter(|_| wishes.focus != usual.focus);
        self.option("focus", focus.map(|[x, y]| format!("{x},{y}")));
        self.option("quiet", wishes.quiet.filter(|_| wishes.quiet != usual.quiet));
        self.unless("wall-width", theme.wall_width(), plain.wall_width());
        self.unless("perspective", camera.perspective, lens.perspective);
        self.unless("wall-height", camera.wall_height, lens.wall_height);
        self.unless("rotate", camera.rotation, Rotation::None);
        if !stage.is_framed() || stage.framing() == Framing::Tile {
            self.option("origin", Some(format_args!("{},{}", camera.origin.x, camera.origin.y)));
            self.option("block-size", Some(camera.block_size));
        }
        self.unless("supersample", stage.supersample(), Supersample::default());
        self.flag("solution", stage.shows_route() && !plain.shows_route());
        self.flag("solution=false", !stage.shows_route() && plain.shows_route());
        self.option("level", stage.level().map(|level| level + 1));
    }
}
