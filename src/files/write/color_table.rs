//! The 255 colours of an animation.

use std::collections::HashMap;

use super::strips::rgb;
use crate::files::quantize;

pub(super) struct ColorTable {
    colors: Vec<[u8; 3]>,
    /// The index of each pixel value met so far.
    nearest: HashMap<u32, u8>,
}

impl ColorTable {
    pub const SIZE: usize = 255;

    pub fn new(pictures: impl Iterator<Item = Vec<u32>>) -> Self {
        let mut counts = HashMap::<u32, usize>::new();
        for picture in pictures {
            for run in picture.chunk_by(u32::eq) {
                *counts.entry(run[0]).or_default() += run.len();
            }
        }
        let swatches = counts.into_iter().map(|(pixel, count)| (rgb(pixel), count as f64));
        let colors = quantize::reduce(swatches.collect(), Self::SIZE).into_iter().map(|it| it.0);
        Self { colors: colors.collect(), nearest: HashMap::new() }
    }

    pub fn colors(&self) -> &[[u8; 3]] {
        &self.colors
    }

    /// The nearest colour to each pixel.
    pub fn indices(&mut self, picture: &[u32]) -> Vec<u8> {
        let mut indices = Vec::with_capacity(picture.len());
        for run in picture.chunk_by(u32::eq) {
            let index = *self.nearest.entry(run[0]).or_insert_with(|| {
                let distance = |color: &[u8; 3]| -> u32 {
                    (color.iter().zip(rgb(run[0])))
                        .map(|(a, b)| u32::from(a.abs_diff(b)).pow(2))
                        .sum()
                };
                (0..=u8::MAX)
                    .zip(&self.colors)
                    .min_by_key(|(_, color)| distance(color))
                    .map_or(0, |it| it.0)
            });
            indices.resize(indices.len() + run.len(), index);
        }
        indices
    }
}
