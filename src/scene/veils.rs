//! Light that spans the picture: the glow behind a fitted board, and the fades of a filling one.

use super::{Frame, Pixel, Scene, Veil, VeilShape, polygon::Bounds};
use crate::theme::{Color, Daylight, Framing, QuietSide};

impl Scene<'_> {
    /// The frame with its backdrop and tint, but no faces.
    pub(crate) fn bare_frame(&self) -> Frame {
        let mut frame = Frame::new(self.size, self.in_air(self.world.spec.backdrop.color));
        (frame.dither, frame.is_transparent) = (self.has_dither, self.is_transparent);
        match self.styling.terrain.framing {
            _ if self.is_transparent => {}
            Framing::Fit => frame.backdrop = self.backdrop(),
            // Fades would eat into its outline.
            _ if self.is_solid() => frame.backdrop = self.backdrop(),
            Framing::Fill => (frame.backdrop, frame.tint) = (self.horizon(), self.fades()),
            // Anything that varies over the picture would show where a tile repeats.
            Framing::Tile => {}
        }
        for veils in [&mut frame.backdrop, &mut frame.tint] {
            veils.retain(|veil| veil.opacity != [0.0; 2]);
            veils.iter_mut().for_each(|veil| veil.color = self.in_air(veil.color));
        }
        frame
    }

    /// A colour of the backdrop at the theme's hour.
    fn in_air(&self, color: Color) -> Color {
        self.world.daylight.air(color, &Daylight::as_written(self.world.spec))
    }

    /// The backdrop's change toward the top of the picture.
    fn horizon(&self) -> Vec<Veil> {
        let Bounds { min, max } = self.whole();
        let line = [min, Pixel::new(min.x, max.y)].map(narrow);
        let veil = |color| Veil { color, shape: VeilShape::Line(line), opacity: [1.0, 0.0] };
        self.world.spec.backdrop.far.map(veil).into_iter().collect()
    }

    fn backdrop(&self) -> Vec<Veil> {
        let board = Bounds::around(self.hull());
        let (width, height, center) = (board.width(), board.height(), board.center());
        let below = |by: f64| Pixel::new(center.x, center.y + by);
        let glow =
            |color| ellipse(color, below(-height * 0.12), [width * 0.85, height], 0.1, [1.0, 0.0]);
        let mut veils = self.horizon();
        veils.extend(self.world.spec.backdrop.glow.map(glow));
        let plinth = self.projection.rise(self.world.spec.floor.plinth.0);
        // A lit board casts a shadow of its own, or floats.
        let is_shadowed = plinth > 0.0 && !self.world.spec.is_lit();
        if is_shadowed && self.is_solid() {
            let (center, radii) = (below(height * 0.42), [width * 0.56, height.min(width) * 0.17]);
            veils.push(ellipse(self.world.spec.light.shadow, center, radii, 0.1, [0.4, 0.0]));
        } else if is_shadowed && self.world.board.levels() == 1 {
            let (center, radii) = (below(plinth + height * 0.1), [width * 0.56, height * 0.58]);
            veils.push(ellipse(self.world.spec.light.shadow, center, radii, 0.2, [0.4, 0.0]));
        }
        veils
    }

    fn fades(&self) -> Vec<Veil> {
        let (picture, background) = (&self.world.spec.picture, self.world.spec.backdrop.color);
        let composition = self.styling.terrain.composition;
        let Bounds { min: from, max: to } = self.whole();
        let (width, height) = (to.x - from.x, to.y - from.y);
        let at = |[x, y]: [f64; 2]| Pixel::new(from.x + x * width, from.y + y * height);
        let focus = self.focus();

        let fade = [0.0, picture.fade.f32()];
        let mut veils = vec![ellipse(background, focus, [width * 0.78, height * 0.9], 0.25, fade)];
        let quiet = match composition.quiet_in(width >= height) {
            QuietSide::None => None,
            QuietSide::Left => Some([[0.02, 0.5], [0.45, 0.5]]),
            QuietSide::Right => Some([[0.98, 0.5], [0.55, 0.5]]),
            QuietSide::Top => Some([[0.5, 0.02], [0.5, 0.45]]),
            QuietSide::Bottom => Some([[0.5, 0.98], [0.5, 0.55]]),
        };
        veils.extend(quiet.map(|line| Veil {
            color: background,
            shape: VeilShape::Line(line.map(|shares| narrow(at(shares)))),
            opacity: [picture.calm.f32(), 0.0],
        }));
        let radius = (width * height).sqrt() * 0.42;
        let bloom =
            |color| ellipse(color, focus, [radius, radius * 0.7], 0.0, [picture.bloom.f32(), 0.0]);
        veils.extend(picture.glow.map(bloom));
        veils
    }
}

fn ellipse(color: Color, center: Pixel, radii: [f64; 2], inner: f32, opacity: [f32; 2]) -> Veil {
    let radii = radii.map(|radius| (radius as f32).max(1.0));
    Veil { color, shape: VeilShape::Ellipse { center: narrow(center), radii, inner }, opacity }
}

fn narrow(pixel: Pixel) -> [f32; 2] {
    [pixel.x as f32, pixel.y as f32]
}
