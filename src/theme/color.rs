//! Colours as people write them, and as light adds up.

use std::{
    fmt,
    ops::{Add, Mul},
    str::FromStr,
};

use palette::{LinSrgb, Srgb};

use crate::maze::{ValueError, serde_as_text};

/// An sRGB colour: red, green and blue. It is read from any CSS colour and written as `#rrggbb`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Color(pub [u8; 3]);

/// A colour in linear light: red, green and blue, where 1 is white.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(unnameable_types, reason = "only its conversions are public")]
pub struct LinearColor(pub [f32; 3]);

impl LinearColor {
    /// The greatest of its channels.
    pub(crate) fn brightest(self) -> f32 {
        self.0[0].max(self.0[1]).max(self.0[2])
    }

    /// How bright it looks.
    pub(crate) fn luminance(self) -> f32 {
        0.2126 * self.0[0] + 0.7152 * self.0[1] + 0.0722 * self.0[2]
    }

    /// The colour `share` of the way to `other`.
    pub(crate) fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|i| self.0[i] + (other.0[i] - self.0[i]) * share))
    }
}

impl Mul<f32> for LinearColor {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self(self.0.map(|channel| channel * factor))
    }
}

/// Channel by channel: what a surface of one colour sends back of light of the other.
impl Mul for LinearColor {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] * other.0[i]))
    }
}

impl Add for LinearColor {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] + other.0[i]))
    }
}

impl From<Color> for LinearColor {
    fn from(Color(channels): Color) -> Self {
        Self(Srgb::from(channels).into_linear::<f32>().into())
    }
}

impl From<LinearColor> for Color {
    fn from(LinearColor(channels): LinearColor) -> Self {
        let encoded: Srgb<f32> = Srgb::from_linear(LinSrgb::from(channels));
        Self(encoded.into_format::<u8>().into())
    }
}

/// A colour with its opacity. Palettes are often copied without the `#` that CSS insists on.
pub(crate) fn parse_css(text: &str) -> Option<color::AlphaColor<color::Srgb>> {
    let css = text.trim();
    let parsed = color::parse_color(css).or_else(|_| color::parse_color(&format!("#{css}")));
    Some(parsed.ok()?.to_alpha_color())
}

impl FromStr for Color {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        let rgba = parse_css(text).ok_or_else(|| ValueError(format!("`{text}` is not a colour: write one as in CSS, such as #ff8800, teal or rgb(255 136 0)")))?.to_rgba8();
        Ok(Self([rgba.r, rgba.g, rgba.b]))
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

serde_as_text!(Color);
