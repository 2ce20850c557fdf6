//! A piece of the HUD as a list of shapes, and its painting with tiny-skia.
//!
//! Layers are plain values, so the screen paints one again only when it differs from the last.

use tiny_skia::{
    FillRule, FilterQuality, GradientStop, LineCap, LineJoin, LinearGradient, Paint, Path,
    PathBuilder, Pattern, Pixmap, Shader, SpreadMode, Transform,
};

use super::{
    inks::Ink,
    rect::{HudPoint, Rect},
    text::Style,
    thumbnail::Thumbnail,
};
use crate::{
    app::icons::{Icon, IconPart},
    board::Font,
    scene::Area,
    theme::Color,
};

/// Shapes that show within an area of the window.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layer {
    pub area: Area,
    pub(super) scale: f32,
    pub(super) shapes: Vec<Primitive>,
}

/// All measures are in logical pixels, from the window's corner.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Primitive {
    /// A filled rectangle with corners of this radius.
    Plate(Rect, f32, Ink),
    /// The same as a hairline just inside it.
    Border(Rect, f32, Ink),
    /// The soft shadow that such a plate casts.
    Shadow(Rect, f32, Ink),
    /// Text from a point at its left, level with the middle of its capitals.
    Text(HudPoint, String, Style, Ink),
    Icon(HudPoint, Icon, Ink),
    /// A line of this width through the points.
    Line(Vec<HudPoint>, f32, Ink),
    Polygon(Vec<HudPoint>, Ink),
    /// A plate with round ends that runs through these colours from left to right.
    Ramp(Rect, Vec<Color>),
    /// A picture stretched over a plate.
    Picture(Rect, f32, Thumbnail),
}

/// How far a shadow reaches from its plate.
pub(super) const SHADOW_REACH: f32 = 12.0;

impl Layer {
    /// The layer's area in premultiplied colour, unless it is empty.
    pub fn paint(&self) -> Option<Pixmap> {
        let mut brush = LayerPainter {
            pixmap: Pixmap::new(self.area.width(), self.area.height())?,
            shift: Transform::from_translate(-(self.area.left as f32), -(self.area.top as f32)),
            scale: self.scale,
        };
        for shape in &self.shapes {
            brush.draw(shape);
        }
        Some(brush.pixmap)
    }

    /// Each piece of text.
    pub fn text(&self) -> impl Iterator<Item = &str> {
        self.shapes.iter().filter_map(|shape| match shape {
            Primitive::Text(_, text, ..) => Some(text.as_str()),
            _ => None,
        })
    }
}

struct LayerPainter {
    pixmap: Pixmap,
    shift: Transform,
    scale: f32,
}

impl LayerPainter {
    fn draw(&mut self, shape: &Primitive) {
        let scale = self.scale;
        let physical = |point: &HudPoint| point.map(|value| value * scale);
        match *shape {
            Primitive::Plate(rect, radius, ink) => {
                self.fill(rounded(rect.snapped(scale), 0.0, radius * scale), ink);
            }
            Primitive::Border(rect, radius, ink) => {
                let width = scale.floor().max(1.0);
                self.stroke(rounded(rect.snapped(scale), -width / 2.0, radius * scale), width, ink);
            }
            Primitive::Shadow(rect, radius, ink) => self.shadow(rect, radius, ink),
            Primitive::Text([x, y], ref text, Style(size, font), ink) => {
                let baseline = ((y + size * Font::CAP_HEIGHT / 2.0) * scale).round();
                let place = Transform::from_translate((x * scale).round(), baseline);
                let outline = font.hinted_path(text, size * scale);
                self.fill(outline.and_then(|path| path.transform(place)), ink);
            }
            Primitive::Icon(center, icon, ink) => self.icon(center, icon, ink),
            Primitive::Line(ref points, width, ink) => {
                self.stroke(polyline(points.iter().map(physical), false), width * scale, ink);
            }
            Primitive::Polygon(ref points, ink) => {
                self.fill(polyline(points.iter().map(physical), true), ink);
            }
            Primitive::Ramp(rect, ref colors) => self.ramp(rect.snapped(scale), colors),
            Primitive::Picture(rect, radius, ref picture) => {
                self.picture(rect.snapped(scale), radius * scale, &picture.0);
            }
        }
    }

