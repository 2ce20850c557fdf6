//! All the solids over one tile.
//!
//! A figure may straddle several tiles. It is cut along their edges, so every solid lies within
//! one tile, and walls hide it exactly as they hide each other.

use super::{
    Material, Part, Solid, World, features::footprint, figures::FLAG_RISE, polygon::intersection,
};
use crate::board::{BlockId, Feature, Region, Tile};

impl World<'_> {
    /// Visits every solid over the tiles that meet a region.
    pub fn solids_in(&self, region: Region, mut visit: impl FnMut(&Solid)) {
        let mut solids = Vec::new();
        self.layout.tiles_in(region, |tile| {
            self.column(tile, &mut solids);
            solids.iter().for_each(&mut visit);
        });
    }

    /// Fills `solids` with a tile's body, plinth included, and all that stands on it.
    pub fn column(&self, tile: &Tile, solids: &mut Vec<Solid>) {
        solids.clear();
        if let Some(body) = self.body(tile.block) {
            self.furniture(tile, solids);
            self.add_cubes(tile, solids);
            let part = if body.is_standing { Part::Standing } else { Part::Floor };
            let (block, heights, material) = (tile.block, [body.bottom, body.top], body.material);
            solids.insert(0, Solid { block, footprint: footprint(tile), heights, material, part });
        }
    }

    /// Fills `solids` with the steps, decks and figures on a tile's body, back to front.
    pub fn furniture(&self, tile: &Tile, solids: &mut Vec<Solid>) {
        solids.clear();
        if self.layout.has_strokes() {
            self.add_letters(tile, solids);
        }
        let has_beads = self.spec.route.width.is_some() || self.daylight.lamps > 0.0;
        if tile.feature == Feature::Plain
            && self.pawn.is_none()
            && self.overlay.gems.is_empty()
            && self.terrain.plots.is_none()
            && !has_beads
            && self.end_material(tile.block).is_none()
        {
            return;
        }
        self.add_feature(tile, solids);
        let is_crossing = matches!(tile.feature, Feature::Crossing { .. });
        let deck = if is_crossing { std::mem::take(solids) } else { Vec::new() };
        let ceiling = deck.first().map_or(f64::MAX, |deck| deck.heights[0]);
        let piece = |mut solid: Solid, ceiling: f64| {
            solid.footprint = intersection(&solid.footprint, &footprint(tile));
            solid.heights =
                [solid.heights[0].max(self.top_of(tile.block)), solid.heights[1].min(ceiling)];
            (solid.footprint.len() > 2 && solid.heights[0] < solid.heights[1]).then_some(solid)
        };
        solids.extend(self.figure(tile).into_iter().filter_map(|part| piece(part, ceiling)));
        let pawn = |is_aloft: bool, ceiling: f64| {
            let (pawn, _) = self.pawn.as_ref().filter(|pawn| pawn.1 == is_aloft)?;
            let is_near = pawn.footprint[0].distance(tile.outline[0]) < 8.0;
            is_near.then(|| piece(pawn.clone(), ceiling))?
        };
        solids.extend(pawn(false, ceiling).into_iter().chain(deck).chain(pawn(true, f64::MAX)));
    }

    /// Adds the cubes over a tile, from the lowest.
    pub fn add_cubes(&self, tile: &Tile, solids: &mut Vec<Solid>) {
        let block = tile.block;
        solids.extend(self.board.cubes_on(block).iter().map(|&(level, cube)| Solid {
            block,
            footprint: footprint(tile),
            heights: self.cube_heights(block, level),
            material: Material::Cube(cube),
            part: Part::Cube(level),
        }));
    }

    /// The bottom and the top of a cube at a level over a block.
    pub fn cube_heights(&self, block: BlockId, level: u8) -> [f64; 2] {
        let base = self.top_of(block);
        [0.0, 1.0].map(|side| base + (f64::from(level) + side))
    }

    /// About how many blocks and pieces of the endless ground lie on so many square block lengths.
    pub fn pieces_on(&self, ground: f64) -> f64 {
        let blocks =
            if self.layout.is_endless() { ground } else { self.board.block_count() as f64 };
        ground.min(blocks) + self.spec.ground.as_ref().map_or(0.0, |_| ground / 4.0)
    }

    /// The least and the greatest height of any solid.
    pub fn heights(&self) -> [f64; 2] {
        let stairs = if self.layout.has_signs() { self.wall_top() + 0.5 } else { 0.0 };
        let cubes = self.board.highest_cube().map_or(0.0, |level| f64::from(level) + 1.0);
        [self.body_bottom(), self.body_top() + (FLAG_RISE + stairs).max(cubes) + 0.1]
    }
}
