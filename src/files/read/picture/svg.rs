//! SVG files: the document that one carries, or else its plain lines and shapes as pixels.

use tiny_skia::{Color, FillRule, Paint, Pixmap, Transform};
use usvg::{Group, ImageHrefResolver, Node, Options, Resolvers, Tree, roxmltree};

use super::pixels::Pixels;
use crate::files::{
    chunk_names::SVG_METADATA,
    read::{
        error::Fault,
        input::{self, Limit},
    },
};

/// The range of the longer side. Within it, the thinnest line is drawn two pixels wide.
const SIDES: [f32; 2] = [1024.0, 6144.0];
/// How many times over the shapes may cover the picture, which bounds the time that they take.
const MOST_LAYERS: f32 = 64.0;

pub fn document(bytes: &[u8]) -> Result<Option<String>, Fault> {
    let text = input::decode(bytes)?;
    let Some(element) = text.find(SVG_METADATA).map(|start| &text[start..]) else {
        return Ok(None);
    };
    let element = element.split_inclusive("</metadata>").next().unwrap_or_default();
    let element = roxmltree::Document::parse(element).map_err(damaged)?;
    Ok(element.root_element().text().map(str::to_owned))
}

pub fn pixels(bytes: &[u8]) -> Result<Pixels, Fault> {
    Limit::SVG.check(bytes.len())?;
    // No other file is read on a picture's behalf.
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    #[allow(clippy::needless_update, reason = "another crate may turn on features that add fields")]
    let resolvers = Resolvers { image_href, ..Resolvers::default() };
    let text = input::decode(bytes)?;
    let tree = Tree::from_str(text.trim_start(), &Options::default(), &resolvers);
    let tree = tree.map_err(damaged)?;
    let mut paths = Vec::new();
    gather(tree.root(), &mut paths);

    let (width, height) = (tree.size().width(), tree.size().height());
    let line = |path: &&usvg::Path| {
        Some(path.stroke()?.width().get() * path.abs_transform().get_scale().0)
    };
    let thinnest = paths.iter().filter_map(line).fold(f32::INFINITY, f32::min);
    let scale = (2.0 * width.max(height) / thinnest).clamp(SIDES[0], SIDES[1]) / width.max(height);
    let areas =
        paths.iter().filter(|path| path.fill().is_some()).filter_map(|it| it.abs_bounding_box());
    let covered: f32 = areas.map(|it| it.width().min(width) * it.height().min(height)).sum();
    if covered > MOST_LAYERS * width * height {
        return Err(Limit::SVG.exceeded("it has too many shapes on top of each other"));
    }

    let [width, height] = [width, height].map(|side| (side * scale).ceil() as u32);
    let mut pixmap = Pixmap::new(width, height).ok_or_else(|| damaged("it has no size"))?;
    pixmap.fill(paper_for(&paths));
    for path in paths {
        draw(&mut pixmap, path, path.abs_transform().post_scale(scale, scale));
    }
    Ok(Pixels::from_bytes(width as usize, 4, pixmap.take()))
}

fn gather<'a>(group: &'a Group, paths: &mut Vec<&'a usvg::Path>) {
    for node in group.children() {
        match node {
            Node::Group(group) if group.opacity().get() > 0.0 => gather(group, paths),
            Node::Path(path) if path.is_visible() => paths.push(path),
            _ => {}
        }
    }
}

/// White, unless all is drawn in white for a dark page.
fn paper_for(paths: &[&usvg::Path]) -> Color {
    let fills = paths.iter().filter_map(|path| path.fill().map(usvg::Fill::paint));
    let lines = paths.iter().filter_map(|path| path.stroke().map(usvg::Stroke::paint));
    // A straight line has a fill too, of no area.
    let mut paints =
        lines.chain(fills.take_while(|_| paths.iter().all(|it| it.stroke().is_none())));
    let is_white = |paint: &usvg::Paint| *paint == usvg::Paint::Color(usvg::Color::white());
    if paints.all(is_white) { Color::BLACK } else { Color::WHITE }
}

fn draw(pixmap: &mut Pixmap, path: &usvg::Path, transform: Transform) {
    let plain = |paint: &usvg::Paint, opacity: usvg::Opacity| {
        let &usvg::Paint::Color(usvg::Color { red, green, blue }) = paint else { return None };
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, opacity.to_u8());
        Some(paint)
    };
    if let Some(fill) = path.fill()
        && let Some(paint) = plain(fill.paint(), fill.opacity())
    {
        let rule = match fill.rule() {
            usvg::FillRule::NonZero => FillRule::Winding,
            usvg::FillRule::EvenOdd => FillRule::EvenOdd,
        };
        pixmap.fill_path(path.data(), &paint, rule, transform, None);
    }
    if let Some(stroke) = path.stroke()
        && let Some(paint) = plain(stroke.paint(), stroke.opacity())
    {
        pixmap.stroke_path(path.data(), &paint, &stroke.to_tiny_skia(), transform, None);
    }
}

fn damaged(cause: impl std::fmt::Display) -> Fault {
    Fault::invalid(format!("the SVG is damaged: {cause}"))
}
