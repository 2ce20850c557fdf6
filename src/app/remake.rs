//! Puts another maze on the stage: a fresh one, one with other settings, or one from a file.
//!
//! A small maze is made on the spot. A large one is made on another thread, one at a time, while
//! the old one stays in use.

use std::path::Path;

use super::{
    App,
    command::Command,
    effect::{Answer, Effect, Later},
    history::Origin,
    hud::Notice,
    settings::Placement,
    view::Hold,
};
use crate::{
    board::{Cells, Recipe},
    document::{Document, Opened, Source, Stage},
    maze::{AnyAlgorithm, Random, Seed, Shape, Share, Wrap},
};

/// A change to the recipe.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Setting {
    Shape(Shape),
    Cells(Cells),
    Levels(u8),
    Weave(bool),
    Wrap(Option<Wrap>),
    Braid(Share),
    /// The algorithm at this place in the list of them all.
    Algorithm(usize),
}

impl Setting {
    pub fn applied_to(self, mut recipe: Recipe) -> Recipe {
        match self {
            Self::Shape(shape) => recipe.shape = shape,
            Self::Cells(cells) => recipe.cells = cells,
            Self::Levels(levels) => recipe.levels = levels,
            Self::Weave(weave) => recipe.weave = weave,
            Self::Wrap(wrap) => recipe.wrap = wrap,
            Self::Braid(braid) => recipe.braid = braid,
            Self::Algorithm(index) => {
                recipe.algorithm = AnyAlgorithm::all().nth(index).unwrap_or(recipe.algorithm);
            }
        }
        recipe
    }
}

pub(super) struct Maker {
    seeds: Random,
    /// The maze that is wanted next.
    order: Option<Order>,
    /// What the other thread is making, which may no longer be wanted.
    running: Option<Later<Made>>,
    /// The recipe from before the user began to try shapes, and the one that they have come to.
    tour: Option<[Recipe; 2]>,
}

type Made = Result<Stage, String>;
type Make = Box<dyn FnOnce(&mut dyn FnMut(f32)) -> Made + Send>;

struct Order {
    source: Source,
    /// Taken when the work begins.
    make: Option<Make>,
    origin: Origin,
    /// Whether the stage comes with a camera of its own.
    is_picture: bool,
    /// What to say once it shows.
    report: Option<String>,
}

impl Maker {
    pub fn new(seed: Seed) -> Self {
        Self { seeds: Random::new(seed), order: None, running: None, tour: None }
    }

    pub fn is_making(&self) -> bool {
        self.order.is_some()
    }

    pub fn give_up(&mut self) {
        self.order = None;
    }

    /// The recipe of the maze that is coming, or else of the one on the stage.
    pub fn recipe(&self, stage: &Stage) -> Recipe {
        let source = self.order.as_ref().map_or(stage.source(), |order| &order.source);
        source.recipe().cloned().unwrap_or_else(|| stage.recipe_for(Shape::Square))
    }

    /// Each shape starts from the first recipe, so one shape's limits take nothing from the next.
    fn reshape(&mut self, stage: &Stage, shape: Shape) -> Recipe {
        let current = self.recipe(stage);
        let with_seed = |recipe| Recipe { seed: current.seed, ..recipe };
        let first = match self.tour.take().map(|tour| tour.map(with_seed)) {
            Some([first, last]) if last == current => first,
            _ => current,
        };
        let recipe = stage.reshaped(Some(&first), shape);
        self.tour = Some([first, recipe.clone()]);
        recipe
    }

    pub fn notice(&self) -> Option<Notice> {
        let running = self
            .running
            .as_ref()
            .filter(|_| self.order.as_ref().is_some_and(|order| order.make.is_none()));
        let percent = running.and_then(Later::percent).unwrap_or(0);
        self.is_making().then(|| Notice {
            text: format!("Making the maze… {percent}%"),
            is_warning: false,
            answers: vec![Command::Dismiss],
        })
    }
}

/// Whether any algorithm makes the maze within a few frames.
fn is_quick(source: &Source) -> bool {
    match source {
        // The random walks take as long on a thin maze as on a square one of that length.
        Source::Recipe(Recipe { shape, cells, levels, .. }) => {
            let side = u64::from(cells.columns.max(cells.rows));
            let sheets =
                if matches!(shape, Shape::Polar | Shape::Cube | Shape::Sphere) { 5 } else { 1 };
            side.pow(2).saturating_mul(sheets * u64::from(*levels)) <= 80 * 80
        }
        Source::Blocks(blocks) => blocks.width() * blocks.height() <= 1 << 16,
    }
}

