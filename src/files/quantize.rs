//! Choosing a few colours to stand for many: an animation's palette, or a photo's.
//!
//! Groups of colours are split by their squared error, so a smooth backdrop gets many for its size
//! and a few pixels get their own for standing out. The usual crates take no weights, and would need
//! every pixel of every picture.

/// A colour, and its weight: the number of its pixels.
pub(super) type WeightedColor = ([u8; 3], f64);

/// At most `count` swatches that stand for these. Their order makes no difference.
pub(super) fn reduce(mut swatches: Vec<WeightedColor>, count: usize) -> Vec<WeightedColor> {
    swatches.sort_unstable_by_key(|swatch| swatch.0);
    let mut groups = vec![Group::new(swatches)];
    while groups.len() < count {
        groups.sort_by(|a, b| a.error.total_cmp(&b.error));
        let Some(worst) = groups.pop_if(|group| group.error > 0.5) else { break };
        groups.extend(worst.split());
    }
    let swatch = |group: &Group| (group.mean.map(|level| level.round() as u8), group.weight);
    groups.iter().map(swatch).collect()
}

/// Colours that one swatch stands for.
struct Group {
    swatches: Vec<WeightedColor>,
    weight: f64,
    mean: [f64; 3],
    /// The channel in which they differ most.
    widest: usize,
    /// Their weighted squared distance from the mean.
    error: f64,
}

impl Group {
    fn new(swatches: Vec<WeightedColor>) -> Self {
        let sum = |term: &dyn Fn([f64; 3]) -> f64| -> f64 {
            swatches.iter().map(|(color, weight)| term(color.map(f64::from)) * weight).sum()
        };
        let weight = sum(&|_| 1.0);
        let mean = [0, 1, 2].map(|i| sum(&|color| color[i]) / weight);
        let errors = [0, 1, 2].map(|i| sum(&|color| (color[i] - mean[i]).powi(2)));
        let widest = (0..3).max_by(|&a, &b| errors[a].total_cmp(&errors[b])).unwrap_or(0);
        Self { swatches, weight, mean, widest, error: errors.iter().sum() }
    }

    fn split(self) -> [Self; 2] {
        let is_low =
            |(color, _): &WeightedColor| f64::from(color[self.widest]) < self.mean[self.widest];
        let (low, high) = self.swatches.iter().copied().partition(is_low);
        [low, high].map(Self::new)
    }
}
