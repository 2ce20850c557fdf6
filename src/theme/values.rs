//! Values of a theme file that check themselves as they are read, so an error has its line.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::Color;
use crate::maze::named_choices;

/// A number from `MIN` to `MAX` hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub(crate) struct Within<const MIN: i32, const MAX: i32>(pub f64);

/// A number from 0 to 1.
pub(crate) type Fraction = Within<0, 100>;

/// How many times its own colour a surface gives off.
pub(crate) type Shine = Within<0, 10000>;

impl<const MIN: i32, const MAX: i32> Within<MIN, MAX> {
    pub fn f32(self) -> f32 {
        self.0 as f32
    }
}

impl<const MIN: i32, const MAX: i32> TryFrom<f64> for Within<MIN, MAX> {
    type Error = String;

    fn try_from(value: f64) -> Result<Self, String> {
        let (min, max) = (f64::from(MIN) / 100.0, f64::from(MAX) / 100.0);
        match (min..=max).contains(&value) {
            true => Ok(Self(value)),
            false => Err(format!("expected a number from {min} to {max}, not {value}")),
        }
    }
}

impl<const MIN: i32, const MAX: i32> From<Within<MIN, MAX>> for f64 {
    fn from(number: Within<MIN, MAX>) -> Self {
        number.0
    }
}

/// One colour or more, evenly spaced along a blend.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Color>")]
pub(crate) struct Stops(Vec<Color>);

impl Stops {
    pub fn new(first: Color, more: impl IntoIterator<Item = Color>) -> Self {
        Self(std::iter::once(first).chain(more).collect())
    }
}

impl TryFrom<Vec<Color>> for Stops {
    type Error = &'static str;

    fn try_from(colors: Vec<Color>) -> Result<Self, Self::Error> {
        if colors.is_empty() { Err("expected at least one colour") } else { Ok(Self(colors)) }
    }
}

impl Deref for Stops {
    type Target = [Color];

    fn deref(&self) -> &[Color] {
        &self.0
    }
}

/// What a colour or a height follows over the board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Field {
    /// The distance on foot from a block near the focus.
    Walk,
    /// The order in which the cells were carved.
    Carving,
    /// The distance from the focus as the crow flies.
    Focus,
    /// The way down from the land's summits.
    Land,
    /// The position along a direction in the picture, in degrees clockwise from rightward.
    Direction(Within<-36000, 36000>),
}

/// The side of a picture that is kept quiet for icons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum QuietSide {
    /// No side.
    None,
    /// The left side.
    Left,
    /// The right side.
    Right,
    /// The top.
    Top,
    /// The bottom.
    Bottom,
}

named_choices!(QuietSide, "side", {
    None => "none",
    Left => "left",
    Right => "right",
    Top => "top",
    Bottom => "bottom",
});
