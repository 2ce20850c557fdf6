//! What a theme gives each block of one maze: its tone, its wall's height and its land.

use super::{
    Anchor, Subject,
    land::{Plot, Plots},
    spread::Spread,
};
use crate::{
    board::{BlockId, Board},
    theme::{Composition, Framing, Side, Theme},
};

/// It is made once for a maze and a theme, from the finished and unedited board, so that an edit
/// or a carving step changes only its own block.
#[derive(Clone, Debug)]
pub(crate) struct Terrain {
    pub framing: Framing,
    pub composition: Composition,
    pub(super) spread: Spread,
    pub(super) plots: Option<Plots>,
}

impl Terrain {
    /// `carving_order` gives the cells' blocks in the order they were carved.
    pub fn new(
        board: &Board,
        theme: &Theme,
        anchor: Anchor,
        carving_order: impl FnOnce() -> Vec<BlockId>,
    ) -> Self {
        let spec = theme.spec();
        let has_letters = board.has_letters();
        let mut composition = theme.composition();
        // Lettering lies in the middle, and must not fade out on one side.
        if has_letters && composition == Composition::default() {
            composition.quiet = Some(Side::None);
        }
        let plots = (spec.land.as_ref())
            .map(|land| Plots::new(board, land, Subject::new(board, land, anchor)));
        let subject = plots.as_ref().map(|plots| plots.subject).filter(|it| it.has_outside);
        let spread = Spread::new(board, spec, (anchor, composition, subject), carving_order);
        Self { framing: anchor.framing(), composition, spread, plots }
    }

    /// What the picture is about, in a theme with land.
    pub fn subject(&self) -> Option<Subject> {
        self.plots.as_ref().map(|plots| plots.subject)
    }

    /// The height of a block's floor.
    pub fn floor_of(&self, block: BlockId) -> f64 {
        self.plot(block).floor
    }

    #[inline]
    pub(super) fn plot(&self, block: BlockId) -> Plot {
        self.plots.as_ref().map_or(Plot::LEVEL, |plots| plots.of(block))
    }
}
