//! `isomaze render`.

use std::{
    io::{self, BufWriter, IsTerminal},
    path::Path,
};

use super::{
    purpose::{use_defaults_for_loop, use_defaults_for_purpose},
    unused_options::why_ignored,
};
use crate::{
    document::Opened,
    files::write::{self, Format, Settings, WriteError},
    program::{
        arguments::Render,
        backup::{self, Holding, Loss},
        failure::{Failure, ignored, tell, usage},
        inputs, progress,
        request::Request,
    },
    scene::Pixel,
    stage::{Motion, Stage},
};

/// The output that stands for standard output.
const PIPE: &str = "-";

pub fn run(render: &Render) -> Result<(), Failure> {
    let format = format_of(render)?;
    let mut request = Request::new(&render.subject)?;
    let mut settings = settings_of(render, &request, format);
    let (is_plan, is_loop) = (settings.plan || format == Format::Pdf, settings.is_loop(format));
    if is_loop {
        use_defaults_for_loop(&mut request, format, &settings)?;
    } else if settings.motion == Some(Motion::Life) {
        request.options.look.life.get_or_insert_default();
    }
    use_defaults_for_purpose(&mut request, format, &mut settings)?;

    let is_raster = matches!(format, Format::Png | Format::Jpeg | Format::Webp) || is_loop;
    request.needs_light = is_raster && !is_plan;

    let draft = request.draft(&request.options)?;
    write::check_maze(draft.source(), format, &settings).map_err(failure)?;
    format.check_size(draft.size()).map_err(usage)?;
    let is_saved_again =
        request.has_document() && format.holds_document() && !is_plan && !draft.drops_edits();
    let mut inputs = request.inputs.clone();
    request.file.iter().filter(|_| !is_saved_again).for_each(|file| inputs.add(file));
    let stage = request.finish(draft)?;
    let is_input = render.output != *PIPE && inputs.contains(&render.output);
    let loss = match is_input {
        true => Loss::Work,
        false if render.output == *PIPE || is_later_state(&request, &stage, &render.output) => {
            Loss::Nothing
        }
        false => Holding::of(&render.output)
            .loss_to((format.holds_document() || settings.plan).then_some(&stage)),
    };
    let own = [
        ("duration", render.format.duration.is_some()),
        ("quality", render.format.quality.is_some()),
        ("paper", render.format.paper.is_some()),
        ("pages", render.pages.is_some()),
        ("title", render.title.is_some()),
        ("caption", render.caption),
        ("width", render.width.is_some()),
        ("ball", render.ball.is_some()),
        ("strokes", render.strokes),
        ("bake", render.bake),
        ("count", render.count.is_some()),
        ("spin", render.spin),
        ("motion", settings.motion.is_some()),
        ("fps", settings.fps.is_some()),
    ];
    let own = own.into_iter().filter_map(|(name, is_given)| is_given.then_some(name));
    for name in request.given.iter().map(|row| row.about.name).chain(own) {
        if let Some(why) = why_ignored(name, format, (is_plan, &settings), &request.options) {
            ignored(name, why);
        }
    }
    if format == Format::Svg && !is_plan && stage.theme().is_lit() {
        tell("note: an svg cannot hold traced light, so it has the nearest drawn picture");
    }
    let has_alpha =
        matches!(format, Format::Png | Format::Apng | Format::Svg | Format::Webp) && !is_plan;
    if has_alpha && request.options.look.transparent == Some(true) && is_covered(&stage) {
        tell(
            "note: the maze fills the picture, so little or none of it is transparent: add --frame fit",
        );
    }
    let save = || {
        progress::with_bar("Rendering", |bar| match render.output == *PIPE {
            true => write::write(
                &stage,
                format,
                &mut BufWriter::new(io::stdout().lock()),
                &settings,
                bar,
            ),
            false => write::save(&stage, &render.output, &settings, bar),
        })
    };
    match backup::replace(&render.output, loss, save) {
        Ok(old) => {
            if let Some(old) = old {
                let (output, old) = (render.output.display(), old.display());
                let why =
                    if is_input { "was also an input" } else { "had edits that the new one lacks" };
                tell(format_args!("note: {output} {why}, so the old file is now {old}"));
            }
            if format == Format::TiledMap && render.output == *PIPE {
                tell("note: the map's tile set is written only when the map is saved to a file");
            }
            if let Some(sides) = write::real_size(&stage, format, &settings) {
                let (unit, size) = if sides[0] < 5000.0 { ("mm", 1.0) } else { ("m", 1000.0) };
                let sides: Vec<_> =
                    sides.iter().map(|side| format!("{:.1}", side / size)).collect();
                tell(format_args!("size {} {unit}", sides.join(" x ")));
            }
            request.report_seed();
            Ok(())
        }
        Err(error) => Err(failure(error)),
    }
}

fn settings_of(render: &Render, request: &Request, format: Format) -> Settings {
    let mut settings = render.format.settings(&request.config.entries.format);
    (settings.last_step, settings.format) = (request.options.step, Some(format));
    (settings.spin, settings.motion, settings.fps) =
        (render.spin, render.motion.motion, render.motion.fps);
    settings.plan = render.plan || render.strokes && matches!(format, Format::Svg | Format::Png);
    let levels = request.options.difficulty.map_or(1, |it| it.levels().len() as u32);
    (settings.pages, settings.count) =
        (render.pages.unwrap_or(levels), render.count.unwrap_or(levels));
    settings.title = render.title.clone().filter(|title| !title.trim().is_empty());
    (settings.width, settings.ball) = (render.width, render.ball);
    (settings.caption, settings.strokes, settings.bake) =
        (render.caption, render.strokes, render.bake);
    settings
}

fn failure(error: WriteError) -> Failure {
    use WriteError::{Ffmpeg, File, Io, NoEncoder, NoFfmpeg};
    match error {
        File { .. } | NoFfmpeg | NoEncoder(_) | Ffmpeg(_) => error.into(),
        Io(cause) => cause.into(),
        // The format does not suit what was asked for.
        _ => usage(error),
    }
}

/// Whether the output is FILE itself with the same maze, so that any edit it lacks was taken back.
fn is_later_state(request: &Request, stage: &Stage, output: &Path) -> bool {
    request.file.as_deref().is_some_and(|file| inputs::identity(file) == inputs::identity(output))
        && matches!(&request.opened, Some(Opened::Document(old)) if old.source == *stage.source())
}

/// Whether the board reaches every corner of the picture.
fn is_covered(stage: &Stage) -> bool {
    let [right, bottom] =
        [stage.size().width(), stage.size().height()].map(|it| f64::from(it) - 0.5);
    let corners = [(0.5, 0.5), (right, 0.5), (0.5, bottom), (right, bottom)];
    corners.into_iter().all(|(x, y)| stage.scene().pick(Pixel::new(x, y)).is_some())
}

fn format_of(render: &Render) -> Result<Format, Failure> {
    let is_text = |format| {
        use Format::{BlockText, Document, Json, JsonLines, Svg, TiledMap};
        matches!(format, BlockText | Document | Json | JsonLines | Svg | TiledMap)
    };
    match (render.kind, render.output == *PIPE) {
        (None, true) => Err(usage("standard output has no extension: add one, as in --format png")),
        (Some(format), true) if !is_text(format) && io::stdout().is_terminal() => Err(usage(
            "this format is not text, and standard output is a terminal: pipe or redirect it",
        )),
        (Some(format), _) => Ok(format),
        (None, false) => Format::from_path(&render.output).map_err(usage),
    }
}
