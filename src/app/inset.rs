//! The picture moved aside and made smaller, so that a panel does not cover it.

use crate::{
    scene::{Camera, Pixel},
    stage::Stage,
};

/// Scales the window's picture about its top left corner, and then moves it.
#[derive(Clone, Copy)]
pub(super) struct Squeeze {
    factor: f64,
    shift: Pixel,
}

impl Squeeze {
    /// The one that scales by `factor` and takes a point to another.
    pub fn new(factor: f64, from: Pixel, to: Pixel) -> Self {
        Self { factor, shift: Pixel::new(to.x - factor * from.x, to.y - factor * from.y) }
    }

    pub fn point(self, Pixel { x, y }: Pixel) -> Pixel {
        Pixel::new(x * self.factor + self.shift.x, y * self.factor + self.shift.y)
    }

    /// Whether nobody could tell the two apart.
    pub fn is_like(self, other: Self) -> bool {
        let slip = (self.shift.x - other.shift.x).hypot(self.shift.y - other.shift.y);
        slip < 0.01 && (self.factor / other.factor - 1.0).abs() < 1e-6
    }
}

/// A squeeze that a stage is under, and the way back from it.
#[derive(Clone, Copy)]
pub(super) struct Inset {
    pub squeeze: Squeeze,
    /// The camera before and after, so that the way back is exact until it is moved.
    cameras: [Camera; 2],
    whole: Option<[[f64; 2]; 2]>,
}

impl Inset {
    /// `picture` is the part of the stage over which the light of the whole is laid.
    pub fn enter(stage: &mut Stage, squeeze: Squeeze, picture: [Pixel; 2]) -> Self {
        let (plain, whole, size) = (stage.camera(), stage.whole(), stage.size());
        stage.set_camera(plain.scaled(squeeze.factor).panned(squeeze.shift.x, squeeze.shift.y));
        stage.set_whole(Some(picture.map(|corner| {
            let Pixel { x, y } = squeeze.point(corner);
            [x / f64::from(size.width()), y / f64::from(size.height())]
        })));
        Self { squeeze, cameras: [plain, stage.camera()], whole }
    }

    /// The camera that the stage would have without it.
    pub fn plain_camera(self, stage: &Stage) -> Camera {
        let (Squeeze { factor, shift }, [plain, shown]) = (self.squeeze, self.cameras);
        match stage.camera() {
            camera if camera == shown => plain,
            camera => camera.panned(-shift.x, -shift.y).scaled(1.0 / factor),
        }
    }

    pub fn leave(self, stage: &mut Stage) {
        stage.set_camera(self.plain_camera(stage));
        stage.set_whole(self.whole);
    }
}
