//! Suits a theme to the board that it is put on, and a stage to what is made of it.

use super::Stage;
use crate::{
    board::BlockId,
    document::{Look, Source},
    maze::Shape,
    maze::ValueError,
    scene::Arrangement,
    theme::{Composition, Daylight, Framing, Spec, Theme, TimeOfDay},
};

/// `built_on` is the theme under which something was built on the board.
pub(super) fn suited(
    theme: &Theme,
    wishes: &Composition,
    source: &Source,
    built_on: Option<&Theme>,
) -> Result<Theme, ValueError> {
    let theme = if source.is_blank() { theme.for_blank_board(wishes) } else { theme.clone() };
    built_on.map(|old| theme.on_ground_of(old)).unwrap_or(theme).composed(wishes)
}

/// Whether cubes over these blocks would shift against each other if the ground changed.
pub(super) fn is_building(mut blocks: impl Iterator<Item = BlockId>) -> bool {
    blocks.next().is_some_and(|first| blocks.any(|block| block != first))
}

impl Stage {
    /// What the user has asked of the theme, and would ask of another.
    pub fn wishes(&self) -> Composition {
        self.view.wishes
    }

    /// Notes the wishes that its theme was composed with.
    pub(crate) fn note_wishes(&mut self, wishes: Composition) {
        self.view.wishes = wishes;
    }

    /// What a theme comes to on this stage: with the wishes written in, level under a blank board,
    /// and on the ground that any building stands on.
    pub(crate) fn suited(&self, theme: &Theme, wishes: &Composition) -> Theme {
        let built_on = self.has_building().then_some(&self.theme);
        suited(theme, wishes, self.source(), built_on).unwrap_or_else(|_| theme.clone())
    }

    pub(crate) fn has_building(&self) -> bool {
        self.board.highest_soil().is_some()
            || is_building(self.board.cubes().map(|(block, ..)| block))
    }

    /// Itself and, in a lit theme, the same at the other end of the day, each with its name.
    pub(crate) fn light_and_dark(self) -> Vec<(&'static str, Self)> {
        if !self.theme.is_lit() {
            return vec![(if self.theme.is_light() { "light" } else { "dark" }, self)];
        }
        let (is_night, mut other) = (Daylight::of(self.theme.spec()).is_night(), self.clone());
        other.set_time(TimeOfDay::from_minutes(60 * if is_night { 11 } else { 23 }));
        let [light, dark] = if is_night { [other, self] } else { [self, other] };
        vec![("light", light), ("dark", dark)]
    }

    /// The same as a part to print: all of it, flat, in plain blocks, and level unless land was asked
    /// for or built on.
    pub(crate) fn for_printing(&self) -> Self {
        let mut part = self.laid_flat();
        let is_level = self.view.wishes.land.is_none() && !self.has_building();
        let theme = if is_level { self.theme.without_land() } else { self.theme.clone() };
        part.set_theme(Spec { kit: None, ..theme.into() }.into());
        part.compose(Framing::Fit);
        part
    }

    /// The same folded up, if it is a cube or a ball that was not asked to lie flat.
    pub(crate) fn closed_for_printing(&self) -> Option<Self> {
        let shape = self.board.topology()?.shape();
        let is_flat = self.look().layout == Some(Arrangement::Flat);
        let mut part = (matches!(shape, Shape::Cube | Shape::Sphere) && !is_flat)
            .then(|| self.for_printing())?;
        part.set_look(Look { layout: Some(Arrangement::Solid), ..part.look() });
        part.is_solid().then_some(part)
    }

    /// Makes all walls equally high, and at least so high.
    pub(crate) fn raise_walls(&mut self, height: f64) {
        self.set_theme(Spec { relief: None, ..self.theme.clone().into() }.into());
        let lens = self.camera().lens();
        self.set_lens(lens.perspective, lens.wall_height.max(height));
    }
}
