//! What a source gives, carved just once.

use std::sync::Arc;

use crate::{
    board::{Board, Recipe, RecipeError},
    document::{Moment, Source},
    maze::{Algorithm, Builder, Maze, Progress},
};

/// Steps between two reports: a few milliseconds' worth.
pub(super) const STEPS_PER_REPORT: u64 = 1 << 18;

/// A finished board, before any edit.
pub(super) struct Carved {
    pub board: Board,
    /// None for a maze from elsewhere.
    pub maze: Option<Arc<Maze>>,
    /// The builder as it stood just before the moment that is to be shown.
    pub paused: Option<Builder>,
}

impl Carved {
    /// `prepare` is handed the builder first, and may run it as far as it likes.
    pub fn new(
        source: &Source,
        moment: &Moment,
        progress: Progress,
        prepare: impl FnOnce(&mut Builder),
    ) -> Result<Self, RecipeError> {
        let recipe = match source {
            Source::Recipe(recipe) => recipe,
            Source::Maze(maze) if maze.topology().id_count() as u64 > Recipe::MAX_CELLS => {
                return Err(RecipeError::TooLarge);
            }
            Source::Maze(maze) => {
                let board = Board::from_maze(maze);
                return Ok(Self { board, maze: Some(Arc::clone(maze)), paused: None });
            }
            Source::Blocks(blocks) => {
                return Ok(Self { board: Board::from_blocks(blocks), maze: None, paused: None });
            }
        };
        let mut paused = None;
        let (maze, board) = recipe.build_with(progress, |builder| {
            prepare(builder);
            if let Moment::Carving(moment) = moment {
                paused = pause_before(moment.step(), builder, progress.part(Recipe::CARVING));
            }
        })?;
        Ok(Self { board, maze: Some(Arc::new(maze)), paused })
    }
}

/// A copy of the builder on its way to `step`. An endless one would go past its finished maze.
fn pause_before(step: u64, builder: &mut Builder, progress: Progress) -> Option<Builder> {
    if builder.algorithm().is_endless() || builder.steps() > 0 {
        return None;
    }
    let last = step.checked_sub(1)?;
    while builder.advance(STEPS_PER_REPORT.min(last - builder.steps())) > 0 {
        progress.report(builder.progress() as f32).ok()?;
    }
    Some(builder.clone())
}
