//! Choosing 255 colours for an animation.
//!
//! Groups of colours are split by their squared error, so a smooth backdrop gets many for its size
//! and the few pixels of the current cell get their own for standing out.

use std::collections::HashMap;

use super::strips::rgb;

/// A colour that occurs, and its weight: the number of its pixels.
type Swatch = ([u8; 3], f64);

pub(super) struct Palette {
    colors: Vec<[u8; 3]>,
    /// The index of each pixel value met so far.
    nearest: HashMap<u32, u8>,
}

impl Palette {
    pub const SIZE: usize = 255;

    /// Splits the worst group of colours in two until there are enough.
    pub fn new(pictures: impl Iterator<Item = Vec<u32>>) -> Self {
        let mut counts = HashMap::<u32, usize>::new();
        for picture in pictures {
            for run in picture.chunk_by(u32::eq) {
                *counts.entry(run[0]).or_default() += run.len();
            }
        }
        let mut swatches: Vec<Swatch> =
            counts.into_iter().map(|(pixel, count)| (rgb(pixel), count as f64)).collect();
        // The order of a hash map must not reach the file.
        swatches.sort_unstable_by_key(|swatch| swatch.0);

        let mut groups = vec![Group::new(swatches)];
        while groups.len() < Self::SIZE {
            groups.sort_by(|a, b| a.error.total_cmp(&b.error));
            let Some(worst) = groups.pop_if(|group| group.swatches.len() > 1) else { break };
            groups.extend(worst.split());
        }
        let colors = groups.iter().map(|group| group.mean.map(|level| level.round() as u8));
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

/// Colours that one entry of the palette stands for.
struct Group {
    swatches: Vec<Swatch>,
    mean: [f64; 3],
    /// The channel in which they differ most.
    widest: usize,
    /// Their weighted squared distance from the mean.
    error: f64,
}

impl Group {
    fn new(swatches: Vec<Swatch>) -> Self {
        let sum = |term: &dyn Fn([f64; 3]) -> f64| -> f64 {
            swatches.iter().map(|(color, weight)| term(color.map(f64::from)) * weight).sum()
        };
        let mean = [0, 1, 2].map(|i| sum(&|color| color[i]) / sum(&|_| 1.0));
        let errors = [0, 1, 2].map(|i| sum(&|color| (color[i] - mean[i]).powi(2)));
        let widest = (0..3).max_by(|&a, &b| errors[a].total_cmp(&errors[b])).unwrap_or(0);
        Self { swatches, mean, widest, error: errors.iter().sum() }
    }

    fn split(self) -> [Self; 2] {
        let is_low = |(color, _): &Swatch| f64::from(color[self.widest]) < self.mean[self.widest];
        let (low, high) = self.swatches.iter().copied().partition(is_low);
        [low, high].map(Self::new)
    }
}