impl App {
    pub(super) fn new_maze(&mut self, origin: Origin) {
        let mut recipe = self.maker.recipe(&self.cx.stage);
        // Short enough to read out and type in.
        recipe.seed = Seed(self.maker.seeds.below(1_000_000_000) as u64);
        self.order_source(recipe.into(), origin, None);
    }

    pub(super) fn set(&mut self, setting: Setting) {
        let recipe = match setting {
            Setting::Shape(shape) => self.maker.reshape(&self.cx.stage, shape),
            _ => setting.applied_to(self.maker.recipe(&self.cx.stage)),
        };
        if self.cx.stage.recipe() == Some(&recipe) {
            return self.maker.give_up();
        }
        self.order_source(recipe.into(), Origin::Choice, None);
    }

    pub(super) fn open(&mut self, path: &Path, opened: Opened) {
        let name = path.file_name().unwrap_or(path.as_os_str()).display();
        let report = format!("Opened {name}");
        match opened {
            Opened::Document(document) => self.order_document(*document, Origin::Choice, report),
            Opened::Blocks(blocks) => {
                self.order_source(blocks.into(), Origin::Choice, Some(report))
            }
        }
    }

    /// Takes up the work that an earlier window left.
    pub(super) fn restore(&mut self, document: Document, others: usize) {
        let rest =
            if others > 0 { ". The rest waits for the next window that you open" } else { "" };
        self.order_document(document, Origin::Work, format!("Restored{rest}"));
    }

    fn order_source(&mut self, source: Source, origin: Origin, report: Option<String>) {
        let (stage, copy) = (self.cx.stage.clone(), source.clone());
        let make: Make = Box::new(move |progress| {
            stage.with_source(copy, progress).map_err(|error| error.to_string())
        });
        self.order(Order { source, make: Some(make), origin, is_picture: false, report });
    }

    fn order_document(&mut self, document: Document, origin: Origin, report: String) {
        let source = document.source.clone();
        let make: Make = Box::new(move |progress| {
            Stage::with_progress(document, progress).map_err(|error| error.to_string())
        });
        self.order(Order {
            source,
            make: Some(make),
            origin,
            is_picture: true,
            report: Some(report),
        });
    }

    fn order(&mut self, mut order: Order) {
        match order.make.take_if(|_| is_quick(&order.source)) {
            Some(make) => {
                self.maker.give_up();
                match make(&mut |_| {}) {
                    Ok(stage) => self.deliver(order, stage),
                    Err(reason) => self.cx.refuse(reason),
                }
            }
            None => {
                self.maker.order = Some(order);
                self.collect_maze();
            }
        }
    }

    /// Shows the maze that the other thread has finished, and starts the one that waits.
    pub(super) fn collect_maze(&mut self) {
        if let Some(made) = Later::collect(&mut self.maker.running)
            && let Some(order) = self.maker.order.take_if(|order| order.make.is_none())
        {
            match made {
                Ok(stage) => self.deliver(order, stage),
                Err(reason) => self.cx.warn(reason),
            }
        }
        if self.maker.running.is_none()
            && let Some(make) = self.maker.order.as_mut().and_then(|order| order.make.take())
        {
            let making = self.cx.later(|progress| make(&mut |share| _ = progress.report(share)));
            self.maker.running = Some(making);
        }
    }

    fn deliver(&mut self, order: Order, mut stage: Stage) {
        let extent = |stage: &Stage| stage.board().layout(1.0).extent();
        let lies_alike = extent(&stage) == extent(&self.cx.stage);
        // The user may have changed the view and the theme while the maze was being made.
        if !order.is_picture {
            stage.resize(self.cx.stage.size());
            stage.set_camera(self.cx.stage.camera());
            self.themes.choose(self.themes.current(&self.cx.stage));
        }
        let hold = match self.cx.hold {
            _ if order.is_picture => Hold::of(&stage, Placement::Picture),
            hold if lies_alike => hold,
            _ => Hold::of(&stage, Placement::Framed),
        };
        let undo = self.exchange(stage, hold);
        self.cx.history.record(undo, order.origin);
        if let Some(report) = order.report {
            self.cx.say(report);
        }
        // The earlier window's copy may go only once this window's is stored.
        if order.origin == Origin::Work {
            self.keep_unsaved();
            self.cx.effects.push(Effect::Answer(Answer::Restore));
        }
    }
}
