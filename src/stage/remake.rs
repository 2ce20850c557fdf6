//! Puts another maze on a stage.

use std::sync::Arc;

use super::{
    Draft, Options, OptionsError, Stage,
    cell_counts::{self, Sitting},
    recipe,
};
use crate::{
    board::{BlockError, BlockId, Board, Cube, Recipe, RecipeError},
    document::{Document, Source},
    maze::{Progress, Shape},
    scene::Size,
    theme::{Framing, Theme},
};

impl Stage {
    /// A stage of another maze, with no edits, in this one's theme, size and lens. The camera stays
    /// if the blocks lie as they did.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn remade_with(
        &self,
        source: Source,
        progress: Progress,
    ) -> Result<Self, OptionsError> {
        let lies_alike = source.lies_like(self.source());
        let is_seen_whole = |it: &Recipe| it.mask.is_some() || it.outline.is_some() || it.blank;
        let comes_to_be_seen_whole =
            |recipe| is_seen_whole(recipe) && !self.recipe().is_some_and(is_seen_whole);
        let framing = match (source.recipe(), self.framing()) {
            (Some(recipe), _) if recipe::is_tile(recipe) => Framing::Tile,
            (Some(recipe), Framing::Fill) if !comes_to_be_seen_whole(recipe) => Framing::Fill,
            _ => Framing::Fit,
        };
        let lens = self.camera().lens();
        let options = Options {
            size: Some(self.size()),
            framing: Some(framing),
            perspective: Some(lens.perspective),
            wall_height: Some(lens.wall_height),
            rotation: Some(lens.rotation),
            supersample: Some(self.view.supersample),
            theme: Some(self.theme.clone()),
            solution: self.view.solution,
            look: self.look(),
            composition: self.wishes(),
            ..Options::default()
        };
        let mut stage = Draft::settle(options, Some(source), None)?.stage_with(progress, |_| {})?;
        let is_framed_alike = framing == self.framing() || framing != Framing::Fit;
        if lies_alike && is_framed_alike && stage.is_solid() == self.is_solid() {
            stage.set_level(self.level());
            (stage.view.framing, stage.view.camera) = (self.framing(), self.camera());
        }
        Ok(stage)
    }

    /// One of so many puzzles after its own, which is the first and has this recipe.
    pub(crate) fn later_puzzle(
        &self,
        first: &Recipe,
        index: u32,
        count: u32,
    ) -> Result<(Recipe, Board), RecipeError> {
        let named = self.has_named_ends.then(|| [self.board.start(), self.board.goal()]);
        self.series.later_puzzle((first, named), index, count)
    }

    /// The document of this unedited stage with cubes on it, framed to show them.
    pub(crate) fn document_with(
        mut self,
        cubes: Vec<(BlockId, u8, Cube)>,
    ) -> Result<Document, BlockError> {
        Arc::make_mut(&mut self.board).set_cubes(cubes, false)?;
        self.set_framing(Framing::Fit);
        Ok(self.document())
    }

    /// The maze that another theme would have had in a picture of this size, with its framing. None
    /// if that is this one, or if this one is anything but what its own theme gave.
    pub(crate) fn maze_under(&self, theme: &Theme, size: Size) -> Option<(Recipe, Framing)> {
        let old =
            self.recipe().filter(|_| self.edits().is_empty() && self.moment().is_finished())?;
        let usual = |theme: &Theme, shape| {
            let (seed, size, theme) = (Some(old.seed), Some(size), Some(theme.clone()));
            let options =
                Options { seed, size, theme, shape, look: self.look(), ..Options::default() };
            let draft = Draft::settle(options, None, None).ok()?;
            Some((draft.source().recipe()?.clone(), draft.framing))
        };
        let own = Some((old.clone(), self.framing()));
        let shape =
            [None, Some(old.shape)].into_iter().find(|&it| usual(&self.theme, it) == own)?;
        usual(theme, shape).filter(|it| Some(it) != own.as_ref())
    }

    /// The recipe in another shape, with about as many cells or as many as fill the picture, and
    /// with each of its other settings that the shape allows.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn recipe_for(&self, shape: Shape) -> Recipe {
        self.reshaped(self.recipe(), shape, self.size())
    }

    /// A recipe with options written into it, for a picture of this size in this one's framing.
    pub(crate) fn amended(
        &self,
        recipe: Recipe,
        options: &Options,
        size: Size,
    ) -> Result<Recipe, OptionsError> {
        recipe::of(options, Some(recipe), self.sitting(size))
    }

    /// `new` with the cells that are usual for it, if `old` has those that are usual for that.
    pub(crate) fn with_usual_cells(&self, old: &Recipe, mut new: Recipe, size: Size) -> Recipe {
        cell_counts::keep_usual(old, &mut new, self.sitting(size));
        new
    }

    /// A recipe without its walls. A wallpaper's cells are too many to build on, and give way to
    /// those of a whole board.
    pub(crate) fn blank_like(&self, recipe: Recipe, size: Size) -> Recipe {
        let usual = |recipe| self.sitting(size).cells(Framing::Fit, recipe, None);
        let blank = Recipe { blank: true, ..recipe.clone() };
        let coarse = super::packing::with_cells(&blank, usual(&blank));
        let is_wallpaper = self.framing() == Framing::Fill && !self.is_solid();
        let is_usual = is_wallpaper || recipe.cells == usual(&recipe);
        if is_usual && coarse.check().is_ok() { coarse } else { blank }
    }

    /// Like [`Self::recipe_for`], from any recipe and for a picture of any size.
    pub(crate) fn reshaped(&self, recipe: Option<&Recipe>, shape: Shape, size: Size) -> Recipe {
        recipe::reshaped(recipe, shape, self.sitting(size))
    }

    fn sitting(&self, size: Size) -> Sitting {
        Sitting::new(self.framing(), size, self.look(), &self.theme)
    }
}
