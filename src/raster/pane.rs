//! The piece of the picture that a filler hands to the final pass.

use crate::scene::Area;

/// Pixels along each side of a [`Patch`].
pub(super) const PATCH: u32 = 4;
/// Pixels in a row of a [`Pane`]. At 4×4 a sample's column then fits a byte.
pub(super) const WIDTH: u32 = 64;
/// Pixels in a column of a [`Pane`], and so of a band.
pub(super) const HEIGHT: u32 = 32;
/// Patches in a row of a [`Pane`].
pub(super) const COLUMNS: usize = (WIDTH / PATCH) as usize;
/// Patches in a column of a [`Pane`].
pub(super) const ROWS: usize = (HEIGHT / PATCH) as usize;

/// The centre of each lane's pixel, from the left edge of its patch.
pub(super) const LANE_X: [f32; 16] =
    [0.5, 0.5, 0.5, 0.5, 1.5, 1.5, 1.5, 1.5, 2.5, 2.5, 2.5, 2.5, 3.5, 3.5, 3.5, 3.5];
/// The centre of each lane's pixel, from the top edge of its patch.
pub(super) const LANE_Y: [f32; 16] =
    [0.5, 1.5, 2.5, 3.5, 0.5, 1.5, 2.5, 3.5, 0.5, 1.5, 2.5, 3.5, 0.5, 1.5, 2.5, 3.5];

/// 4×4 pixels, column by column: one vector. A small face meets fewer squares than runs of 16.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Patch {
    /// Red, green and blue in linear light, summed over the samples that a face covers.
    pub light: [[f32; 16]; 3],
    /// The number of samples that no face covers. The mask filler keeps a bit for each until it
    /// is done.
    pub bare: [u32; 16],
}

/// Patches row by row, few enough to stay in the first-level cache.
pub(super) struct Pane {
    pub patches: [Patch; COLUMNS * ROWS],
    /// The pixels that are wanted. The others hold nothing of use.
    pub wanted: Area,
}

impl Pane {
    pub fn new() -> Box<Self> {
        Box::new(Self { patches: [Patch::default(); COLUMNS * ROWS], wanted: Area::default() })
    }

    /// The first column and row of the pane in the picture.
    pub fn origin(&self) -> [u32; 2] {
        [self.wanted.left / WIDTH * WIDTH, self.wanted.top / HEIGHT * HEIGHT]
    }

    /// The columns and rows of the patches that hold the wanted pixels of `area`.
    #[inline(always)]
    pub fn patches_in(&self, area: Area) -> Area {
        let ([left, top], area) = (self.origin(), overlap(area, self.wanted));
        Area {
            left: (area.left - left) / PATCH,
            top: (area.top - top) / PATCH,
            right: (area.right - left).div_ceil(PATCH),
            bottom: (area.bottom - top).div_ceil(PATCH),
        }
    }
}

/// The pixels that lie in both areas.
#[inline(always)]
pub(super) fn overlap(a: Area, b: Area) -> Area {
    Area {
        left: a.left.max(b.left),
        top: a.top.max(b.top),
        right: a.right.min(b.right),
        bottom: a.bottom.min(b.bottom),
    }
}
