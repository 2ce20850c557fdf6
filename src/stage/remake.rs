//! Puts another maze on a stage.

use super::{Draft, Options, OptionsError, Stage, opening::never_stopping, recipe};
use crate::{
    board::Recipe,
    document::Source,
    maze::{Progress, Shape},
    scene::Size,
    theme::Framing,
};

impl Stage {
    #[doc(hidden)]
    pub fn with_source(
        &self,
        source: Source,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Self, OptionsError> {
        self.remade_with(source, Progress::new(&never_stopping(progress)))
    }

    /// A stage of another maze, with no edits, in this one's theme, size and lens. The camera stays
    /// if the blocks lie as they did.
    pub fn remade_with(&self, source: Source, progress: Progress) -> Result<Self, OptionsError> {
        let lies_alike = source.lies_like(self.source());
        let framing = match (source.recipe(), self.framing()) {
            (Some(recipe), _) if recipe::is_tile(recipe) => Framing::Tile,
            (Some(_), Framing::Fill) => Framing::Fill,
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
            ..Options::default()
        };
        let mut stage = Draft::settle(options, Some(source), None)?.stage_with(progress, |_| {})?;
        if lies_alike && stage.is_solid() == self.is_solid() {
            stage.set_level(self.level());
            (stage.view.framing, stage.view.camera) = (self.framing(), self.camera());
        }
        Ok(stage)
    }

    /// The recipe in another shape, with about as many cells or as many as fill the picture, and
    /// with each of its other settings that the shape allows.
    pub fn recipe_for(&self, shape: Shape) -> Recipe {
        self.reshaped(self.recipe(), shape)
    }

    /// A recipe with options written into it, for a picture of this size in this one's framing.
    pub(crate) fn amended(
        &self,
        recipe: Recipe,
        options: &Options,
        size: Size,
    ) -> Result<Recipe, OptionsError> {
        recipe::of(options, Some(recipe), self.framing(), size)
    }

    /// Like [`Self::recipe_for`], from any recipe.
    pub(crate) fn reshaped(&self, recipe: Option<&Recipe>, shape: Shape) -> Recipe {
        recipe::reshaped(recipe, shape, self.framing(), self.size())
    }
}
