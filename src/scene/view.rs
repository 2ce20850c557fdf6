//! A board as one camera sees it.

use super::{
    Area, Camera, Composition, Frame, Framing, Lens, Overlay, Pixel, Rotation, Size, Theme, Tones,
    figures::{FLAG_RISE, Pawn},
    order::back_to_front,
    painter::Painter,
    polygon::{Bounds, Polygon},
    projection::Projection,
    signs::SIGN_REACH,
    theme::Spec,
};
use crate::board::{BlockId, Board, Ground, Layout, Tile};

/// A board, a theme and a camera, ready to be drawn and picked. It is cheap to make.
pub struct Scene<'a> {
    pub(super) board: &'a Board,
    pub(super) layout: Layout<'a>,
    pub(super) spec: &'a Spec,
    pub(super) composition: Composition,
    pub(super) tones: &'a Tones,
    pub(super) overlay: &'a Overlay,
    pub(super) projection: Projection,
    pub(super) size: Size,
    /// The goals in order, if the start and the goals are shown.
    pub(super) shown_goals: Option<Vec<BlockId>>,
    pub(super) pawn: Option<Pawn<'a>>,
}

impl<'a> Scene<'a> {
    /// `tones` must have been made for this board and theme. A value of the camera that is out
    /// of range is taken as the nearest that is not.
    pub fn new(
        board: &'a Board,
        theme: &'a Theme,
        tones: &'a Tones,
        overlay: &'a Overlay,
        camera: Camera,
        size: Size,
    ) -> Self {
        let spec = theme.spec();
        // In a wallpaper with no route, a start and a goal would only be litter.
        let has_ends = tones.framing == Framing::Fit || overlay.has_route();
        let shown_goals =
            ((spec.figures.ends && has_ends) || overlay.runner.is_some()).then(|| {
                let mut goals = board.goals().to_vec();
                goals.sort_unstable();
                goals
            });
        let mut scene = Self {
            board,
            layout: board.layout(theme.wall_width()),
            spec,
            composition: theme.composition(),
            tones,
            overlay,
            projection: Projection::new(camera.limited(), board.layout(1.0).extent()),
            size,
            shown_goals,
            pawn: None,
        };
        scene.pawn = overlay.runner.map(|runner| scene.place(runner));
        scene
    }

    /// The size of the picture.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The camera.
    pub fn camera(&self) -> Camera {
        self.projection.camera
    }

    /// All that is needed to draw one area of the picture. The cost follows the area, and not
    /// the size of the board.
    pub fn frame(&self, area: Area) -> Frame {
        let area = Bounds::from(area);
        let mut frame = Frame::new(self.size, self.spec.backdrop.color);
        frame.dither = self.spec.picture.dither;
        self.add_veils(&mut frame);

        let placed = if self.is_distant() { Vec::new() } else { self.tiles_over(area) };
        let mut painter = Painter::new(self, area, placed.len() * 3);
        if self.is_distant() {
            self.paint_patches(area, &mut painter);
        }
        for (tile, footprint) in &placed {
            painter.tile(tile, footprint);
        }
        for sign in placed.iter().filter_map(|(tile, footprint)| self.sign(tile, footprint)) {
            painter.sign(&sign);
        }
        if let Some(pawn) = &self.pawn {
            painter.silhouette(pawn);
        }
        frame.faces = painter.faces;
        frame
    }

    /// How many rows to ask [`Self::frame`] for at a time: with fewer, many blocks are worked
    /// out twice, and with more the faces take much memory.
    pub fn strip_height(&self) -> u32 {
        (self.projection.rise(12.0) as u32).clamp(32, 544).next_multiple_of(16)
    }

    /// The tiles that may show within `bounds`, with their footprints, back to front.
    pub(super) fn tiles_over(&self, bounds: Bounds) -> Vec<(Tile, Polygon)> {
        let (sideways, up, down) = self.overhang();
        let mut placed = Vec::new();
        self.layout.tiles_in(self.projection.region(bounds.grown(sideways, down, up)), |tile| {
            placed.push((tile.clone(), self.projection.footprint(tile)));
        });
        let footprints: Vec<&Polygon> = placed.iter().map(|(_, footprint)| footprint).collect();
        back_to_front(&footprints).into_iter().map(|index| placed[index].clone()).collect()
    }

    /// How far what is drawn for a tile can lie beside, above and below it, in pixels.
    pub(super) fn overhang(&self) -> (f64, f64, f64) {
        let signs = if self.layout.has_signs() { SIGN_REACH } else { 0.1 };
        let figures = self.body_top() + self.wall_top() + FLAG_RISE + 0.5;
        let reach = [signs, figures.max(signs), self.spec.floor.plinth.0.max(signs)];
        reach.map(|blocks| self.projection.rise(blocks)).into()
    }

    /// The point at a height, in block sizes, that lands on a pixel.
    pub fn ground_at(&self, pixel: Pixel, height: f64) -> Ground {
        self.projection.ground(self.projection.raised(pixel, -height))
    }

    /// Where a point at a height, in block sizes, lands.
    pub fn pixel_at(&self, point: Ground, height: f64) -> Pixel {
        self.projection.raised(self.projection.pixel(point), height)
    }

    /// The height of a block's top in block sizes: 0 for bare floor.
    pub fn top_of(&self, block: BlockId) -> f64 {
        self.height(block).unwrap_or(0.0)
    }

    /// The camera with another lens, and the same ground at the centre of the picture.
    pub fn with_lens(&self, lens: Lens) -> Camera {
        self.projection.kept_about(lens, self.size)
    }

    /// The camera after the board is turned about the centre of the picture.
    pub fn turned(&self, rotation: Rotation) -> Camera {
        self.with_lens(Lens { rotation, ..self.camera().lens() })
    }
}
