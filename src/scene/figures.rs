//! The start, the goal and the runner.
//!
//! A figure may straddle several tiles. It is cut along their edges, and each piece is drawn
//! with its tile, so walls hide it exactly as they hide each other.

use super::{
    Pixel, Runner, Scene, Surface,
    body::Prism,
    palette::Swatch,
    polygon::{Bounds, Polygon, intersection, middle},
};
use crate::board::{BlockId, Feature, Tile};

/// How far the goal's flag rises above the walls.
pub(super) const FLAG_RISE: f64 = 1.5;
const RUNNER_HEIGHT: f64 = 0.95;
const RUNNER_HALF_WIDTH: f64 = 0.28;

/// The runner, placed in the picture.
#[derive(Clone)]
pub(super) struct Pawn<'a> {
    pub prism: Prism<'a>,
    /// Whether it is on a bridge, as against under or away from one.
    is_aloft: bool,
}

impl<'a> Scene<'a> {
    /// Everything that stands on a tile's body, back to front.
    pub(super) fn prisms(&self, tile: &Tile, footprint: &Polygon, prisms: &mut Vec<Prism<'a>>) {
        prisms.clear();
        if tile.feature == Feature::Plain
            && self.pawn.is_none()
            && self.end_swatch(tile.block).is_none()
        {
            return;
        }
        self.add_feature(tile, footprint, prisms);
        let is_crossing = matches!(tile.feature, Feature::Crossing { .. });
        let deck = if is_crossing { std::mem::take(prisms) } else { Vec::new() };
        let ceiling = deck.first().map_or(f64::MAX, |deck| deck.heights[0]);
        let piece = |mut prism: Prism<'a>, ceiling: f64| {
            prism.footprint = intersection(&prism.footprint, footprint);
            prism.heights =
                [prism.heights[0].max(self.top_of(tile.block)), prism.heights[1].min(ceiling)];
            (prism.footprint.len() > 2 && prism.heights[0] < prism.heights[1]).then_some(prism)
        };
        prisms.extend(
            self.end_figure(tile.block, footprint)
                .into_iter()
                .filter_map(|part| piece(part, ceiling)),
        );
        let pawn = |is_aloft: bool, ceiling: f64| {
            let pawn = self.pawn.as_ref().filter(|pawn| pawn.is_aloft == is_aloft)?;
            let [a, b] =
                [&pawn.prism.footprint, footprint].map(|f| Bounds::around(f.iter().copied()));
            a.meets(b).then(|| piece(pawn.prism.clone(), ceiling))?
        };
        prisms.extend(pawn(false, ceiling).into_iter().chain(deck).chain(pawn(true, f64::MAX)));
    }

    /// The colours of a block that is the start or a goal, where those are shown.
    pub(super) fn end_swatch(&self, block: BlockId) -> Option<&'a Swatch> {
        let goals = self.shown_goals.as_ref()?;
        let palette = &self.tones.palette;
        let swatch = match goals.binary_search(&block) {
            Ok(_) => &palette.goal,
            Err(_) => (block == self.board.start()).then_some(&palette.start)?,
        };
        self.is_open(block).then_some(swatch)
    }

    /// A stone for the start and a flag for the goal: they differ by more than colour.
    fn end_figure(&self, block: BlockId, footprint: &Polygon) -> Vec<Prism<'a>> {
        let Some(swatch) = self.end_swatch(block) else { return Vec::new() };
        let center = match self.layout.is_endless() {
            true => middle(footprint),
            false => self.projection.pixel(self.layout.center(block)),
        };
        let part = |x, y, heights| {
            let footprint = self.projection.rectangle(center, x, y);
            Prism { block, footprint, heights, swatch, surface: Surface::Top }
        };
        let walls = self.wall_top() * self.spec.route.height.0.max(1.0);
        if self.board.goals().contains(&block) {
            let top = walls + FLAG_RISE;
            vec![
                part([-0.05, 0.05], [-0.44, 0.25], [top - 0.62, top - 0.04]),
                part([-0.05, 0.05], [0.25, 0.35], [0.0, top]),
            ]
        } else if self.overlay.runner.is_none() {
            vec![part([-0.24, 0.24], [-0.24, 0.24], [0.0, walls + 0.45])]
        } else {
            Vec::new()
        }
    }

    /// Stands the runner on the highest thing under its feet.
    pub(super) fn place(&self, Runner { at, block }: Runner) -> Pawn<'a> {
        let half = [-RUNNER_HALF_WIDTH, RUNNER_HALF_WIDTH];
        let footprint = self.projection.rectangle(self.projection.pixel(at), half, half);
        let (mut underfoot, mut is_aloft, mut feet) = (Vec::new(), false, 0.0f64);
        self.layout.tiles_in(self.projection.region(Bounds::around(footprint.clone())), |tile| {
            let ground = self.projection.footprint(tile);
            if intersection(&footprint, &ground).len() > 2 {
                is_aloft |= match tile.feature {
                    Feature::Ramp { deck, .. } => self.is_open(deck) && self.is_open(tile.block),
                    Feature::Crossing { deck, .. } => deck == block,
                    _ => false,
                };
                self.add_feature(tile, &ground, &mut underfoot);
                if self.is_open(tile.block) {
                    feet = feet.max(self.top_of(tile.block));
                }
            }
        });
        let is_overhead = |prism: &Prism| !is_aloft && prism.heights[0] >= self.deck_bottom();
        underfoot.retain(|prism| {
            !is_overhead(prism) && intersection(&footprint, &prism.footprint).len() > 2
        });
        let feet = underfoot.iter().map(|prism| prism.heights[1]).fold(feet, f64::max);
        let (heights, swatch) = ([feet, feet + RUNNER_HEIGHT], &self.tones.palette.runner);
        Pawn { prism: Prism { block, footprint, heights, swatch, surface: Surface::Top }, is_aloft }
    }

    /// The runner's outline, clockwise from its top. It is drawn over everything.
    pub(super) fn silhouette(&self, pawn: &Pawn) -> [Pixel; 6] {
        let Prism { footprint, heights: [bottom, top], .. } = &pawn.prism;
        [(0, top), (1, top), (1, bottom), (2, bottom), (3, bottom), (3, top)]
            .map(|(corner, &height)| self.projection.raised(footprint[corner], height))
    }
}
