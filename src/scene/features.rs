//! Bridges and stairs.

use super::{
    Scene, Surface,
    body::Prism,
    palette::Swatch,
    polygon::{Polygon, Slope, intersection, middle},
};
use crate::board::{BlockId, Feature, Tile};

pub(super) const STEPS: u8 = 4;
const DECK_THICKNESS: f64 = 0.12;
/// A rail's height in block sizes, and its width as a share of the deck's.
const RAIL: f64 = 0.13;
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
        let base = || self.top_of(tile.block);
        match tile.feature {
            Feature::Ramp { deck, toward } if self.is_open(deck) => {
                let descent = descent_from(footprint, toward.into());
                let swatch = self.bridge_swatch(tile.block, deck);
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
                sort_by_depth(&mut prisms[first..]);
            }
            Feature::Crossing { deck, from }
                if self.is_open(deck) && base() <= self.deck_bottom() =>
            {
                self.add_deck(footprint, deck, from.into(), prisms);
            }
            Feature::Stairs { stairs, up, label } if self.is_open(stairs) => {
                self.add_stairs(tile, footprint, (stairs, up, label), prisms);
            }
            _ => {}
        }
    }

    /// A flight up climbs away from the viewer, and a flight down sinks away into the dark, so
    /// both read the same way at every rotation.
    fn add_stairs(
        &self,
        tile: &Tile,
        footprint: &Polygon,
        (stairs, up, label): (BlockId, bool, u16),
        prisms: &mut Vec<Prism<'a>>,
    ) {
        let center = self.projection.pixel(self.layout.center(tile.block));
        let base = self.top_of(tile.block);
        for step in 0..STEPS {
            let [far, near] = [step, step + 1].map(|step| f64::from(step) / f64::from(STEPS));
            let (height, depth) = match up {
                true => ((self.wall_top() + 0.6) * (1.0 - far), 0),
                false => (self.wall_top() * 0.8 + 0.2 * near, STEPS - 1 - step),
            };
            let run = [far, near].map(|share| (2.0 * share - 1.0) * FLIGHT);
            prisms.push(Prism {
                block: stairs,
                footprint: intersection(
                    &self.projection.rectangle(center, [-FLIGHT, FLIGHT], run),
                    footprint,
                ),
                heights: [base, base + height],
                swatch: self
                    .special_swatch(stairs)
                    .unwrap_or(self.tones.palette.step(label, depth)),
                surface: Surface::Floor,
            });
        }
    }

    /// A deck between two rails, which run from edge `from` to the opposite one.
    fn add_deck(
        &self,
        footprint: &Polygon,
        deck: BlockId,
        from: usize,
        prisms: &mut Vec<Prism<'a>>,
    ) {
        let (swatch, top) = (self.bridge_swatch(deck, deck), self.deck_top());
        let part = |footprint, heights| Prism {
            block: deck,
            footprint,
            heights,
            swatch,
            surface: Surface::Floor,
        };
        prisms.push(part(footprint.clone(), [self.deck_bottom(), top]));
        let mut rails = [from + 1, from + 3].map(|edge| {
            part(
                descent_from(footprint, edge).scaled(-1.0, RAIL).clip(footprint),
                [top, top + RAIL],
            )
        });
        sort_by_depth(&mut rails);
        prisms.extend(rails);
    }

    /// A bridge is one colour from end to end, unless a part is singled out.
    fn bridge_swatch(&self, part: BlockId, deck: BlockId) -> &'a Swatch {
        self.special_swatch(part).unwrap_or(self.tones.palette.bridge(self.tones.color(deck)))
    }

    /// High enough above the walls that the corridor shows beneath.
    pub(super) fn deck_top(&self) -> f64 {
        self.wall_top() * self.spec.marks.height.0.max(self.spec.route.height.0).max(1.0) + 0.2
    }

    pub(super) fn deck_bottom(&self) -> f64 {
        self.deck_top() - DECK_THICKNESS
    }
}

/// Back to front, for slices of one tile.
fn sort_by_depth(slices: &mut [Prism]) {
    slices.sort_by(|a, b| middle(&a.footprint).y.total_cmp(&middle(&b.footprint).y));
}

/// 0 along an edge of a four-sided tile, and 1 along the opposite one.
fn descent_from(footprint: &Polygon, edge: usize) -> Slope {
    let corner = |offset: usize| footprint[(edge + offset) % footprint.len()];
    Slope::from_edge((corner(0), corner(1)), corner(2))
}
