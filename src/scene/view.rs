//! A board as one camera sees it.

use super::{
    Area, Camera, Frame, Framing, Lens, Overlay, Pixel, Rotation, Size, Theme, Tones,
    figures::{FLAG_RISE, Pawn},
    order,
    painter::Painter,
    polygon::{Bounds, Polygon},
    projection::Projection,
    signs::SIGN_REACH,
};
use crate::{
    board::{BlockId, Board, Ground, Layout, Tile},
    theme::Spec,
};

/// A board, a theme and a camera, ready to be drawn and picked. It is cheap to make.
pub struct Scene<'a> {
    pub(super) board: &'a Board,
    pub(super) layout: Layout<'a>,
    pub(super) spec: &'a Spec,
    pub(super) tones: &'a Tones,
    pub(super) overlay: &'a Overlay,
    pub(super) projection: Projection,
    pub(super) size: Size,
    /// See [`Self::part_of`].
    pub(super) whole: [[f64; 2]; 2],
    /// See [`Self::roughened`]: the least side of a patch, in blocks.
    pub(super) rough_patch: Option<f64>,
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
            tones,
            overlay,
            projection: Projection::new(camera.limited(), board.layout(1.0).extent()),
            size,
            whole: [[0.0; 2], [1.0; 2]],
            rough_patch: None,
            shown_goals,
            pawn: None,
        };
        scene.pawn = overlay.runner.map(|runner| scene.place(runner));
        scene
    }

    /// Lights the picture as a part of a larger one, whose top left and bottom right corners are
    /// given as shares of this picture's width and height.
    pub(crate) fn part_of(self, whole: [[f64; 2]; 2]) -> Self {
        Self { whole, ..self }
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

        let mut painter = Painter::new(self, area);
        if self.is_distant() {
            self.paint_patches(area, &mut painter);
        } else {
            let mut signs = Vec::new();
            for (tile, footprint) in self.tiles_over(area) {
                painter.tile(&tile, &footprint);
                self.add_sign(&tile, &footprint, &mut signs);
            }
            signs.iter().for_each(|sign| painter.sign(sign));
        }
        if let Some(pawn) = &self.pawn {
            painter.silhouette(pawn);
        }
        frame.faces = painter.faces;
        frame
    }

    /// How many rows to ask [`Self::frame`] for at a time: with fewer, many blocks are worked
    /// out twice, and with more the faces take much memory.
    pub(crate) fn strip_height(&self) -> u32 {
        (self.projection.rise(12.0) as u32).clamp(32, 544).next_multiple_of(16)
    }

    /// The tiles that may show within `bounds`, with their footprints, back to front.
    pub(super) fn tiles_over(&self, bounds: Bounds) -> impl Iterator<Item = (Tile, Polygon)> {
        let (sideways, up, down) = self.overhang();
        let mut tiles = Vec::new();
        let region = self.projection.region(bounds.grown(sideways, down, up));
        self.layout.tiles_in(region, |tile| tiles.push(tile.clone()));
        let order = match self.board.grid() {
            Some(_) => order::of_grid(&tiles, self.camera().rotation),
            None => order::of_any(
                &tiles.iter().map(|tile| self.projection.footprint(tile)).collect::<Vec<_>>(),
            ),
        };
        order
            .into_iter()
            .map(move |index| (tiles[index].clone(), self.projection.footprint(&tiles[index])))
    }

    /// How far what is drawn for a tile can lie beside, above and below it, in pixels.
    pub(super) fn overhang(&self) -> (f64, f64, f64) {
        let (signs, stairs) =
            if self.layout.has_signs() { (SIGN_REACH, self.wall_top() + 0.5) } else { (0.1, 0.0) };
        let figures = self.body_top() + FLAG_RISE + stairs + 0.1;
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
    pub(crate) fn with_lens(&self, lens: Lens) -> Camera {
        self.projection.kept_about(lens, self.size)
    }

    /// The camera after the board is turned about the centre of the picture.
    pub(crate) fn turned(&self, rotation: Rotation) -> Camera {
        self.with_lens(Lens { rotation, ..self.camera().lens() })
    }
}
