//! The defaults that suit what a file is for.

use crate::{
    document::Opened,
    files::write::{Format, Settings},
    maze::Shape,
    program::{
        failure::{Failure, tell},
        request::Request,
    },
    scene::Size,
    stage::Motion,
    theme::{Framing, Theme},
};

/// Puzzles, maps and models show the whole maze from above, whatever suits a wallpaper.
pub fn use_defaults_for_purpose(
    request: &mut Request,
    format: Format,
    settings: &mut Settings,
) -> Result<(), Failure> {
    let is_plan = settings.plan || format == Format::Pdf;
    use_defaults_for_print(request, format, settings)?;
    let (given, usual) = (&mut request.options, &mut request.config.options);
    let is_map = format.is_map();
    if is_plan || matches!(format, Format::Glb | Format::Stl | Format::JsonLines) {
        (usual.framing, usual.size) = (Some(Framing::Fit), Some(Size::new(2000, 2000)?));
    } else if is_map {
        usual.framing.take_if(|framing| *framing == Framing::Tile);
    }
    // A place's few cells and its court suit only what shows the place.
    if is_plan || matches!(format, Format::Stl | Format::JsonLines) {
        usual.theme = usual.theme.take().or(Theme::named("terraces").ok());
    }
    // A model of a solid keeps its shape, and so the cells that suit that.
    let has_figure = [&*given, &*usual].iter().any(|it| it.outline.is_some() || it.text.is_some());
    if is_plan || is_map || format == Format::Stl || format == Format::Glb && has_figure {
        usual.overhead.get_or_insert(true);
    }
    match (format, &request.opened) {
        (Format::Stl, _) => usual.composition.land = None,
        (Format::Glb, Some(Opened::Document(old))) if old.view.framing == Framing::Fill => {
            given.framing.get_or_insert(Framing::Fit);
        }
        _ => {}
    }
    Ok(())
}

/// A puzzle fills its page, a plan is as wide as a page allows, and a marble maze fits a bed.
fn use_defaults_for_print(
    request: &mut Request,
    format: Format,
    settings: &mut Settings,
) -> Result<(), Failure> {
    let (given, usual) = (&mut request.options, &mut request.config.options);
    let has_cells = request.opened.is_some() || given.cells.or(usual.cells).is_some();
    let is_shaped = [&*given, &*usual].iter().any(|it| {
        it.algorithm.is_some() || it.text.is_some() || it.mask.is_some() || it.blank.is_some()
    });
    if format == Format::Pdf && !has_cells && !is_shaped {
        usual.difficulty.get_or_insert("3".parse()?);
    }
    if format == Format::Pdf && settings.title.is_some() {
        given.solution = given.solution.or(usual.solution).or(Some(true));
    }
    if format == Format::Svg && settings.plan && given.size.is_none() {
        settings.width.get_or_insert("180mm".parse()?);
    }
    if let Some(ball) = settings.ball.filter(|_| format == Format::Stl) {
        let thin = given.composition.wall_width.or(usual.composition.wall_width);
        given.composition.wall_width = Some(thin.unwrap_or("0.3".parse()?));
        let side = (185.0 / (1.35 * ball.millimetres())).clamp(3.0, 14.0);
        let share = match given.shape.or(usual.shape).unwrap_or_default() {
            Shape::Square => 1.0,
            _ => 0.45,
        };
        if !has_cells && !is_shaped && given.difficulty.is_none() && given.outline.is_none() {
            usual.cells = Some(((side * share) as u32).max(2).into());
        }
    }
    Ok(())
}

/// Those for a still would give tens of megabytes, and no carving to follow.
pub fn use_defaults_for_loop(
    request: &mut Request,
    format: Format,
    settings: &Settings,
) -> Result<(), Failure> {
    let is_needed = request.options.size.is_none() && !request.has_document();
    let usual = &mut request.config.options;
    if let Some(Err(cause)) = usual.size.filter(|_| is_needed).map(|size| format.check_size(size)) {
        tell(format_args!("note: the config's `size` is ignored, as {cause}"));
        usual.size = None;
    }
    let is_video = matches!(format, Format::Mp4 | Format::Webm);
    usual.size.get_or_insert(if is_video { Size::new(1920, 1080)? } else { Size::new(800, 450)? });
    let given = &request.options;
    let is_lit = given.theme.as_ref().or(usual.theme.as_ref()).is_none_or(Theme::is_lit);
    let is_wallpaper = settings
        .motion
        .map_or(is_video && is_lit && given.step.is_none() && given.solver.is_none(), |motion| {
            !matches!(motion, Motion::Carve | Motion::Solve)
        });
    if settings.spin || !is_wallpaper {
        usual.framing.get_or_insert(Framing::Fit);
    }
    Ok(())
}
