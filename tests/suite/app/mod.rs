//! The window, driven by scripts of events.

mod drawing;
mod editing;
mod hud;
mod keyboard;
mod mazes;
mod random;
mod recovery;
mod saving;
pub mod script;
mod view;

use isomaze::{
    app::Settings,
    board::{BlockId, Blocks},
    document::{Opened, Options},
    maze::{Shape, Wrap},
    scene::{Framing, Pixel},
};
use script::{Script, size};

/// A corridor along row 1, a wall along row 2, and a second corridor that joins at the far end.
const HAIRPIN: &str = "\
#########
#S      #
####### #
#G      #
#########";

fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    options.seed = Some(7.into());
    options.cells = Some(6.into());
    options.size = Some(size(800, 600));
    options.framing = Some(Framing::Fit);
    change(&mut options);
    options
}

/// A window on a small generated maze.
fn window(change: impl FnOnce(&mut Options)) -> Script {
    Script::new(options(change).generate().unwrap(), &Settings::default())
}

fn blocks(text: &str) -> Opened {
    Opened::Blocks(text.parse::<Blocks>().unwrap())
}

fn hairpin() -> Script {
    let options = options(|options| (options.seed, options.cells) = (None, None));
    let stage = options.stage(Some(blocks(HAIRPIN)), &Options::default());
    Script::new(stage.unwrap(), &Settings::default())
}

/// Each shape, and each feature that brings blocks of its own.
fn every_kind() -> impl Iterator<Item = Script> {
    let shapes = Shape::ALL.iter().map(|&shape| {
        window(|options| (options.shape, options.cells) = (Some(shape), Some(3.into())))
    });
    let features: [fn(&mut Options); 3] = [
        |options| (options.levels, options.cells) = (Some(2), Some(3.into())),
        |options| options.weave = Some(true),
        |options| options.wrap = Some(Some(Wrap::Torus)),
    ];
    shapes.chain(features.into_iter().map(window))
}

impl Script {
    fn block(&self, x: u32, y: u32) -> BlockId {
        self.board().block_at(x, y).unwrap()
    }

    /// A pixel at which block (x, y) is seen.
    fn at(&self, x: u32, y: u32) -> Pixel {
        self.pixel_of(self.block(x, y))
    }

    fn marked(&self) -> Vec<(u32, u32)> {
        self.board().marks().map(|(block, _)| self.board().position(block).unwrap()).collect()
    }

    fn mark_count(&self) -> usize {
        self.board().marks().count()
    }
}
