//! The outlines that are built in.

use std::sync::LazyLock;

use crate::{
    board::Mask,
    maze::{ValueError, named_choices},
};

/// Pixels along each side of a figure's mask.
const SIDE: u32 = 256;

/// A shape for a maze's outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Figure {
    /// Round in the picture, and so an ellipse on the ground.
    Circle,
    /// A heart.
    Heart,
    /// A star of five points.
    Star,
    /// A circle with a hole.
    Ring,
    /// A crescent.
    Moon,
    /// A hexagon that stands on a corner.
    Hexagon,
    /// A flower of six petals.
    Flower,
    /// A fir tree.
    Tree,
}

named_choices!(Figure, "outline", {
    Circle => "circle",
    Heart => "heart",
    Star => "star",
    Ring => "ring",
    Moon => "moon",
    Hexagon => "hexagon",
    Flower => "flower",
    Tree => "tree",
});

impl Mask {
    /// A built-in outline: circle, heart, star, ring, moon, hexagon, flower or tree.
    ///
    /// ```
    /// use isomaze::{Options, board::Mask};
    ///
    /// let mut options = Options::default();
    /// options.outline = Some(Some(Mask::named("heart")?));
    /// assert!(options.generate()?.route().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn named(name: &str) -> Result<Self, ValueError> {
        name.parse().map(Figure::mask)
    }
}

impl Figure {
    /// The figure whose mask this is.
    pub(crate) fn of(mask: &Mask) -> Option<Self> {
        static MASKS: LazyLock<Vec<Mask>> =
            LazyLock::new(|| Figure::ALL.iter().map(|figure| figure.mask()).collect());
        Some(Self::ALL[MASKS.iter().position(|other| other == mask)?])
    }

    /// The figure in pixels.
    pub fn mask(self) -> Mask {
        let from_middle = |pixel: u32| (2.0 * f64::from(pixel) + 1.0) / f64::from(SIDE) - 1.0;
        let mask = Mask::from_fn(SIDE, SIDE, |x, y| self.holds(from_middle(x), from_middle(y)));
        mask.expect("the size is within the limit")
    }

    /// x and y run from −1 to 1, to the right and down.
    fn holds(self, x: f64, y: f64) -> bool {
        let in_disc = |x: f64, y: f64, radius: f64| x * x + y * y < radius * radius;
        let side = x.abs();
        match self {
            Self::Circle => in_disc(x, y, 1.0),
            Self::Ring => in_disc(x, y, 1.0) && !in_disc(x, y, 0.5),
            Self::Moon => in_disc(x, y, 1.0) && !in_disc(x - 0.52, y + 0.3, 0.78),
            Self::Hexagon => side < 0.866 && y.abs() < 1.0 - side * 0.577,
            Self::Heart => {
                let in_point = y > -0.08 && y < 0.93 - side * 1.13 || side < 0.5 && y.abs() < 0.3;
                in_disc(side - 0.48, y + 0.41, 0.52) || in_point
            }
            Self::Star => {
                // Inside a star, a point is inside four or five of its five lines.
                let ways = [(0.0, 1.0), (0.951, 0.309), (0.588, -0.809)];
                let lines = ways.into_iter().flat_map(|(a, b)| [(a, b), (-a, b)]).skip(1);
                lines.filter(|(a, b)| a * x + b * (y - 0.09) > -0.335).count() >= 4
            }
            Self::Flower => {
                let petals = [(0.0, 0.66), (0.572, 0.33)];
                in_disc(x, y, 0.6)
                    || petals.iter().any(|(a, b)| in_disc(side - a, y.abs() - b, 0.33))
            }
            Self::Tree => {
                let tiers = [(-1.0, -0.35), (-0.7, 0.18), (-0.4, 0.72)];
                let in_tier = |&(tip, hem): &(f64, f64)| y < hem && side < (y - tip) * 0.78;
                tiers.iter().any(in_tier) || side < 0.17 && y > 0.0
            }
        }
    }
}
