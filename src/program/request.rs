//! Gathers the options, FILE and the config file, and makes a stage of them.

use std::{
    io,
    ops::ControlFlow,
    path::{Path, PathBuf},
    time::Duration,
};

use crate::{
    board::BlockError,
    document::Opened,
    maze::{Builder, Progress, Seed},
    program::{
        arguments::MazeArgs,
        config::Config,
        failure::{Failure, ignored, tell, usage},
        inputs::Inputs,
        option_args::ArgumentRow,
        option_files, progress, stray,
    },
    stage::{Draft, Options, OptionsError, Stage},
};

/// A carving expected to take longer than this is announced.
const LONG: Duration = Duration::from_secs(20);

/// All that a command was given. A command may adjust it before asking for the stage.
pub struct Request {
    pub options: Options,
    pub file: Option<PathBuf>,
    pub opened: Option<Opened>,
    /// Its options are the defaults, to which a command may add its own.
    pub config: Config,
    /// The seed, if nobody chose it.
    pub drawn_seed: Option<Seed>,
    /// The files that were read, apart from FILE.
    pub inputs: Inputs,
    /// The options of the command line. Those of the config are not expected to suit every run.
    pub given: Vec<&'static ArgumentRow>,
    /// `--theme` and `--colors` as they were written, here or in the config file.
    pub theme_names: Vec<(&'static str, String)>,
    /// Whether it matters how the stage would be lit.
    pub needs_light: bool,
}

impl Request {
    pub fn new(subject: &MazeArgs) -> Result<Self, Failure> {
        let options = progress::with_clock("Reading", || subject.wishes.options(Path::new("")))?;
        let mut config = progress::with_clock("Reading", || subject.config.load())?;
        let given = Vec::from_iter(subject.wishes.rows());
        // A switch that is turned off leaves no trace in the options, but still beats the config.
        let switches = given.iter().filter(|row| row.about.placeholder.is_none());
        switches.for_each(|row| row.copy(&mut config.options, &options));
        let opened = subject.file.as_deref().map(open).transpose()?;
        let is_chosen = opened.is_some() || options.seed.or(config.options.seed).is_some();
        let drawn_seed = (!is_chosen).then(Seed::random);
        config.options.seed = config.options.seed.or(drawn_seed);
        let mut inputs = Inputs::default();
        let named =
            [subject.wishes.files(Path::new("")), config.entries.wishes.files(config.folder())];
        named.iter().flatten().chain(&subject.config.path()).for_each(|path| inputs.add(path));
        let written = |name| {
            let usual = || config.entries.wishes.written(name, config.folder());
            // The config's colours go with its theme.
            let is_inherited = options.theme.is_none();
            let value = subject.wishes.written(name, Path::new(""));
            Some((name, value.or_else(|| usual().filter(|_| is_inherited && opened.is_none()))?))
        };
        let theme_names = ["theme", "colors"].into_iter().filter_map(written).collect();
        Ok(Self {
            theme_names,
            options,
            file: subject.file.clone(),
            opened,
            config,
            drawn_seed,
            inputs,
            given,
            needs_light: true,
        })
    }

    /// Whether FILE brings a camera and a picture size.
    pub fn has_document(&self) -> bool {
        matches!(self.opened, Some(Opened::Document(_)))
    }

    /// The stage that was asked for.
    pub fn stage(&self) -> Result<Stage, Failure> {
        self.finish(self.draft(&self.options)?)
    }

    /// What `options` come to, in place of those given.
    pub fn draft(&self, options: &Options) -> Result<Draft, Failure> {
        let draft = || Draft::new(options, self.opened.clone(), &self.config.options);
        progress::with_clock("Laying the maze out", draft).map_err(|error| self.blame(error))
    }

    /// Does the long work, and keeps the user informed.
    pub fn finish(&self, draft: Draft) -> Result<Stage, Failure> {
        if draft.drops_edits() {
            tell("note: some of FILE's edits are left out, as the new maze has no place for them");
        }
        let stage = progress::with_bar("Making the maze", |bar| {
            let listener = |done| {
                bar(done);
                ControlFlow::Continue(())
            };
            draft.stage_with(Progress::new(&listener), warn_if_slow)
        });
        let stage = stage.map_err(|error| self.blame(error))?;
        if self.needs_light && stage.theme().is_lit() && !stage.scene().is_lit() {
            tell(
                "note: the blocks in the picture are too many or too small to light, so it is drawn",
            );
        }
        for row in &self.given {
            if let Some(why) = row.why_ignored(&self.options, &stage) {
                ignored(row.about.name, why);
            }
        }
        Ok(stage)
    }

    /// Tells the user a seed that they did not choose, so that they can have the maze again.
    pub fn report_seed(&self) {
        if let Some(seed) = self.drawn_seed {
            tell(format_args!("seed {seed}"));
        }
    }

    fn blame(&self, error: OptionsError) -> Failure {
        match (error, &self.file, &self.config.path) {
            (OptionsError::Document(error), Some(file), _) => {
                format!("{}: {error}", file.display()).into()
            }
            (error @ (OptionsError::Recipe(_) | OptionsError::WrappedTile), None, Some(config)) => {
                usage(format_args!(
                    "{}\nDefaults came from {}; --no-config skips them.",
                    in_terms_of_options(&error),
                    config.display()
                ))
            }
            (error, ..) => usage(in_terms_of_options(&error)),
        }
    }
}

/// The library knows no command line.
fn in_terms_of_options(error: &OptionsError) -> String {
    match error {
        OptionsError::Block(option, cause @ BlockError::NoGrid(_)) => {
            format!("--{option}: {cause}, which `isomaze pick` prints")
        }
        OptionsError::Block(option, cause) => format!("--{option}: {cause}"),
        OptionsError::Step(cause) => format!("--step: {cause}"),
        OptionsError::NotGenerated(option) => {
            format!(
                "--{option} is for generated mazes, and this one was read as blocks: leave it out"
            )
        }
        OptionsError::TooFine => format!("{error} (--block-size, --size, --cells)"),
        OptionsError::NoMask => format!("--invert-mask: {error} with --mask FILE"),
        OptionsError::WrappedTile => format!("{error} (--wrap, --frame fill)"),
        OptionsError::Level { .. } => format!("--level: {error}"),
        _ => error.to_string(),
    }
}

fn warn_if_slow(builder: &mut Builder) {
    let time = builder.estimate();
    if time > LONG {
        tell(format_args!(
            "warning: {} walks at random, and may take {} on this maze. Ctrl+C stops it; \
             backtracker or kruskal would take seconds at most.",
            builder.algorithm().name(),
            indicatif::HumanDuration(time)
        ));
    }
}

fn open(file: &Path) -> Result<Opened, Failure> {
    if file == "-" {
        return Ok(option_files::read_and_report(|reader| {
            reader.open_from(io::stdin().lock(), "standard input")
        })?);
    }
    option_files::read_and_report(|reader| progress::with_clock("Reading", || reader.open(file)))
        .map_err(|error| match stray::advice(file) {
            Some(advice) => usage(format_args!("{error}\n{advice}")),
            None => error.into(),
        })
}
