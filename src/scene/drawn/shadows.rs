//! Soft shadows and spilt light on a level surface, with nothing but linear gradients.
//!
//! Each taller neighbour gives a slope that is full where it stands and fades with distance.
//! The darkest slope wins, which cuts the surface into a few convex pieces. A neighbour's slopes
//! meet ours along the shared edge, so a shadow runs on from tile to tile without a step.

use arrayvec::ArrayVec;

use crate::{
    scene::{
        Paint, Pixel, Scene,
        polygon::{PixelPolygon, Slope},
        projection::Heading,
    },
    theme::LinearColor,
};

/// The way that shadows fall: away from a light on the viewer's left.
const FALL: Heading = Heading { right: 0.6, near: 0.8 };
/// A shadow or spilt light must end within the next block, which is as far as a tile looks.
pub(super) const LONGEST: f64 = 0.96;

/// How much stronger spilt light is than a shadow.
const SPILL: f64 = 4.0;

/// One slope for each edge or corner at most.
pub(super) type Shadows = ArrayVec<Slope, 7>;

/// How far the neighbours of a tile rise above it; below it if negative.
#[derive(Default)]
pub(super) struct NeighborRises {
    /// Beyond each edge.
    pub across: [f64; 6],
    /// At each corner.
    pub touching: [f64; 6],
}

impl Scene<'_> {
    /// The shadows on `surface`, each 1 or more where it is darkest and 0 where it ends.
    pub(super) fn shadows(&self, surface: &PixelPolygon, around: &NeighborRises) -> Shadows {
        let (light, projection) = (&self.world.spec.light, &self.projection);
        let length = |rise: f64, heading: Heading| {
            let contact = light.contact.0 * (rise * 3.0).min(1.0);
            let cast = light.cast.0 * rise * heading.dot(FALL).max(0.0);
            (contact + cast).clamp(0.01, LONGEST)
        };
        let mut shadows = Shadows::new();
        let count = surface.len();
        for (i, &corner) in surface.iter().enumerate() {
            let (before, after) = ((i + count - 1) % count, (i + 1) % count);
            let slope = if around.across[i] > 0.0 {
                let inward = projection.heading(corner, surface[after]).inward();
                let end = projection.moved(corner, inward, length(around.across[i], inward));
                Slope::through([(corner, 1.0), (surface[after], 1.0), (end, 0.0)])
            } else if around.touching[i] > 0.0 && around.across[before] <= 0.0 {
                let end = |toward: usize| {
                    let heading = projection.heading(corner, surface[toward]);
                    (projection.moved(corner, heading, length(around.touching[i], heading)), 0.0)
                };
                Slope::through([(corner, 1.0), end(after), end(before)])
            } else {
                continue;
            };
            shadows.push(slope.scaled(1.0 + light.hardness.0 * light.hardness.0 * 12.0, 0.0));
        }
        shadows
    }
}

/// Gives the pieces of a surface, back to front. `colors` are those in the light and in shadow.
/// A `spill` of coloured light drives the shadows back, and tints what it clears.
pub(super) fn shade(
    surface: &PixelPolygon,
    colors: [LinearColor; 2],
    mut shadows: Shadows,
    spill: Option<(Slope, LinearColor)>,
    mut piece: impl FnMut(&[Pixel], Paint),
) {
    if let Some((light, _)) = spill {
        shadows.insert(0, Slope::default());
        shadows.iter_mut().for_each(|shadow| *shadow = shadow.minus(light.scaled(SPILL, 0.0)));
    } else if shadows.is_empty() {
        return piece(surface, Paint::Flat(colors[0]));
    }
    for (i, &shadow) in shadows.iter().enumerate() {
        // The first piece is the whole surface, so the cuts between pieces cannot leak.
        let mut part =
            if i == 0 || spill.is_some() { surface.clone() } else { shadow.clip(surface) };
        for &earlier in &shadows[..i] {
            part = shadow.minus(earlier).clip(&part);
        }
        let Some(&near) = part.first() else { continue };
        piece(&part, shadow.paint(colors, near));
        if let Some((_, lit)) = spill {
            let light = shadow.scaled(-1.0 / SPILL, 0.0);
            piece(&light.clip(&part), light.paint([colors[0], lit], near));
        }
    }
}
