//! Which points of the ground lie in letters.

use tiny_skia::{FillRule, LineJoin, Mask, Path, Stroke, Transform};

use crate::board::Ground;

pub(super) struct LetterMask {
    mask: Mask,
    corner: Ground,
    /// Pixels to a block length.
    samples: u32,
}

impl LetterMask {
    /// What a path encloses, and all within `margin` of that.
    pub fn new(path: &Path, font_size: f64, margin: f32) -> Option<Self> {
        let pen = Stroke { width: 2.0 * margin, line_join: LineJoin::Round, ..Stroke::default() };
        let border = (margin > 0.0).then(|| path.stroke(&pen, 1.0)).flatten();
        let bounds = border.as_ref().unwrap_or(path).bounds().round_out()?;
        // An odd number puts a sample on the very middle of each square block.
        let samples: u32 = if font_size < 100.0 { 3 } else { 1 };
        let mut mask = Mask::new(bounds.width() * samples, bounds.height() * samples)?;
        let placing = Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32);
        let placing = placing.post_scale(samples as f32, samples as f32);
        for path in border.iter().chain([path]) {
            mask.fill_path(path, FillRule::Winding, false, placing);
        }
        Some(Self { mask, corner: Ground::new(bounds.x().into(), bounds.y().into()), samples })
    }

    pub fn covers(&self, point: Ground) -> bool {
        let (mask, Ground { x, y }) = (&self.mask, (point - self.corner) * self.samples.into());
        (0.0..mask.width().into()).contains(&x)
            && (0.0..mask.height().into()).contains(&y)
            && mask.data()[y as usize * mask.width() as usize + x as usize] != 0
    }
}
