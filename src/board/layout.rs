//! Where a board's blocks lie on the ground, computed on demand.

use super::{
    BlockId, Board, Feature, Ground, Region, Tile,
    floor_plan::{FloorPlan, Link},
    state::Flag,
};

/// The geometry of a board at one wall width.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout<'a> {
    board: &'a Board,
    plan: &'a FloorPlan,
    wall: f64,
}

impl Board {
    /// Whether its walls can be drawn thinner than its corridors.
    pub(crate) fn can_thin_walls(&self) -> bool {
        self.plan.lattice
    }

    /// The geometry at a wall width from 0.1 to 1. Corridors widen as walls thin.
    pub(crate) fn layout(&self, wall_width: f64) -> Layout<'_> {
        let wall = if self.can_thin_walls() { wall_width.clamp(0.1, 1.0) } else { 1.0 };
        Layout { board: self, plan: &self.plan, wall }
    }
}

impl<'a> Layout<'a> {
    /// The least and the greatest corner of a box round every tile, or round one repeat.
    pub fn extent(&self) -> [Ground; 2] {
        let corner = |choose: fn(f64, f64) -> f64| {
            let both = |a: Ground, b: Ground| Ground::new(choose(a.x, b.x), choose(a.y, b.y));
            self.hull().iter().copied().reduce(both).unwrap_or_default()
        };
        [corner(f64::min), corner(f64::max)]
    }

