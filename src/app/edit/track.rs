//! How the pointer maps to the ground during a drag.

use super::{cursor::Cursor, figures::blocks_along, middle::middle_near};
use crate::{
    app::context::Context,
    board::{BlockId, Ground},
    scene::Pixel,
    stage::Stage,
};

/// How far the pointer may slip, in logical pixels, before a click becomes a drag.
const SLIP: f64 = 3.0;

/// A drag stays on one level plane, so that it never catches on what stands in front. A solid
/// has no such plane, and there it goes by what is seen.
pub(super) struct Track {
    height: f64,
    /// Brings a press on a block's side over that block.
    offset: Ground,
    /// Where the press was, or once the pointer has left it, where that is now.
    pointer: Pixel,
    has_moved: bool,
    reached: Ground,
    /// Where the pointer was when it had come so far.
    reached_at: Pixel,
}

impl Track {
    /// The track of a press that counts as one on `block`, at `height`.
    pub fn new(stage: &Stage, at: Pixel, block: BlockId, height: f64) -> (Self, Cursor) {
        let ground = stage.scene().ground_at(at, height);
        let is_over =
            stage.board().layout(stage.theme().wall_width()).block_at(ground) == Some(block);
        let reached = if is_over { ground } else { middle_near(stage, block, ground) };
        let track = Self {
            height,
            offset: reached - ground,
            pointer: at,
            has_moved: false,
            reached,
            reached_at: at,
        };
        (track, Cursor { block, ground: reached })
    }

    /// Where the pointer has come from and gone to, within the window; nothing while it only slips.
    pub fn follow(&mut self, to: Pixel, cx: &Context) -> Option<[Pixel; 2]> {
        self.has_moved |= (to.x - self.pointer.x).hypot(to.y - self.pointer.y) > SLIP * cx.scale;
        let size = cx.stage.size();
        let to =
            Pixel::new(to.x.clamp(0.0, size.width().into()), to.y.clamp(0.0, size.height().into()));
        self.has_moved.then(|| [std::mem::replace(&mut self.pointer, to), to])
    }

    /// The blocks that the pointer has come to since this was last asked, in order.
    pub fn passed(&mut self, stage: &Stage) -> Vec<Cursor> {
        let (from, to) = (std::mem::replace(&mut self.reached_at, self.pointer), self.pointer);
        if stage.is_solid() {
            let stride = (stage.camera().block_size / 4.0).max(1.0);
            let steps = ((to.x - from.x).hypot(to.y - from.y) / stride).ceil();
            let line = (1..=steps as u32).map(|step| from.toward(to, f64::from(step) / steps));
            let mut passed: Vec<_> = line.filter_map(|at| Cursor::at(stage, at)).collect();
            passed.dedup_by_key(|cursor| cursor.block);
            return passed;
        }
        let ground = stage.scene().ground_at(self.pointer, self.height) + self.offset;
        let from = std::mem::replace(&mut self.reached, ground);
        let blocks = blocks_along(stage.board().layout(stage.theme().wall_width()), from, ground);
        blocks.into_iter().map(|block| Cursor { block, ground }).collect()
    }
}
