//! The filler for every supersampling factor: tiny-skia, without anti-aliasing.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use tiny_skia::{
    BlendMode, ColorSpace, FillRule, GradientStop, LinearGradient, PathBuilder, Pixmap, Point,
    Shader, SpreadMode, Transform,
};

use super::{
    Supersample,
    band::{Filler, HEIGHT, PlacedFace, Sink},
    pane::{self, Pane, cut},
};
use crate::{
    scene::{Area, Face, Paint},
    theme::{Color, LinearColor},
    world::polygon::{between, clipped},
};

/// Pixels in a row of the sheet that faces are drawn on. Cutting a face to the sheet can move an
/// edge by a sample, so sheets too lie on a fixed grid.
const SHEET_WIDTH: u32 = 4 * pane::WIDTH;

/// Each side of the sheet can add a corner.
type SheetPolygon = ArrayVec<[f64; 2], { Face::MAX_CORNERS + 4 }>;

static LINEAR: LazyLock<[f32; 256]> =
    LazyLock::new(|| std::array::from_fn(|level| LinearColor::from(Color([level as u8; 3])).0[0]));

pub(super) struct SkiaFiller {
    factor: u32,
    /// Transparent where no face is.
    sheet: Pixmap,
}

impl SkiaFiller {
    pub fn new(supersample: Supersample) -> Self {
        let factor = u32::from(supersample.get());
        let sheet = Pixmap::new(SHEET_WIDTH * factor, HEIGHT * factor).expect("a sheet is small");
        Self { factor, sheet }
    }

    fn draw_face(&mut self, face: &Face, origin: [u32; 2]) {
        let factor = f64::from(self.factor);
        let on_sheet =
            |at: [f32; 2]| [0, 1].map(|i| (f64::from(at[i]) - f64::from(origin[i])) * factor);
        let mut corners: SheetPolygon = face.corners().iter().copied().map(on_sheet).collect();
        // Left to itself, tiny-skia panics far out, and may cut only one of two neighbours, which
        // opens a seam between them.
        for (axis, length) in [self.sheet.width(), self.sheet.height()].into_iter().enumerate() {
            corners = clipped(&corners, |corner| corner[axis], between);
            corners = clipped(&corners, |corner| f64::from(length) - corner[axis], between);
        }
        let Some((&[x, y], rest)) = corners.split_first() else { return };
        let mut path = PathBuilder::with_capacity(corners.len() + 1, corners.len());
        path.move_to(x as f32, y as f32);
        rest.iter().for_each(|&[x, y]| path.line_to(x as f32, y as f32));
        path.close();
        let Some(path) = path.finish() else { return };

        let (shader, colorspace) = match *face.paint() {
            Paint::Flat(light) => (Shader::SolidColor(skia_color(light)), ColorSpace::Linear),
            Paint::Gradient { line, colors } => {
                let [from, to] =
                    line.map(on_sheet).map(|[x, y]| Point::from_xy(x as f32, y as f32));
                let stops =
                    [0, 1].map(|end| GradientStop::new(end as f32, skia_color(colors[end])));
                let (spread, in_place) = (SpreadMode::Pad, Transform::identity());
                let shader = LinearGradient::new(from, to, stops.into(), spread, in_place);
                let solid = Shader::SolidColor(skia_color(colors[0]));
                (shader.unwrap_or(solid), ColorSpace::FullSRGBGamma)
            }
        };
        let blend_mode = BlendMode::Source;
        let paint = tiny_skia::Paint {
            shader,
            colorspace,
            blend_mode,
            anti_alias: false,
            ..<_>::default()
        };
        self.sheet.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
    }

    /// Averages the sheet's samples in the wanted pixels of a pane.
    fn average(&self, pane: &mut Pane) {
        let wanted = pane.wanted;
        let all = pane.patches_in(wanted);
        (pane.flat, pane.painted, pane.open) = (0, all, all);

        let (linear, factor) = (&*LINEAR, self.factor as usize);
        let share = ((factor * factor) as f32).recip();
        let (samples, stride) = (self.sheet.data().as_chunks::<4>().0, self.sheet.width() as usize);
        for y in wanted.top..wanted.bottom {
            for x in wanted.left..wanted.right {
                let first = ((y % HEIGHT) as usize * stride + (x % SHEET_WIDTH) as usize) * factor;
                let (mut light, mut bare) = ([0.0; 3], 0u8);
                for row in 0..factor {
                    for sample in &samples[first + row * stride..][..factor] {
                        light = [0, 1, 2].map(|i| light[i] + linear[usize::from(sample[i])]);
                        bare += u8::from(sample[3] == 0);
                    }
                }
                pane.set_pixel(x, y, light.map(|sum| sum * share), f32::from(bare) * share);
            }
        }
    }
}

impl Filler for SkiaFiller {
    fn fill(&mut self, band: Area, faces: &[PlacedFace<'_>], pane: &mut Pane, finish: Sink<'_>) {
        for part in cut(band, SHEET_WIDTH, HEIGHT) {
            let origin = [part.left / SHEET_WIDTH * SHEET_WIDTH, part.top / HEIGHT * HEIGHT];
            self.sheet.data_mut().fill(0);
            for placed in faces.iter().filter(|it| !it.bounds.intersection(part).is_empty()) {
                self.draw_face(placed.face, origin);
            }
            for wanted in cut(part, pane::WIDTH, pane::HEIGHT) {
                pane.wanted = wanted;
                self.average(pane);
                finish(pane);
            }
        }
    }
}

fn skia_color(light: LinearColor) -> tiny_skia::Color {
    let Color([red, green, blue]) = light.into();
    tiny_skia::Color::from_rgba8(red, green, blue, 255)
}