    /// Points whose convex hull holds every tile, at every wall width.
    pub fn hull(&self) -> &'a [Ground] {
        &self.plan.hull
    }

    /// Whether the tiles repeat over the whole plane.
    pub fn is_endless(&self) -> bool {
        self.plan.periods.is_some()
    }

    /// How often x − y and x + y repeat, if the tiles do.
    pub fn periods(&self) -> Option<[f64; 2]> {
        self.plan.periods
    }

    /// Whether any tile holds stairs or a gate.
    pub fn has_signs(&self) -> bool {
        self.plan.has_signs
    }

    /// A point well inside the block; for a wrapped side, inside the first of its two places.
    pub fn center(&self, block: BlockId) -> Ground {
        self.plan.center(block)
    }

    /// The line walked from a block to an adjacent one. It has no length on stairs, and it begins
    /// or ends at whichever place of a wrapped side lies beside the other block.
    pub fn stride(&self, from: BlockId, to: BlockId) -> [Ground; 2] {
        let lines = self.sites(from).flat_map(|a| {
            let start = self.plan.center(a);
            self.sites(to).map(move |b| [start, self.repeat_near(self.plan.center(b), start)])
        });
        let length = |[start, end]: &[Ground; 2]| start.distance(*end);
        lines.min_by(|a, b| length(a).total_cmp(&length(b))).unwrap_or_default()
    }

    /// The middle of the place or the repeat of a block that lies nearest to `point`.
    pub fn center_near(&self, block: BlockId, point: Ground) -> Ground {
        let centers = self.sites(block).map(|id| self.repeat_near(self.plan.center(id), point));
        centers.min_by(|a, b| a.distance(point).total_cmp(&b.distance(point))).unwrap_or(point)
    }

    /// The repeat of `point` that lies nearest to `target`: itself, on a board that ends.
    pub fn repeat_near(&self, point: Ground, target: Ground) -> Ground {
        self.plan.repeat_near(point, target)
    }

    /// The one or two sites on which a block shows.
    fn sites(&self, block: BlockId) -> impl Iterator<Item = BlockId> + use<> {
        let (first, second) = match (self.plan.span(block), self.board.link(block)) {
            (Some(span), _) if span.is_stairs() => (span.ends[0], Some(span.ends[1])),
            (Some(span), _) => (span.over, None),
            (_, Some(Link::Gate { twin, .. })) => (block, Some(twin)),
            _ => (block, None),
        };
        [first].into_iter().chain(second).take(if self.board.contains(block) { 2 } else { 0 })
    }

    /// The block whose tile holds `point`.
    pub fn block_at(&self, point: Ground) -> Option<BlockId> {
        if !(point.x.is_finite() && point.y.is_finite()) {
            return None;
        }
        let sheet = self.plan.sheet_at(point)?;
        let site = self.plan.tiling.site_at(point - self.plan.origin(sheet), self.wall)?;
        self.board.block_on(self.plan.id(sheet, site))
    }

    /// Visits each tile that meets the region once, and a few that lie near it.
    pub fn tiles_in(&self, region: Region, mut visit: impl FnMut(&Tile)) {
        if !self.plan.irregular && self.plan.sheets == 1 {
            return self.plan.tiling.tiles_in(region, self.wall, &mut |tile| visit(tile));
        }
        for sheet in 0..self.plan.sheets {
            let region = region.relative_to(self.plan.origin(sheet));
            self.plan.tiling.tiles_in(region, self.wall, &mut self.placing(sheet, &mut visit));
        }
    }

    /// Visits the tiles of the whole board, or of one repeat of it.
    pub fn each_tile(&self, visit: impl FnMut(&Tile)) {
        let once =
            |[across, along]: [f64; 2]| Region { across: [0.0, across], along: [0.0, along] };
        self.tiles_in(self.periods().map_or_else(|| Region::around(self.extent()), once), visit);
    }

    /// The tiles of a block. Stairs and decks give the tiles whose features show them.
    pub fn tiles_of(&self, block: BlockId) -> Vec<Tile> {
        let mut tiles = Vec::new();
        for (sheet, site) in self.sites(block).map(|id| self.plan.place(id)) {
            let mut keep = self.placing(sheet, |tile: &Tile| tiles.push(tile.clone()));
            self.plan.tiling.tiles_of(site, self.wall, &mut keep);
        }
        if self.plan.span(block).is_some() {
            tiles.retain(|tile| tile.feature != Feature::Plain);
        }
        tiles
    }

    /// Turns the tiles of a tiling into those of one sheet of the board, and passes them on.
    fn placing(self, sheet: u32, mut visit: impl FnMut(&Tile)) -> impl FnMut(&mut Tile) {
        let (origin, level) = (self.plan.origin(sheet), self.plan.level(sheet));
        move |tile| {
            let id = self.plan.id(sheet, tile.block.0);
            let Some(block) = self.board.block_on(id) else { return };
            (tile.block, tile.level) = (block, level);
            for corner in &mut tile.outline {
                *corner = *corner + origin;
            }
            for other in tile.across.iter_mut().chain(&mut tile.touching) {
                *other = other.and_then(|site| self.board.block_on(self.plan.id(sheet, site.0)));
            }
            // Of the several tiles of a curved block, the middle one shows the feature.
            if let Some(link) = self.board.link(id)
                && tile.contains(self.plan.center(id))
            {
                tile.feature = feature(link, tile).unwrap_or(Feature::Plain);
            }
            visit(tile);
        }
    }
}

fn feature(link: Link, tile: &Tile) -> Option<Feature> {
    let edge = |beyond| (0..tile.outline.len() as u8).find(|&e| tile.across[e as usize] == beyond);
    Some(match link {
        Link::Gate { label, .. } => Feature::Gate { outward: edge(None)?, label },
        Link::Landing { stairs, up, label } => Feature::Stairs { stairs, up, label },
        Link::Ramp { deck, crossing, .. } => Feature::Ramp { deck, toward: edge(Some(crossing))? },
        Link::Crossing { deck, ramps } => Feature::Crossing { deck, from: edge(Some(ramps[0]))? },
    })
}

impl Board {
    /// The block drawn on the site `id`: itself, the other end of its gate, or none.
    #[inline]
    pub(super) fn block_on(&self, id: BlockId) -> Option<BlockId> {
        if self.contains(id) {
            return Some(id);
        }
        match self.link(id)? {
            Link::Gate { twin, .. } => Some(twin),
            _ => None,
        }
    }

    #[inline]
    pub(super) fn link(&self, id: BlockId) -> Option<Link> {
        self.state(id).has(Flag::Linked).then(|| self.plan.links.get(&id).copied())?
    }
}

#[cfg(test)]
mod tests;
