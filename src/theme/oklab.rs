//! Mixing and shading in Oklab, where equal steps look equal.

use palette::{IsWithinBounds, LinSrgb, Mix, Oklab, Oklch, convert::FromColorUnclamped};

use super::{Color, LinearColor};

/// The hue between yellow and green that looks muddy when it is dark.
const OLIVE: f32 = 118.0;

/// A colour while it is being worked on. It may lie outside sRGB.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pigment(Oklab);

impl Pigment {
    /// From lightness (0 to 1), chroma (up to about 0.3) and hue in degrees.
    pub fn new(lightness: f32, chroma: f32, hue: f32) -> Self {
        Self(Oklab::from_color_unclamped(Oklch::new(lightness, chroma, hue)))
    }

    /// The colour that pairs two stairs or gates. Neighbouring labels lie far apart round the
    /// wheel, and differ in lightness.
    pub fn of_label(label: u16) -> Self {
        let lightness = if label.is_multiple_of(2) { 0.86 } else { 0.76 };
        Self::new(lightness, 0.14, 95.0 + 135.0 * f32::from(label % 8))
    }

    pub fn lightness(self) -> f32 {
        self.0.l
    }

    pub fn chroma(self) -> f32 {
        self.0.a.hypot(self.0.b)
    }

    pub fn hue(self) -> f32 {
        self.0.b.atan2(self.0.a).to_degrees()
    }

    /// The hue from 0 to 360, counted from olive through green, blue and red to yellow.
    pub fn past_olive(self) -> f32 {
        (self.hue() - OLIVE).rem_euclid(360.0)
    }

    /// The shortest turn from this hue to the other's, in degrees.
    pub fn turn_to(self, other: Self) -> f32 {
        (other.hue() - self.hue() + 180.0).rem_euclid(360.0) - 180.0
    }

    pub fn distance(self, other: Self) -> f32 {
        let difference = self.0 - other.0;
        difference.l.hypot(difference.a.hypot(difference.b))
    }

    /// The distance without the axis from red to green, which many people cannot see.
    pub fn distance_for_all(self, other: Self) -> f32 {
        (self.0.l - other.0.l).hypot(self.0.b - other.0.b)
    }

    pub fn with_lightness(self, l: f32) -> Self {
        Self(Oklab { l, ..self.0 })
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(self.0.mix(other.0, share))
    }

    /// The colour at `position`, 0 to 1, along evenly spaced stops. There is at least one.
    pub fn along(stops: &[Color], position: f32) -> Self {
        let scaled = position.clamp(0.0, 1.0) * (stops.len() - 1) as f32;
        let stop = |index: f32| Self::from(stops[index as usize]);
        stop(scaled.floor()).mix(stop(scaled.ceil()), scaled.fract())
    }

    /// This colour in shade: `depth` 0 leaves it as it is, and 1 is as dark as `shadow`.
    ///
    /// Mixing with the shadow would take a yellow through olive and grey. So a vivid colour
    /// keeps its chroma and turns toward the shadow's hue, and only a dull one takes on its tint.
    pub fn shaded(self, shadow: Self, depth: f32) -> Self {
        let depth = depth.clamp(0.0, 1.0);
        let darkest = shadow.lightness().min(self.lightness() * 0.55);
        let lightness = self.lightness() + (darkest - self.lightness()) * depth;

        // The turn never crosses olive: a yellow goes by way of red, and a green by way of blue.
        let [from, to] = [self, shadow].map(Self::past_olive);
        let (turn, ease) =
            ((to - from).clamp(-160.0, 160.0), (from.min(360.0 - from) / 6.0).min(1.0));
        let tinted = (shadow.chroma() / 0.03).min(1.0);
        let hue = self.hue() + turn * depth * 0.62 * ease * tinted;
        // A pale colour deepens in shade, as light bounces between its faces; a dark one has no room to.
        let deepening = ((self.lightness() - 0.68) * 5.0).clamp(-0.3, 1.2);
        let turned = Self::new(lightness, self.chroma() * (1.0 + deepening * depth), hue);

        let dullness = 1.0 - 0.82 * (self.chroma() / 0.06).min(1.0);
        turned.mix(shadow.with_lightness(lightness), (depth * dullness * 1.2).min(1.0))
    }
}

impl From<Color> for Pigment {
    fn from(color: Color) -> Self {
        Self(Oklab::from_color_unclamped(LinSrgb::from(LinearColor::from(color).0)))
    }
}

impl From<Pigment> for LinearColor {
    /// Gives up chroma until the colour fits, which keeps its hue and lightness.
    fn from(Pigment(color): Pigment) -> Self {
        let with_chroma = |share: f32| -> LinSrgb {
            let l = color.l.clamp(0.0, 1.0);
            LinSrgb::from_color_unclamped(Oklab::new(l, color.a * share, color.b * share))
        };
        let fits = |share| (with_chroma(share) * 0.9998 + 0.0001).is_within_bounds();
        let mut share = 1.0;
        if !fits(share) {
            let halves = (1..=7).map(|step| 0.5f32.powi(step));
            share =
                halves.fold(0.0, |kept, more| if fits(kept + more) { kept + more } else { kept });
        }
        Self(<[f32; 3]>::from(with_chroma(share)).map(|channel| channel.clamp(0.0, 1.0)))
    }
}

impl From<Pigment> for Color {
    fn from(pigment: Pigment) -> Self {
        LinearColor::from(pigment).into()
    }
}
