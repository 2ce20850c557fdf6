//! What is seen at a pixel.
//!
//! A pixel is a ray. At height z it is above the ground that lands z further down the picture,
//! so of all that it meets, the one met furthest down is nearest to the viewer.

use super::{
    Pixel, Scene,
    body::Prism,
    polygon::{Bounds, Polygon, span_at},
};
use crate::board::{BlockId, Tile};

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
        let mut signs = Vec::new();
        placed.iter().for_each(|(tile, footprint)| self.add_sign(tile, footprint, &mut signs));
        if let Some(sign) = signs.iter().rfind(|sign| sign.plate.meets(point)) {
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
}
