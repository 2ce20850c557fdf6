//! The outline of many tiles together, so that a wall is one shape with no seams.

use std::collections::BTreeSet;

use crate::board::Ground;

/// Tiles that share a corner agree on it to the bit.
type CornerBits = [u64; 2];

/// The edges that only one of the tiles so far has.
#[derive(Default)]
pub(super) struct Outline(BTreeSet<[CornerBits; 2]>);

impl Outline {
    pub fn add(&mut self, tile: &[Ground]) {
        let corners = tile.iter().map(|corner| [corner.x.to_bits(), corner.y.to_bits()]);
        for (from, to) in corners.clone().zip(corners.cycle().skip(1)) {
            if from != to && !self.0.remove(&[to, from]) {
                self.0.insert([from, to]);
            }
        }
    }

    /// Closed loops, with no corner where they run straight on.
    pub fn loops(mut self) -> impl Iterator<Item = Vec<Ground>> {
        std::iter::from_fn(move || {
            let (mut corners, mut edge) = (Vec::<Ground>::new(), self.0.first().copied());
            while let Some([from, to]) = edge {
                self.0.remove(&[from, to]);
                let next = Ground::new(f64::from_bits(from[0]), f64::from_bits(from[1]));
                if let [.., a, b] = corners[..]
                    && (b - a).cross(next - b).abs() < 1e-9
                {
                    corners.pop();
                }
                corners.push(next);
                edge = self.0.range([to, [0; 2]]..=[to, [u64::MAX; 2]]).next().copied();
            }
            Some(corners).filter(|corners| !corners.is_empty())
        })
    }
}
