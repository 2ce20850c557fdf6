//! A theme as the user has put it together.

use crate::theme::{Composition, Landform, QuietSide, Time};

/// A theme and a palette, by their places in the lists, and the user's wishes for the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Outfit {
    pub theme: usize,
    pub palette: Option<usize>,
    pub wishes: Composition,
}

/// A change to the outfit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum OutfitChange {
    Theme(usize),
    Palette(Option<usize>),
    Time(Time),
    Land(Landform),
    Zoom(f64),
    WallWidth(f64),
    FocusAcross(f64),
    FocusDown(f64),
    Quiet(QuietSide),
    /// Leaves all but the theme to the theme.
    Reset,
}

impl OutfitChange {
    /// `focus` is where that lies now.
    pub fn applied_to(self, mut outfit: Outfit, [across, down]: [f64; 2]) -> Outfit {
        let wishes = &mut outfit.wishes;
        match self {
            Self::Theme(theme) => outfit.theme = theme,
            Self::Palette(palette) => outfit.palette = palette,
            Self::Time(time) => wishes.time = Some(time),
            Self::Land(land) => wishes.land = Some(land),
            Self::Zoom(zoom) => wishes.zoom = Some(zoom),
            Self::WallWidth(width) => wishes.wall_width = Some(width),
            Self::FocusAcross(across) => wishes.focus = Some([across, down]),
            Self::FocusDown(down) => wishes.focus = Some([across, down]),
            Self::Quiet(side) => wishes.quiet = Some(side),
            Self::Reset => outfit = Outfit { theme: outfit.theme, ..Outfit::default() },
        }
        outfit
    }
}
