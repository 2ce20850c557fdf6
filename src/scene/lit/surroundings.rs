//! What must be lit for a picture, and by what.

use crate::{
    board::{Ground, Region},
    light::Sky,
    scene::Scene,
    theme::LinearColor,
    world::{Facet, Vector},
};

/// How far outside the picture things still throw light into it, and the most for shadows, in
/// block lengths.
const MARGIN: f64 = 4.0;
const LONGEST_SHADOW: f64 = 48.0;
/// The region's sides move in steps, so that most of a pan relights nothing.
const STEP: f64 = 6.0;
/// Facets are measured from a multiple of this, which keeps their coordinates small.
const ORIGINS: f64 = 512.0;
/// A picture of more blocks than this is drawn and not lit: each has only a few pixels.
const MOST_BLOCKS: f64 = 80_000.0;
/// The light of each takes about a kilobyte. Fine solids and a great many loose cubes come to more.
const MOST_FACETS: usize = 380_000;

impl Scene<'_> {
    /// Whether its light is traced: the theme is lit, and the blocks are neither too many nor too small.
    /// This counts the faces in view, so it is not for every frame.
    pub fn is_lit(&self) -> bool {
        self.facets().is_some()
    }

    /// The part of [`Self::is_lit`] that is known without counting faces.
    pub(crate) fn may_be_lit(&self) -> bool {
        if self.is_solid() {
            return self.world.spec.is_lit();
        }
        self.world.spec.is_lit() && !self.is_distant() && {
            let Region { across, along } = self.lit_region();
            let ground = (across[1] - across[0]) * (along[1] - along[0]) / 2.0;
            self.world.pieces_on(ground) <= MOST_BLOCKS
        }
    }

    /// The facets that show or throw light on those that do, and the point that they are measured
    /// from. None if the picture is drawn.
    pub(crate) fn facets(&self) -> Option<(Vec<Facet>, Ground)> {
        let facets = self.may_be_lit().then(|| self.all_facets());
        facets.filter(|(facets, _)| facets.len() <= MOST_FACETS)
    }

    fn all_facets(&self) -> (Vec<Facet>, Ground) {
        if let Some(mount) = &self.world.mount {
            return (self.solid_facets(mount), Ground::default());
        }
        let Ground { x, y } = self.ground_at(self.size.at([0.5; 2]), 0.0);
        let origin = Ground::new((x / ORIGINS).round(), (y / ORIGINS).round()) * ORIGINS;
        (self.world.facets(self.lit_region(), origin, &self.styling.albedos), origin)
    }

    fn lit_region(&self) -> Region {
        let (seen, daylight) = (self.ground_under(self.size.area().into()), self.world.daylight);
        let height = self.world.heights()[1] - self.world.lowest_floor();
        let length = match daylight.sun == LinearColor::default() {
            true => 0.0,
            false => {
                (height / f64::from(daylight.elevation).to_radians().tan()).min(LONGEST_SHADOW)
            }
        };
        let Ground { x, y } = self.world.facing.bearing(daylight.azimuth.into()) * length;
        let widened = |[least, greatest]: [f64; 2], sunward: f64| {
            let margin = MARGIN * std::f64::consts::SQRT_2;
            let [least, greatest] = [least + sunward.min(-margin), greatest + sunward.max(margin)];
            [(least / STEP).floor() * STEP, (greatest / STEP).ceil() * STEP]
        };
        Region { across: widened(seen.across, x - y), along: widened(seen.along, x + y) }
    }

    pub(crate) fn sky(&self) -> Sky {
        let daylight = self.world.daylight;
        let (up, level) = daylight.elevation.to_radians().sin_cos();
        let Ground { x, y } = self.world.facing.bearing(self.sun_bearing().into());
        let ground = self.world.spec.ground.as_ref();
        Sky {
            toward_sun: Vector([x as f32 * level, y as f32 * level, up]),
            sun_radius: (daylight.size / 2.0).to_radians().tan(),
            sun: daylight.sun,
            above: daylight.sky,
            below: ground
                .map_or(daylight.sky, |it| LinearColor::from(it.color) * daylight.in_the_open()),
        }
    }
}
