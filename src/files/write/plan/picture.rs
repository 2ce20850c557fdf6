//! A plan as PNG or SVG. Both carry the document.

use std::io::Write;

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathSegment, Pixmap, Stroke, Transform};

use super::{canvas::PlanDrawing, sheet};
use crate::{
    files::{
        chunk_names::SVG_METADATA,
        write::{OnProgress, WriteError, png, svg::escaped, text},
    },
    scene::Area,
    stage::Stage,
};

/// As a share of the picture's shorter side.
const MARGIN: f32 = 0.04;

fn drawn(stage: &Stage) -> Result<(PlanDrawing, Transform), WriteError> {
    sheet::check(stage.shown_board(), 1)?;
    let canvas = sheet::draw(stage, stage.asks_for_route());
    let size = [stage.size().width(), stage.size().height()].map(|side| side as f32);
    let margin = MARGIN * size[0].min(size[1]);
    let transform = canvas.fitted([margin; 2], size.map(|side| side - 2.0 * margin), f32::MAX);
    Ok((canvas, transform))
}

pub fn png(stage: &Stage, out: &mut dyn Write, progress: OnProgress<'_>) -> Result<(), WriteError> {
    let (canvas, transform) = drawn(stage)?;
    let draw = |area: Area| {
        let Some(mut pixmap) = Pixmap::new(area.width(), area.height()) else { return Vec::new() };
        let transform = transform.post_translate(0.0, -(area.top as f32));
        if !stage.is_transparent() {
            pixmap.fill(tiny_skia::Color::WHITE);
        }
        for figure in &canvas.figures {
            let ([red, green, blue], mut paint) = (figure.color.0, Paint::default());
            paint.set_color_rgba8(red, green, blue, u8::MAX);
            match figure.width {
                Some(width) => {
                    let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
                    let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
                    pixmap.stroke_path(&figure.path, &paint, &stroke, transform, None);
                }
                None => pixmap.fill_path(&figure.path, &paint, FillRule::Winding, transform, None),
            }
        }
        let pixels = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
        pixels
            .map(|it| u32::from_be_bytes([!it.alpha(), it.red(), it.green(), it.blue()]))
            .collect()
    };
    png::encode(stage, &draw, out, progress)
}

pub fn svg(stage: &Stage, out: &mut dyn Write) -> Result<(), WriteError> {
    let ((canvas, Transform { sx, tx, ty, .. }), document) =
        (drawn(stage)?, text::document(stage)?);
    let (width, height) = (stage.size().width(), stage.size().height());
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<title>{}</title>"#,
        escaped(text::title(stage)),
    )?;
    let lines: Vec<_> = text::in_ascii(&document).lines().map(escaped).collect();
    writeln!(out, "{SVG_METADATA}{}</metadata>", lines.join("\n"))?;
    if !stage.is_transparent() {
        writeln!(out, r#"<rect width="100%" height="100%" fill="white"/>"#)?;
    }
    writeln!(
        out,
        r#"<g transform="translate({tx} {ty}) scale({sx})" stroke-linecap="round" stroke-linejoin="round">"#
    )?;
    for figure in &canvas.figures {
        match (figure.color, figure.width) {
            (color, Some(width)) => {
                write!(out, r#"<path fill="none" stroke="{color}" stroke-width="{width}" d=""#)
            }
            (color, None) => write!(out, r#"<path fill="{color}" d=""#),
        }?;
        for segment in figure.path.segments() {
            let (letter, points): (_, &[_]) = match segment {
                PathSegment::MoveTo(end) => ('M', &[end]),
                PathSegment::LineTo(end) => ('L', &[end]),
                PathSegment::QuadTo(by, end) => ('Q', &[by, end]),
                PathSegment::CubicTo(a, b, end) => ('C', &[a, b, end]),
                PathSegment::Close => ('Z', &[]),
            };
            write!(out, "{letter}")?;
            points.iter().try_for_each(|point| write!(out, "{} {} ", point.x, point.y))?;
        }
        writeln!(out, r#""/>"#)?;
    }
    Ok(writeln!(out, "</g>\n</svg>")?)
}
