//! Sizes of paper.

use crate::maze::named_choices;

/// The size of a PDF's pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 8½ by 11 inches.
    Letter,
}

named_choices!(Paper, "paper", { A4 => "a4", Letter => "letter" });

impl Paper {
    /// Upright, in points.
    pub(super) fn size(self) -> [f32; 2] {
        match self {
            Self::A4 => [595.276, 841.89],
            Self::Letter => [612.0, 792.0],
        }
    }
}