    fn ramp(&mut self, edges @ [left, top, right, bottom]: [f32; 4], colors: &[Color]) {
        let stops = colors.iter().enumerate().map(|(index, &Color([red, green, blue]))| {
            let color = tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX);
            GradientStop::new(index as f32 / (colors.len() - 1).max(1) as f32, color)
        });
        let (from, to) = ((left, top).into(), (right, top).into());
        let place = Transform::identity();
        if let Some(shader) = LinearGradient::new(from, to, stops.collect(), SpreadMode::Pad, place)
        {
            self.shade(rounded(edges, 0.0, bottom - top), shader);
        }
    }

    fn picture(
        &mut self,
        edges @ [left, top, right, bottom]: [f32; 4],
        radius: f32,
        picture: &Pixmap,
    ) {
        let (wider, taller) =
            ((right - left) / picture.width() as f32, (bottom - top) / picture.height() as f32);
        let place = Transform::from_row(wider, 0.0, 0.0, taller, left, top);
        let shader =
            Pattern::new(picture.as_ref(), SpreadMode::Pad, FilterQuality::Bilinear, 1.0, place);
        self.shade(rounded(edges, 0.0, radius), shader);
    }

    /// It fades with the distance from the plate: far cheaper than a blur.
    fn shadow(&mut self, rect: Rect, radius: f32, Ink(Color(color), opacity): Ink) {
        const DROP: f32 = 2.0;
        let edges = Rect { y: rect.y + 2.0 * DROP, height: rect.height - DROP, ..rect };
        let [left, top, right, bottom] = edges.snapped(self.scale);
        let radius = (radius * self.scale).min((right - left).min(bottom - top) / 2.0);
        let (reach, width) = ((SHADOW_REACH - DROP) * self.scale, self.pixmap.width() as usize);
        let beyond = |at: f32, from: f32, to: f32| (from - at).max(at - to) + radius;
        let rows = self.pixmap.data_mut().as_chunks_mut::<4>().0.chunks_mut(width);
        for (y, row) in rows.enumerate() {
            let down = beyond(y as f32 + 0.5 - self.shift.ty, top, bottom);
            for (x, pixel) in row.iter_mut().enumerate() {
                let across = beyond(x as f32 + 0.5 - self.shift.tx, left, right);
                let outside = (across.max(0.0).powi(2) + down.max(0.0).powi(2)).sqrt();
                let distance = outside + across.max(down).min(0.0) - radius;
                // Little is drawn under the plate, which may be translucent.
                if (-reach / 2.0..reach).contains(&distance) {
                    let share = 0.16 * opacity * (1.0 - (distance - 0.5).max(0.0) / reach).powi(3);
                    for (to, from) in pixel.iter_mut().zip([color[0], color[1], color[2], u8::MAX])
                    {
                        *to =
                            (f32::from(*to) * (1.0 - share) + f32::from(from) * share + 0.5) as u8;
                    }
                }
            }
        }
    }

    fn icon(&mut self, center: HudPoint, icon: Icon, ink: Ink) {
        let scale = self.scale;
        let width = (1.3 * scale).round().max(1.0);
        // A line of odd width is sharp along the middle of a pixel, an even one along its edge.
        let [x, y] = center.map(|value| (value * scale).round() - width % 2.0 / 2.0);
        let snap = |offset: i8| (f32::from(offset) * scale).round();
        let place = |&[dx, dy]: &[i8; 2]| [x + snap(dx), y + snap(dy)];
        for stroke in icon {
            match *stroke {
                IconPart::Open(points) | IconPart::Closed(points) => {
                    let closed = matches!(stroke, IconPart::Closed(_));
                    self.stroke(polyline(points.iter().map(place), closed), width, ink);
                }
                IconPart::Filled(points) => {
                    self.fill(polyline(points.iter().map(place), true), ink)
                }
                IconPart::Arc(center, radius, from, sweep) => {
                    let [x, y] = place(&center);
                    let points = (0..=32).map(|step| {
                        let degrees = f32::from(from) + f32::from(sweep) * step as f32 / 32.0;
                        let (sin, cos) = degrees.to_radians().sin_cos();
                        [x + cos * radius * scale, y + sin * radius * scale]
                    });
                    self.stroke(polyline(points, false), width, ink);
                }
                IconPart::Dot(center, radius) => {
                    let [x, y] = place(&center);
                    self.fill(PathBuilder::from_circle(x, y, radius * scale), ink);
                }
            }
        }
    }

    fn fill(&mut self, path: Option<Path>, Ink(Color([red, green, blue]), opacity): Ink) {
        let color = tiny_skia::Color::from_rgba8(red, green, blue, (opacity * 255.0).round() as u8);
        self.shade(path, Shader::SolidColor(color));
    }

    fn shade(&mut self, path: Option<Path>, shader: Shader) {
        let Some(path) = path else { return };
        let paint = Paint { shader, ..Paint::default() };
        self.pixmap.fill_path(&path, &paint, FillRule::Winding, self.shift, None);
    }

    /// Fills the stroke's outline, as tiny-skia's own thin lines come out pale and uneven.
    fn stroke(&mut self, path: Option<Path>, width: f32, ink: Ink) {
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = tiny_skia::Stroke { width, line_cap, line_join, ..Default::default() };
        self.fill(path.and_then(|path| path.stroke(&stroke, 1.0)), ink);
    }
}

fn polyline(mut points: impl Iterator<Item = HudPoint>, closed: bool) -> Option<Path> {
    let mut path = PathBuilder::new();
    let [x, y] = points.next()?;
    path.move_to(x, y);
    points.for_each(|[x, y]| path.line_to(x, y));
    if closed {
        path.close();
    }
    path.finish()
}

/// A rectangle with round corners, moved out from its edges by `outset`.
fn rounded([left, top, right, bottom]: [f32; 4], outset: f32, radius: f32) -> Option<Path> {
    let (left, top, right, bottom) = (left - outset, top - outset, right + outset, bottom + outset);
    let radius = (radius + outset).min((right - left) / 2.0).min((bottom - top) / 2.0).max(0.0);
    // Where the handles of a cubic lie when it follows a quarter circle.
    let handle = radius * 0.4477;
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.cubic_to(right - handle, top, right, top + handle, right, top + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - handle, right - handle, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.cubic_to(left + handle, bottom, left, bottom - handle, left, bottom - radius);
    path.line_to(left, top + radius);
    path.cubic_to(left, top + handle, left + handle, top, left + radius, top);
    path.close();
    path.finish()
}
