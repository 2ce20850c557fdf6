//! Bridges and stairs.

use super::{
    Scene, Surface,
    body::Prism,
    polygon::{Polygon, Slope, middle},
};
use crate::board::{BlockId, Feature, Tile};

const STEPS: u8 = 4;
const DECK_THICKNESS: f64 = 0.15;
/// Half the width of a flight of stairs.
const FLIGHT: f64 = 0.4;

impl<'a> Scene<'a> {
    /// Adds what a tile's feature puts on it, back to front.
    pub(super) fn add_feature(
        &self,
        tile: &Tile,
        footprint: &Polygon,
        prisms: &mut Vec<Prism<'a>>,
    ) {
        if !self.is_open(tile.block) && !matches!(tile.feature, Feature::Crossing { .. }) {
            return;
        }
        let base = || self.height(tile.block).unwrap_or(0.0);
        match tile.feature {
            Feature::Ramp { deck, toward } if self.is_open(deck) => {
                let descent = descent_from(footprint, toward.into());
                let swatch = self.body(tile.block).swatch;
                let first = prisms.len();
                for step in 0..STEPS {
                    let [from, to] =
                        [step, step + 1].map(|step| f64::from(step) / f64::from(STEPS));
                    let tread =
                        descent.scaled(-1.0, to).clip(&descent.scaled(1.0, -from).clip(footprint));
                    let heights = [base(), self.deck_top() * (1.0 - to * 0.8)];
                    if heights[1] > heights[0] {
                        let (block, surface) = (tile.block, Surface::Floor);
                        prisms.push(Prism { block, footprint: tread, heights, swatch, surface });
                    }
                }
                prisms[first..]
                    .sort_by(|a, b| middle(&a.footprint).y.total_cmp(&middle(&b.footprint).y));
            }
            Feature::Crossing { deck, .. } if self.is_open(deck) => prisms.push(Prism {
                block: deck,
                footprint: footprint.clone(),
                heights: [self.deck_bottom().max(base()), self.deck_top().max(base())],
                swatch: self.body(deck).swatch,
                surface: Surface::Floor,
            }),
            Feature::Stairs { stairs, up, label } if self.is_open(stairs) => {
                self.add_stairs(tile, footprint, (stairs, up, label), prisms);
            }
            _ => {}
        }
    }

    /// A flight up climbs away from the viewer, and the head of a flight down is its last low
    /// steps, so both read the same way at every rotation.
    fn add_stairs(
        &self,
        tile: &Tile,
        footprint: &Polygon,
        (stairs, up, label): (BlockId, bool, u16),
        prisms: &mut Vec<Prism<'a>>,
    ) {
        let body = self.body(stairs);
        let swatch = if body.is_special { body.swatch } else { self.tones.palette.label(label) };
        let center = self.projection.pixel(self.layout.center(tile.block));
        let base = self.height(tile.block).unwrap_or(0.0);
        let top = if up { self.wall_top() + 0.6 } else { 0.36 };
        for step in 0..STEPS {
            let [from, to] = [step, step + 1].map(|step| f64::from(step) / f64::from(STEPS));
            let run = [from, to].map(|share| (2.0 * share - 1.0) * FLIGHT);
            let tread = self.projection.rectangle(center, [-FLIGHT, FLIGHT], run);
            let heights = [base, base + top * (1.0 - from)];
            let footprint = super::polygon::intersection(&tread, footprint);
            prisms.push(Prism {
                block: stairs,
                footprint,
                heights,
                swatch,
                surface: Surface::Floor,
            });
        }
    }

    /// High enough above the walls that the corridor shows beneath.
    pub(super) fn deck_top(&self) -> f64 {
        self.wall_top() * self.spec.marks.height.0.max(self.spec.route.height.0).max(1.0) + 0.3
    }

    pub(super) fn deck_bottom(&self) -> f64 {
        self.deck_top() - DECK_THICKNESS
    }
}

/// 0 along an edge of a four-sided tile, and 1 along the opposite one.
fn descent_from(footprint: &Polygon, edge: usize) -> Slope {
    let corner = |offset: usize| footprint[(edge + offset) % footprint.len()];
    Slope::from_edge((corner(0), corner(1)), corner(2))
}
