//! One press of a tool, and the drag that follows it.

use std::collections::HashSet;

use super::middle::middle_near;
use crate::{
    app::{
        command::edit::Tool,
        context::Context,
        history::{Change, Origin},
        work::Revision,
    },
    board::{BlockId, Edit, Ground, Layout, Mark},
    scene::Pixel,
};

/// How far the pointer may slip, in logical pixels, before a click becomes a drag.
const SLIP: f64 = 3.0;

pub(super) struct Stroke {
    brush: Brush,
    /// Whether it began on a wall. It changes only blocks of that kind.
    on_walls: bool,
    touched: HashSet<BlockId>,
    last: BlockId,
    undo: Vec<Edit>,
    before: Revision,
    track: Option<Track>,
}

#[derive(Clone, Copy)]
enum Brush {
    Mark(Option<Mark>),
    Toggle,
    Start,
    Goal,
}

/// How the pointer maps to the ground. A drag stays on the plane of its first block's top, so
/// that it never catches on what stands in front.
struct Track {
    height: f64,
    /// Brings a press on a block's side over that block.
    offset: Ground,
    /// Where the press was, until the pointer has left it.
    press: Option<Pixel>,
    reached: Ground,
}

impl Stroke {
    /// Uses a tool on a block.
    pub fn begin(tool: Tool, color: Mark, block: BlockId, cx: &mut Context) -> Option<Self> {
        let board = cx.stage.board();
        let on_walls = board.is_solid(block);
        let brush = match tool {
            Tool::Mark => Brush::Mark(Some(color).filter(|_| board.mark(block) != Some(color))),
            Tool::Wall => Brush::Toggle,
            Tool::Start => Brush::Start,
            Tool::Goal => Brush::Goal,
            Tool::Pan => return None,
        };
        let (touched, undo, track) = Default::default();
        let mut stroke =
            Self { brush, on_walls, touched, last: block, undo, before: cx.work.revision, track };
        stroke.touch(block, cx);
        Some(stroke)
    }

    /// Uses a tool on the block that shows at a pixel.
    pub fn begin_at(tool: Tool, color: Mark, at: Pixel, cx: &mut Context) -> Option<Self> {
        let (stage, scene) = (&cx.stage, cx.stage.scene());
        let block = scene.pick(at)?.block;
        let height = scene.top_of(block);
        let ground = scene.ground_at(at, height);
        let is_over =
            stage.board().layout(stage.theme().wall_width()).block_at(ground) == Some(block);
        let reached = if is_over { ground } else { middle_near(stage, block, ground) };
        let track = Some(Track { height, offset: reached - ground, press: Some(at), reached });
        Some(Self { track, ..Self::begin(tool, color, block, cx)? })
    }

    /// The last block of its kind that it came to.
    pub fn last(&self) -> BlockId {
        self.last
    }

    pub fn touch(&mut self, block: BlockId, cx: &mut Context) {
        let board = cx.stage.board();
        let is_touched = self.touched.contains(&block);
        if !is_touched && board.is_solid(block) != self.on_walls {
            return;
        }
        self.last = block;
        self.touched.insert(block);
        let edit = match self.brush {
            Brush::Mark(mark) if board.mark(block) != mark => Ok(Edit::Mark(block, mark)),
            Brush::Toggle if !is_touched => Ok(board.toggling(block)),
            Brush::Start if board.start() != block => board.starting_at(block),
            Brush::Goal if board.goals() != [block] => board.ending_at(block),
            _ => return,
        };
        match edit {
            Ok(edit) => self.undo.push(cx.apply(edit)),
            Err(refusal) => cx.refuse(refusal),
        }
    }

    /// Touches every block from where the pointer last was to `to`.
    pub fn drag(&mut self, to: Pixel, cx: &mut Context) {
        let Some(track) = &mut self.track else { return };
        track.press.take_if(|press| (to.x - press.x).hypot(to.y - press.y) > SLIP * cx.scale);
        if track.press.is_some() {
            return;
        }
        let (stage, center) = (&cx.stage, cx.center());
        let to = Pixel::new(to.x.clamp(0.0, 2.0 * center.x), to.y.clamp(0.0, 2.0 * center.y));
        let ground = stage.scene().ground_at(to, track.height) + track.offset;
        let from = std::mem::replace(&mut track.reached, ground);
        for block in blocks_along(stage.board().layout(stage.theme().wall_width()), from, ground) {
            self.touch(block, cx);
        }
    }

    /// Makes all that it changed one step to undo.
    pub fn finish(self, cx: &mut Context) {
        if !self.undo.is_empty() {
            cx.history.record(Change::Edits(self.undo, self.before), Origin::Choice);
        }
    }
}

/// The blocks that a line crosses, in order.
fn blocks_along(layout: Layout, from: Ground, to: Ground) -> Vec<BlockId> {
    /// Less than the thinnest wall, in block lengths.
    const STRIDE: f64 = 0.08;
    /// Bounds the work when a pixel spans many blocks.
    const MOST_STRIDES: f64 = 1e5;
    let strides = (from.distance(to) / STRIDE).clamp(1.0, MOST_STRIDES).ceil();
    let block_at = |share: f64| layout.block_at(from.toward(to, share / strides));
    let mut blocks = Vec::new();
    let mut last = block_at(0.0);
    for stride in 1..=strides as u32 {
        let (mut near, end) = (f64::from(stride - 1), f64::from(stride));
        let next = block_at(end);
        // A stride can cut the corner of a third block, so halve it to find each border.
        while last != next {
            let mut far = end;
            for _ in 0..16 {
                let middle = near.midpoint(far);
                *(if block_at(middle) == last { &mut near } else { &mut far }) = middle;
            }
            (near, last) = (far, block_at(far));
            blocks.extend(last);
        }
    }
    blocks
}
