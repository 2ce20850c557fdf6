//! Veils over the 16 pixels of a patch.

use fearless_simd::{Simd, f32x16, prelude::*};

use super::pane::{HEIGHT, WIDTH};
use crate::scene::{Veil, VeilShape};

/// Red, green and blue of a patch.
pub(super) type Rgb<S> = [f32x16<S>; 3];

/// A veil as it lies over one pane, in pixels from the pane's origin.
#[derive(Clone, Copy)]
pub(super) struct Sheet {
    color: [f32; 3],
    opacity: [f32; 2],
    course: Course,
}

/// How the position in a veil runs. `[a, b]` stands for `a * x + b`.
#[derive(Clone, Copy)]
enum Course {
    /// The sum of a term in x and one in y.
    Straight { x: [f32; 2], y: f32 },
    /// A term in the length of (x, y).
    Round { x: [f32; 2], y: [f32; 2], length: [f32; 2] },
}

impl Sheet {
    /// `None` if the veil is clear all over the pane.
    #[inline(always)]
    pub fn over_pane(veil: &Veil, origin: [u32; 2]) -> Option<Self> {
        let ([left, top], size) = (origin.map(|value| value as f32), [WIDTH as f32, HEIGHT as f32]);
        let (course, [least, most]) = match veil.shape {
            VeilShape::Line([from, to]) => {
                let along = [to[0] - from[0], to[1] - from[1]];
                let scale = (along[0] * along[0] + along[1] * along[1]).recip();
                let [a, b] = along.map(|value| value * scale);
                let first = (left - from[0]) * a + (top - from[1]) * b;
                let middle = first + (a * size[0] + b * size[1]) / 2.0;
                let reach = (a.abs() * size[0] + b.abs() * size[1]) / 2.0;
                (Course::Straight { x: [a, first], y: b }, [middle - reach, middle + reach])
            }
            VeilShape::Ellipse { center, radii, inner } => {
                let [x, y] = [(0, left), (1, top)]
                    .map(|(i, start)| [radii[i].recip(), (start - center[i]) / radii[i]]);
                let length = [(1.0 - inner).recip(), -inner / (1.0 - inner)];
                let position_at = |side: f32| {
                    let [dx, dy] = [(x, size[0] / 2.0), (y, size[1] / 2.0)]
                        .map(|([a, b], half)| ((a * half + b).abs() + side * a * half).max(0.0));
                    (dx * dx + dy * dy).sqrt() * length[0] + length[1]
                };
                (Course::Round { x, y, length }, [position_at(-1.0), position_at(1.0)])
            }
        };
        let [from, to] = veil.opacity.map(|opacity| opacity.clamp(0.0, 1.0));
        let is_clear = (from == 0.0 || least >= 1.0) && (to == 0.0 || most <= 0.0);
        (!is_clear).then(|| Self {
            color: veil.color.0.map(f32::from),
            opacity: [from, to - from],
            course,
        })
    }

    /// Lays the sheet over the levels of the pixels at (x, y).
    #[inline(always)]
    pub fn cover<S: Simd>(&self, levels: &mut Rgb<S>, at_x: f32x16<S>, at_y: f32x16<S>) {
        let position = match self.course {
            Course::Straight { x, y } => at_y.mul_add(y, at_x.mul_add(x[0], x[1])),
            Course::Round { x, y, length } => {
                let (dx, dy) = (at_x.mul_add(x[0], x[1]), at_y.mul_add(y[0], y[1]));
                dx.mul_add(dx, dy * dy).sqrt().mul_add(length[0], length[1])
            }
        };
        let t = position.max(0.0).min(1.0);
        let [from, change] = self.opacity;
        let opacity = (t * t).mul_add(t.mul_add(-2.0 * change, 3.0 * change), from);
        for (level, color) in levels.iter_mut().zip(self.color) {
            *level = (-*level + color).mul_add(opacity, *level);
        }
    }
}
