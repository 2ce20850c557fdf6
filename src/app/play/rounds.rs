//! Mazes that grow from one round to the next.

use crate::{
    board::{Cells, Recipe},
    maze::Shape,
    stage::Stage,
};

/// The size of each round so far. A maze of any other size begins them anew.
#[derive(Default)]
pub(super) struct Rounds(Vec<(Shape, Cells)>);

impl Rounds {
    /// The round that a stage's maze belongs to, from 1.
    pub fn number_of(&self, stage: &Stage) -> usize {
        let size = stage.recipe().map(|recipe| (recipe.shape, recipe.cells));
        self.0.iter().position(|&other| Some(other) == size).map_or(1, |index| index + 1)
    }

    /// The cells of the round after a stage's: about a fifth more each way, until the limit.
    pub fn climb(&mut self, stage: &Stage) -> Cells {
        let now = stage.recipe().cloned().unwrap_or_else(|| stage.recipe_for(Shape::Square));
        // An even number more, so that wrapped hexagons and triangles still meet.
        let grown = |side: u32| side + 2 * ((side + 5) / 10).max(1);
        let cells = Cells::new(grown(now.cells.columns), grown(now.cells.rows));
        let next = Recipe { cells, ..now.clone() };
        let cells = next.check().map_or(now.cells, |()| cells);
        self.0.truncate(self.number_of(stage) - 1);
        self.0.extend([(now.shape, now.cells), (now.shape, cells)]);
        cells
    }
}
