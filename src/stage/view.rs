//! Frames a view, and carries it to other sizes.

use crate::{
    board::Board,
    document::{Look, View},
    scene::{Arrangement, Camera, Lens, Pixel, Size},
    theme::{Framing, Theme},
};

impl Look {
    /// Whether it shows a board as a solid. Unasked, it does not wrap lettering out of sight.
    pub(super) fn is_solid(&self, board: &Board, theme: &Theme) -> bool {
        let is_usual = || theme.is_lit() && (board.levels() > 1 || !board.has_letters());
        board.why_flat().is_none()
            && self.layout.map_or_else(is_usual, |it| it == Arrangement::Solid)
    }

    /// The look that keeps a board's layout from one theme to another.
    pub(super) fn carried(self, board: &Board, [old, new]: [&Theme; 2]) -> Self {
        match [old, new].map(|theme| self.is_solid(board, theme)) {
            [true, false] => Self { layout: Some(Arrangement::Solid), ..self },
            [false, true] => Self { layout: Some(Arrangement::Flat), ..self },
            _ => self,
        }
    }

    /// The camera that frames a board with this look, and with `level` in focus.
    pub(crate) fn camera(
        &self,
        (framing, size): (Framing, Size),
        (board, theme): (&Board, &Theme),
        (lens, level): (Lens, Option<u8>),
        block_size: Option<f64>,
    ) -> Camera {
        let pose = (lens, self.turn.unwrap_or_default(), level);
        let solid = || Camera::framing_solid((framing, size), (board, theme), pose, block_size);
        let flat = || Camera::framing(framing, board, theme, size, lens, block_size);
        self.is_solid(board, theme).then(solid).flatten().unwrap_or_else(flat)
    }
}

impl View {
    /// Whether the camera is where the framing puts it, to within half a pixel.
    pub(super) fn is_framed(&self, board: &Board, theme: &Theme) -> bool {
        let (camera, framed) = (self.camera, self.framed_camera(board, theme));
        let slip = (camera.origin.x - framed.origin.x).hypot(camera.origin.y - framed.origin.y);
        let longest = f64::from(self.size.width().max(self.size.height()));
        slip < 0.5 && (camera.block_size / framed.block_size - 1.0).abs() * longest < 0.5
    }

    /// Where the framing puts the camera, with the lens that it has.
    pub(super) fn framed_camera(&self, board: &Board, theme: &Theme) -> Camera {
        // A tile repeats at many block sizes, and any of them will do.
        let block_size = (self.framing == Framing::Tile).then_some(self.camera.block_size);
        let lens = (self.camera.lens(), self.level);
        self.look.camera((self.framing, self.size), (board, theme), lens, block_size)
    }

    /// The view under another theme, which may have another zoom or a subject of its own.
    pub(super) fn recomposed(mut self, board: &Board, [old, new]: [&Theme; 2]) -> Self {
        self.look = self.look.carried(board, [old, new]);
        let zoom = new.zoom() / old.zoom();
        let scaled = Self { camera: self.camera.zoomed(zoom, center(self.size)), ..self };
        if old.leaves_framing() && new.leaves_framing() && !self.look.is_solid(board, old) {
            self
        } else if self.is_framed(board, old) {
            Self { camera: scaled.framed_camera(board, new), ..self }
        } else if zoom == 1.0 {
            self
        } else {
            scaled
        }
    }

    /// The same composition at another size: all that was in view still is, about the same centre.
    /// A tile stays a tile, and a maze that filled the picture is enlarged to fill it again.
    pub(super) fn rescaled(self, size: Size, board: &Board, theme: &Theme) -> Self {
        if size == self.size {
            return self;
        }
        let ratio = |side: fn(Size) -> u32| f64::from(side(size)) / f64::from(side(self.size));
        let factor = ratio(Size::width).min(ratio(Size::height));
        let resized = self.resized(size);
        let scaled = Self { camera: resized.camera.zoomed(factor, center(size)), ..resized };
        match self.framing != Framing::Fit && self.is_framed(board, theme) {
            true => Self { camera: scaled.framed_camera(board, theme), ..scaled },
            false => scaled,
        }
    }

    /// The same scale and centre at another size.
    pub(super) fn resized(self, size: Size) -> Self {
        let (from, to) = (center(self.size), center(size));
        Self { size, camera: self.camera.panned(to.x - from.x, to.y - from.y), ..self }
    }

    /// Whether `size` is this picture's shape, but for rounding to whole pixels.
    pub(super) fn has_shape_of(&self, size: Size) -> bool {
        let across = |a: Size, b: Size| u64::from(a.width()) * u64::from(b.height());
        let longest = [self.size, size].map(|size| size.width().max(size.height()));
        across(self.size, size).abs_diff(across(size, self.size))
            <= longest[0].max(longest[1]).into()
    }
}

fn center(size: Size) -> Pixel {
    Pixel::new(f64::from(size.width()) / 2.0, f64::from(size.height()) / 2.0)
}
