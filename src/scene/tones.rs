//! All that a scene needs which is slow to make.

use super::palette::Palette;
use crate::{
    board::{BlockId, Board},
    theme::Theme,
    world::{Albedos, Anchor, Terrain},
};

/// The colour and the height of every block. Make it once for a maze and a theme, from the
/// finished and unedited board, so that an edit or a carving step changes only its own block.
#[derive(Clone, Debug)]
pub struct Tones {
    pub(crate) terrain: Terrain,
    pub(super) palette: Palette,
    pub(crate) albedos: Albedos,
}

impl Tones {
    /// `carving_order` gives the cells' blocks in the order they were carved. It is called only
    /// for a theme that follows it; if it gives none, the distance on foot stands in.
    pub fn new(
        board: &Board,
        theme: &Theme,
        anchor: Anchor,
        carving_order: impl FnOnce() -> Vec<BlockId>,
    ) -> Self {
        Self {
            terrain: Terrain::new(board, theme, anchor, carving_order),
            palette: Palette::new(theme.spec()),
            albedos: Albedos::new(theme.spec()),
        }
    }
}
