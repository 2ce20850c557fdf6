//! Frames a view, and carries it to other sizes.

use crate::{
    board::Board,
    document::View,
    scene::{Camera, Framing, Pixel, Size, Theme},
};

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
        Camera::framing(self.framing, board, theme, self.size, self.camera.lens(), block_size)
    }

    /// The view under another theme, which may have another zoom or a subject of its own.
    pub(super) fn recomposed(self, board: &Board, [old, new]: [&Theme; 2]) -> Self {
        let zoom = new.zoom() / old.zoom();
        let scaled = Self { camera: self.camera.zoomed(zoom, center(self.size)), ..self };
        if old.leaves_framing() && new.leaves_framing() {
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
