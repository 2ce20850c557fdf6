//! Brings a document to life.

use super::{Colouring, Stage, carved::Carved};
use crate::{
    board::RecipeError,
    document::{Document, DocumentError, Moment, Source},
    maze::{Algorithm, Progress},
};

impl Stage {
    /// Carves a document's maze, makes its edits and shows its moment.
    pub fn new(document: Document) -> Result<Self, DocumentError> {
        Self::open_with(document, Progress::NONE)
    }

    /// Like [`Self::new`], unless `progress` stops the work.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn open_with(
        mut document: Document,
        progress: Progress,
    ) -> Result<Self, DocumentError> {
        document.check()?;
        let [carving, colouring, showing] = phases(progress, &document.source, &document.moment);
        let carved = Carved::new(&document.source, &document.moment, carving, |_| {});
        let mut carved = carved.map_err(DocumentError::of_recipe)?;
        document.part_ends_from_edits(&carved.board);
        let (moment, paused) = (document.moment.clone(), carved.paused.take());
        let mut stage = Self::without_moment(carved, document, Colouring::AtOnce, colouring)?;
        stage.show_from(moment, paused, showing)?;
        Ok(stage)
    }
}

impl DocumentError {
    pub(super) fn of_recipe(cause: RecipeError) -> Self {
        match cause {
            RecipeError::Stopped => DocumentError::Stopped,
            cause => Self::within("maze", cause),
        }
    }
}

/// How the work of making a stage divides, roughly: carving, colouring, and showing the moment.
pub(super) fn phases<'a>(
    progress: Progress<'a>,
    source: &Source,
    moment: &Moment,
) -> [Progress<'a>; 3] {
    let is_endless = source.recipe().is_some_and(|recipe| recipe.algorithm.is_endless());
    let [carved, coloured] = match moment {
        Moment::Carving(_) if is_endless => [0.1, 0.15],
        Moment::Carving(_) | Moment::Solving(_) => [0.45, 0.8],
        _ => [0.6, 1.0],
    };
    [0.0..carved, carved..coloured, coloured..1.0].map(|shares| progress.part(shares))
}
