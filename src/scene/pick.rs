//! What is seen at a pixel, and where a block is seen.
//!
//! A pixel is a ray. At height z it is above the ground that lands z further down the picture,
//! so of all that it meets, the one met furthest down is nearest to the viewer.

use super::{
    Area, Pixel, Scene,
    body::Prism,
    painter::faces_viewer,
    polygon::{Bounds, Polygon, edges, span_at},
};
use crate::board::{BlockId, Ground, Tile, convex_hull};

/// The block that is seen at a pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hit {
    /// Which block.
    pub block: BlockId,
    /// Which part of it.
    pub surface: Surface,
}

/// A part of a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Surface {
    /// The top of a wall or of a mark.
    Top,
    /// Any upright side.
    Side,
    /// What is walked on: the ground, a step or a bridge.
    Floor,
}

impl<'a> Scene<'a> {
    /// The block seen at a pixel; none for the background and the plinth. The cost does not
    /// depend on the size of the board.
    pub fn pick(&self, pixel: Pixel) -> Option<Hit> {
        if !(pixel.x.is_finite() && pixel.y.is_finite()) {
            return None;
        }
        let point = Bounds::around([pixel]);
        let placed: Vec<_> = self.tiles_over(point).collect();
        let mut signs =
            placed.iter().rev().filter_map(|(tile, footprint)| self.sign(tile, footprint));
        if let Some(sign) = signs.find(|sign| sign.plate.meets(point)) {
            return Some(Hit { block: sign.block, surface: Surface::Floor });
        }

        let mut nearest: Option<(f64, Option<Hit>)> = None;
        for (tile, footprint) in &placed {
            for prism in self.column(tile, footprint) {
                let Some([far, near]) = span_at(&prism.footprint, pixel.x) else { continue };
                let [bottom, top] = prism.heights.map(|z| pixel.y + self.projection.rise(z));
                let met = near.min(top);
                if met >= far.max(bottom) && nearest.is_none_or(|(depth, _)| met >= depth) {
                    let surface = if top <= near { prism.surface } else { Surface::Side };
                    let is_plinth = met < pixel.y;
                    nearest =
                        Some((met, (!is_plinth).then_some(Hit { block: prism.block, surface })));
                }
            }
        }
        nearest?.1
    }

    /// A tile's body, plinth included, and all that stands on it.
    pub(super) fn column(&self, tile: &Tile, footprint: &Polygon) -> Vec<Prism<'a>> {
        let mut prisms = Vec::new();
        self.prisms(tile, footprint, &mut prisms);
        let body = self.body(tile.block);
        let heights = [-self.spec.floor.plinth.0, body.height.unwrap_or(0.0)];
        let surface = body.height.map_or(Surface::Floor, |_| Surface::Top);
        let (block, footprint, swatch) = (tile.block, footprint.clone(), body.swatch);
        prisms.insert(0, Prism { block, footprint, heights, swatch, surface });
        prisms
    }

    /// One closed outline for each place where a block shows: two for stairs and for a wrapped
    /// side, and one in each repeat of a tile that is in the picture.
    pub fn outline(&self, block: BlockId) -> Vec<Vec<Pixel>> {
        let tiles = self.places_of(block);
        let mut rim: Vec<(Pixel, Pixel)> = Vec::new();
        let mut outlines = Vec::new();
        for (tile, footprint) in &tiles {
            if tile.block != block {
                let parts =
                    self.column(tile, footprint).into_iter().filter(|prism| prism.block == block);
                let corners = parts.flat_map(|Prism { footprint, heights, .. }| {
                    heights
                        .into_iter()
                        .flat_map(move |z| footprint.clone().into_iter().map(move |c| (c, z)))
                });
                outlines.push(hull(
                    corners.map(|(corner, z)| self.projection.raised(corner, z)).collect(),
                ));
                continue;
            }
            let is_outer = |&(_, across): &(_, Option<BlockId>)| across != Some(block);
            rim.extend(edges(footprint).zip(tile.across).filter(is_outer).map(|(edge, _)| edge));
        }
        // A curved block is several tiles: join their outer edges into loops.
        while let Some(first) = rim.pop() {
            let mut chain = vec![first];
            while let Some(next) = rim.iter().position(|edge| edge.0 == chain[chain.len() - 1].1) {
                chain.push(rim.swap_remove(next));
            }
            outlines.push(self.around_body(&chain, self.top_of(block)));
        }
        outlines.retain(|outline| !outline.is_empty());
        outlines
    }

    /// The silhouette of a body: its far edges at the top, and its near edges at the foot.
    fn around_body(&self, rim: &[(Pixel, Pixel)], height: f64) -> Vec<Pixel> {
        let mut outline: Vec<Pixel> = rim
            .iter()
            .flat_map(|&edge| {
                let z = if faces_viewer(edge) { 0.0 } else { height };
                [edge.0, edge.1].map(|corner| self.projection.raised(corner, z))
            })
            .collect();
        outline.dedup();
        outline
    }

    /// The pixels that any change to a block can alter, whatever its state.
    pub fn reach(&self, block: BlockId) -> Area {
        if self.layout.is_endless() {
            return self.size.area();
        }
        if self.is_distant() {
            return self.patch_reach(block).area(self.size);
        }
        // A block shades and lights its neighbours, and a deck raises the ramps beside it.
        let tiles = self.layout.tiles_of(block);
        let neighbours = tiles.iter().flat_map(|tile| tile.across.into_iter().chain(tile.touching));
        let beside = neighbours.flatten().flat_map(|neighbour| self.layout.tiles_of(neighbour));
        let corners = beside.chain(tiles.clone()).flat_map(|tile| self.projection.footprint(&tile));
        let (sideways, up, down) = self.overhang();
        Bounds::around(corners).grown(sideways + 1.0, up + 1.0, down + 1.0).area(self.size)
    }

    fn places_of(&self, block: BlockId) -> Vec<(Tile, Polygon)> {
        if self.layout.is_endless() && !self.is_distant() {
            return self.repeats_of(block);
        }
        let place = |tile| {
            let footprint = self.projection.footprint(&tile);
            (tile, footprint)
        };
        self.layout.tiles_of(block).into_iter().map(place).collect()
    }

    fn repeats_of(&self, block: BlockId) -> Vec<(Tile, Polygon)> {
        let mut places = Vec::new();
        self.layout.tiles_in(self.projection.region(self.size.area().into()), |tile| {
            if tile.blocks().any(|shown| shown == block) {
                places.push((tile.clone(), self.projection.footprint(tile)));
            }
        });
        places
    }
}

fn hull(points: Vec<Pixel>) -> Vec<Pixel> {
    let points = points.into_iter().map(|Pixel { x, y }| Ground::new(x, y)).collect();
    convex_hull(points).into_iter().map(|Ground { x, y }| Pixel::new(x, y)).collect()
}
