//! A number from 0 to 1.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// A share or a probability: 0 to 1, and never NaN.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Share(f64);

/// The value is not a share.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a share: write a number from 0 to 1, such as 0.25")]
pub struct ShareError(String);

impl Share {
    /// None at all.
    pub const NONE: Self = Self(0.0);
    /// The whole.
    pub const ALL: Self = Self(1.0);

    /// Refuses anything outside 0 to 1.
    pub fn new(value: f64) -> Result<Self, ShareError> {
        let fits = (0.0..=1.0).contains(&value);
        fits.then_some(Self(value.abs())).ok_or_else(|| ShareError(value.to_string()))
    }

    /// The number.
    pub const fn get(self) -> f64 {
        self.0
    }
}

// Sound because a share is never NaN.
impl Eq for Share {}

impl FromStr for Share {
    type Err = ShareError;

    fn from_str(text: &str) -> Result<Self, ShareError> {
        Self::new(text.trim().parse().map_err(|_| ShareError(text.to_owned()))?)
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl TryFrom<f64> for Share {
    type Error = ShareError;

    fn try_from(value: f64) -> Result<Self, ShareError> {
        Self::new(value)
    }
}

impl From<Share> for f64 {
    fn from(share: Share) -> Self {
        share.0
    }
}
