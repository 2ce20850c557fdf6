//! Puts the faces of an area together as a frame.

use super::{order, painter::Painter};
use crate::{
    board::Tile,
    scene::{
        Area, Frame, Scene,
        polygon::{Bounds, Polygon},
    },
};

/// The most blocks that a frame should be asked for, so that its faces take some 20 MB.
const MOST_PIECES: f64 = 40_000.0;

impl Scene<'_> {
    /// All that is needed to draw one area of the picture in the drawn look, which for a lit theme
    /// is the nearest that flat faces come. The cost follows the area, and not the size of the board.
    pub fn frame(&self, area: Area) -> Frame {
        let area = Bounds::from(area);
        let mut painter = Painter::new(self, area);
        if let Some(mount) = &self.world.mount {
            self.paint_solid(mount, area, &mut painter);
        } else if self.is_distant() {
            self.paint_patches(area, &mut painter);
        } else {
            self.tiles_over(area).for_each(|(tile, footprint)| painter.tile(&tile, &footprint));
        }
        painter.add_signs();
        Frame { faces: painter.faces, ..self.bare_frame() }
    }

    /// How many rows to ask [`Self::frame`] for at a time: with fewer, many blocks are worked
    /// out twice, and with more the faces take much memory.
    pub(crate) fn strip_height(&self) -> u32 {
        (self.projection.rise(12.0) as u32).clamp(32, 544).next_multiple_of(16)
    }

    /// How many columns of a strip to ask for at a time, for the same reasons.
    pub(crate) fn strip_width(&self, strip: Area) -> u32 {
        let (_, up, down) = self.overhang();
        let with_overhang =
            Area { bottom: strip.bottom.saturating_add((up + down) as u32), ..strip };
        let pieces = self.pieces_in(if self.is_distant() { strip } else { with_overhang });
        let columns = f64::from(strip.width()) * MOST_PIECES / pieces;
        (columns.clamp(1.0, 1e6) as u32).next_multiple_of(64)
    }

    /// The tiles that may show within `bounds`, with their footprints, back to front.
    pub(in crate::scene) fn tiles_over(
        &self,
        bounds: Bounds,
    ) -> impl Iterator<Item = (Tile, Polygon)> {
        let mut tiles = Vec::new();
        self.world.layout.tiles_in(self.ground_under(bounds), |tile| tiles.push(tile.clone()));
        let order = match self.world.board.grid() {
            Some(_) => order::of_grid(&tiles, self.camera().rotation),
            None => order::of_any(
                &tiles.iter().map(|tile| self.projection.footprint(tile)).collect::<Vec<_>>(),
            ),
        };
        order
            .into_iter()
            .map(move |index| (tiles[index].clone(), self.projection.footprint(&tiles[index])))
    }
}
