//! A theme as one value: read, written and asked about.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Color, Composition, KitTable, Landform, TimeOfDay, oklab::Pigment, spec::Spec};
use crate::{board::Mark, maze::ValueError};

/// The colours, light and proportions of a picture. It is read from and written as TOML, and is
/// cheap to clone.
///
/// ```
/// use isomaze::theme::Theme;
///
/// let theme = Theme::from_toml("[walls]\ncolors = ['gold', 'crimson', 'indigo']")?;
/// assert_eq!(Theme::from_toml(&theme.to_toml())?, theme);
/// # Ok::<(), isomaze::ValueError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Spec", into = "Spec")]
pub struct Theme(Arc<Spec>);

impl Theme {
    /// Reads a theme file. Keys that it leaves out take their defaults.
    pub fn from_toml(text: &str) -> Result<Self, ValueError> {
        toml::from_str(text).map_err(|error| ValueError(error.to_string()))
    }

    /// A theme file with every key spelt out.
    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("TOML has a form for every value of a theme")
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The same theme under another name.
    #[must_use]
    pub fn renamed(self, name: &str) -> Self {
        Spec { name: name.to_owned(), ..self.into() }.into()
    }

    /// A line on its character.
    pub fn about(&self) -> &str {
        &self.0.about
    }

    /// A wall's thickness: 1 for cubes, down to 0.1.
    pub fn wall_width(&self) -> f64 {
        self.0.view.wall_width.0
    }

    /// Whether the route is part of its look, and so is shown without being asked for.
    pub fn shows_route(&self) -> bool {
        self.0.route.shown
    }

    /// The colour behind the board.
    pub fn background(&self) -> Color {
        self.0.backdrop.color
    }

    /// A colour that is typical of its walls.
    pub(crate) fn wall_color(&self) -> Color {
        Pigment::along(&self.0.walls.colors, 0.3).into()
    }

    /// Whether dark lettering suits its background.
    pub fn is_light(&self) -> bool {
        Pigment::from(self.background()).lightness() > 0.62
    }

    /// The colour that it gives a mark.
    pub fn mark_color(&self, mark: Mark) -> Color {
        mark.as_rgb().map_or(self.0.marks.colors[mark.index()], Color)
    }

    /// Whether a kit dresses its blocks.
    pub fn has_kit(&self) -> bool {
        self.0.dressing().is_some()
    }

    /// This theme with the user's wishes written into it.
    pub fn composed(&self, wishes: &Composition) -> Result<Self, ValueError> {
        let out_of_range =
            |name, cause: String| ValueError(format!("the {name} is out of range: {cause}"));
        let mut spec = Spec::from(self.clone());
        if let Some([x, y]) = wishes.focus {
            let share = |value: f64| value.try_into().map_err(|e| out_of_range("focus", e));
            spec.picture.focus = Some([share(x)?, share(y)?]);
        }
        if let Some(width) = wishes.wall_width {
            let checked = width.try_into();
            spec.view.wall_width = checked.map_err(|e| out_of_range("wall width", e))?;
        }
        if let Some(zoom) = wishes.zoom {
            let checked = zoom.try_into().map_err(|e| out_of_range("zoom", e))?;
            spec.picture.zoom = Some(checked);
        }
        if let Some(form) = wishes.land {
            spec.land.get_or_insert_default().form = form;
        }
        if wishes.land == Some(Landform::Flat) {
            spec.level();
        }
        if let Some(name) =
            wishes.kit.filter(|&name| Some(name) != spec.kit.as_ref().map(|it| it.name))
        {
            // Colours that were chosen for one kit would not suit another.
            let KitTable { rich, shape, ragged, cells, .. } = spec.kit.take().unwrap_or_default();
            spec.kit = Some(KitTable { name, rich, shape, ragged, cells, ..KitTable::default() });
        }
        spec.picture.season = wishes.season.or(spec.picture.season);
        spec.picture.time = wishes.time.or(spec.picture.time);
        spec.picture.quiet = wishes.quiet.or(spec.picture.quiet);
        Ok(spec.into())
    }

    /// The focus and quiet side that it sets, if any.
    pub fn composition(&self) -> Composition {
        let picture = &self.0.picture;
        let focus = picture.focus.map(|shares| shares.map(f64::from));
        Composition { focus, quiet: picture.quiet, ..Composition::default() }
    }

    /// Whether its light is traced, as against drawn.
    pub fn is_lit(&self) -> bool {
        self.0.is_lit()
    }

    /// How many times it enlarges the framed picture.
    pub fn zoom(&self) -> f64 {
        self.0.picture.zoom.map_or(1.0, f64::from)
    }

    /// How many times it enlarges a filling picture, besides its zoom.
    pub(crate) fn close_up(&self) -> f64 {
        self.0.picture.close_up.map_or(1.0, f64::from)
    }

    /// Whether it leaves the camera where the framing alone puts it.
    pub(crate) fn leaves_framing(&self) -> bool {
        self.zoom() == 1.0
            && self.close_up() == 1.0
            && self.0.land.is_none()
            && self.0.place_cells().is_none()
    }

    /// As it applies to a solid: with no land or haze, and a floor that nothing shows through.
    pub(crate) fn for_solid(&self) -> Self {
        let mut spec = Spec { land: None, haze: None, ..self.clone().into() };
        (spec.floor.shown, spec.floor.plinth.0) = (true, 0.35);
        spec.into()
    }

    /// The hour that it has been set to, if any.
    pub fn time(&self) -> Option<TimeOfDay> {
        self.0.picture.time
    }

    /// The shape of its land, if it has any.
    pub fn landform(&self) -> Option<Landform> {
        self.0.land.as_ref().map(|land| land.form)
    }

    pub(crate) fn spec(&self) -> &Spec {
        &self.0
    }
}

impl From<Spec> for Theme {
    fn from(spec: Spec) -> Self {
        Self(Arc::new(spec))
    }
}

impl From<Theme> for Spec {
    fn from(theme: Theme) -> Self {
        Arc::unwrap_or_clone(theme.0)
    }
}
