//! The built-in font, DejaVu Sans, as paths. Lettering, labels and the HUD all draw with it.

use std::sync::LazyLock;

use skrifa::{
    FontRef, GlyphId, MetadataProvider,
    instance::{LocationRef, Size},
    outline::{
        DrawSettings, Engine, HintingInstance, HintingOptions, OutlinePen, SmoothMode, Target,
    },
};
use tiny_skia::{Path, PathBuilder};
use unicode_normalization::UnicodeNormalization;

/// A weight of the built-in font. Sizes are the height of the em square, in any unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Font {
    Regular,
    Bold,
}

impl Font {
    /// The height of a capital letter, as a share of the size.
    pub const CAP_HEIGHT: f32 = 0.729;

    /// One line of text that starts at x = 0 on the baseline y = 0, with y running down; none if
    /// it has no ink. A character that the font lacks is drawn as a box. Heights are fitted to
    /// whole pixels, which keeps small text sharp.
    pub fn hinted_path(self, text: &str, size: f32) -> Option<Path> {
        let hints = self.hints(size, SmoothMode::Light.into())?;
        self.trace(text, size, |advance| advance, || DrawSettings::hinted(&hints, false))
    }

    /// The same with every stem fitted to whole units, and `spacing` after each character.
    pub(super) fn blocky_path(self, text: &str, size: f32, spacing: f32) -> Option<Path> {
        let hints = self.hints(size, Target::Mono)?;
        let step = |advance: f32| if advance > 0.0 { advance.round() + spacing } else { 0.0 };
        self.trace(text, size, step, || DrawSettings::hinted(&hints, false))
    }

    fn hints(self, size: f32, target: Target) -> Option<HintingInstance> {
        let options = HintingOptions { engine: Engine::Interpreter, target };
        let (outlines, location) = (self.face().outline_glyphs(), LocationRef::default());
        HintingInstance::new(&outlines, Size::new(size), location, options).ok()
    }

    fn trace<'a>(
        self,
        text: &str,
        size: f32,
        step: impl Fn(f32) -> f32,
        settings: impl Fn() -> DrawSettings<'a>,
    ) -> Option<Path> {
        let outlines = self.face().outline_glyphs();
        let mut pen = Pen { path: PathBuilder::new(), x: 0.0 };
        for (glyph, advance) in self.glyphs(text, size) {
            if let Some(outline) = outlines.get(glyph) {
                outline.draw(settings(), &mut pen).ok()?;
            }
            pen.x += step(advance);
        }
        pen.path.finish()
    }

    /// How far the text advances.
    pub fn width(self, text: &str, size: f32) -> f32 {
        self.glyphs(text, size).map(|(_, advance)| advance).sum()
    }

    /// The first character of the text that the font cannot draw.
    pub fn missing(self, text: &str) -> Option<char> {
        let characters = self.face().charmap();
        text.nfc().find(|&character| characters.map(character).is_none())
    }

    fn glyphs(self, text: &str, size: f32) -> impl Iterator<Item = (GlyphId, f32)> {
        let characters = self.face().charmap();
        let metrics = self.face().glyph_metrics(Size::new(size), LocationRef::default());
        text.nfc().map(move |character| {
            let glyph = characters.map(character).unwrap_or(GlyphId::NOTDEF);
            (glyph, metrics.advance_width(glyph).unwrap_or(0.0))
        })
    }

    fn face(self) -> &'static FontRef<'static> {
        static FACES: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
            [dejavu::sans::regular(), dejavu::sans::bold()]
                .map(|bytes| FontRef::new(bytes).expect("the built-in font is valid"))
        });
        &FACES[self as usize]
    }
}

/// Collects outlines, moved along the line and turned the right way up.
struct Pen {
    path: PathBuilder,
    x: f32,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.x + x, -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.x + x, -y);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.path.quad_to(self.x + cx, -cy, self.x + x, -y);
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.path.cubic_to(self.x + ax, -ay, self.x + bx, -by, self.x + x, -y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
