//! A board seen from so far that a block is about a pixel or less.
//!
//! Drawing each block would cost what the board costs, and its grid would beat against the
//! pixels. So the ground is cut into patches a few pixels wide, each in the mean colour of one
//! cell's worth of its blocks.

use super::painter::Painter;
use crate::{
    board::{BlockId, Ground},
    scene::{Area, Camera, Paint, Scene, polygon::Bounds},
    theme::LinearColor,
    world::Material,
};

/// Below this block size in pixels, the board is drawn in patches.
const DISTANT: f64 = 1.25;
/// So it is where a block's top has fewer pixels than this, in a theme with light or land. Seen from
/// low down, land hides far more blocks than it shows.
const CROWDED: f64 = 3.0;
/// Half the least width of a patch, in pixels.
const PATCH: f64 = 3.0;

impl Scene<'_> {
    pub(crate) fn is_distant(&self) -> bool {
        let (Camera { block_size, perspective, .. }, spec) =
            (self.projection.camera, self.world.spec);
        let is_crowded = (spec.is_lit() || spec.land.is_some())
            && 2.0 * block_size * block_size * perspective < CROWDED;
        (block_size < DISTANT || is_crowded || self.rough_patch.is_some()) && !self.is_solid()
    }

    /// About how many blocks or patches a frame of this area is made of.
    pub(crate) fn pieces_in(&self, area: Area) -> f64 {
        let side = if self.is_distant() { self.patch_side() } else { 1.0 };
        let on_board = match self.world.layout.is_endless() {
            true => f64::MAX,
            false => self.world.board.block_count() as f64,
        };
        self.ground_in(area).min(on_board) / (side * side)
    }

    /// The same scene in patches, so large that the picture holds about this many at the most.
    pub(crate) fn roughened(self, pieces: f64) -> Self {
        let side = (self.ground_in(self.size.area()) / pieces).sqrt();
        Self { rough_patch: Some(side), ..self }
    }

    /// The ground that an area shows, in square block lengths.
    fn ground_in(&self, area: Area) -> f64 {
        let Camera { block_size, perspective, .. } = self.projection.camera;
        let pixels = f64::from(area.width()) * f64::from(area.height());
        pixels / (2.0 * block_size * block_size * perspective)
    }

    /// The side of a patch in blocks. It is a whole number of cells, so every patch of a square
    /// board samples the same mix of posts, sides and cells.
    fn patch_side(&self) -> f64 {
        let least = PATCH / self.projection.camera.block_size;
        2.0 * (least.max(self.rough_patch.unwrap_or(0.0)) / 2.0).ceil()
    }

    pub(super) fn paint_patches(&self, area: Bounds, painter: &mut Painter) {
        painter.reserve(1);
        let side = self.patch_side();
        let [down, up] =
            [-self.world.lowest_floor(), self.world.land_top()].map(|it| self.projection.rise(it));
        let region = self.projection.region(area.grown(0.0, down, up));
        let [min, max] = match self.world.layout.is_endless() {
            true => [f64::MIN, f64::MAX].map(|far| Ground::new(far, far)),
            false => self.world.layout.extent(),
        };
        let patches = |from: f64, to: f64| (from / side).floor() as i64..(to / side).ceil() as i64;
        let ([left, right], [far, near]) = (region.across, region.along);
        for row in patches(((far - right) / 2.0).max(min.y), ((near - left) / 2.0).min(max.y)) {
            let [y0, y1] = [row, row + 1].map(|row| (row as f64 * side).clamp(min.y, max.y));
            let (from, to) = ((left + y0).max(far - y1), (right + y1).min(near - y0));
            for column in patches(from.max(min.x), to.min(max.x)) {
                let [x0, x1] = [column, column + 1].map(|c| (c as f64 * side).clamp(min.x, max.x));
                let Some((level, color, land)) = self.patch_color(x0, y0) else { continue };
                let corners = [(x0, y0), (x1, y0), (x1, y1), (x0, y1)];
                painter.enter_level(level);
                painter.face(
                    &corners.map(|(x, y)| self.pixel_at(Ground::new(x, y), land)),
                    Paint::Flat(color),
                );
            }
        }
    }

    /// With its level, and the height of its land.
    fn patch_color(&self, x: f64, y: f64) -> Option<(u8, LinearColor, f64)> {
        let (mut first, mut sum, mut count) = (None, LinearColor::default(), 0.0);
        for step in [[0, 0], [1, 0], [0, 1], [1, 1]] {
            let Some(block) = self.world.layout.block_beside(Ground::new(x, y), step) else {
                continue;
            };
            match self.distant_color(block) {
                Some(color) => (sum, count) = (sum + color, count + 1.0),
                None if first.is_none() => return None,
                None => {}
            }
            first = first.or(Some(block));
        }
        let (first, mean) = (first?, sum * f32::recip(count));
        Some((
            self.world.overlay.level.map_or(0, |_| self.world.board.level_of(first)),
            mean,
            self.styling.terrain.floor_of(first),
        ))
    }

    /// Where a corridor lies, the eye sees its floor and the wall behind it.
    #[inline]
    fn distant_color(&self, block: BlockId) -> Option<LinearColor> {
        let (body, swatches) = (self.world.body(block)?, &self.styling.swatches);
        let is_letter = self.world.layout.has_strokes()
            && self.world.board.is_letter(block)
            && !body.is_special;
        let swatch = swatches.swatch(if is_letter { Material::Letters } else { body.material });
        let floor = match (body.is_standing, self.world.spec.floor.shown || body.is_special) {
            (true, _) => return Some(swatch.top[0]),
            (false, true) => swatch.floor[0],
            (false, false) => swatches.background,
        };
        Some(floor.mix(swatch.sides[0][0], 0.5))
    }

    /// The patches that can take their colour from a block.
    pub(in crate::scene) fn patch_reach(&self, block: BlockId) -> Bounds {
        let tiles = self.world.layout.tiles_of(block);
        let margin = self.projection.rise(2.0 * self.patch_side()) + 1.0;
        let corners = tiles.iter().flat_map(|tile| self.projection.footprint(tile));
        let (_, up, down) = self.overhang();
        Bounds::around(corners).grown(margin, margin + up, margin + down)
    }
}
