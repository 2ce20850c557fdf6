//! `isomaze render`.

use isomaze::{
    files::write::{self, Format, WriteError},
    scene::{Framing, Size},
    stage::{
        Options,
        options::{self, Heading},
    },
};

use crate::{
    arguments::Render,
    failure::{Failure, ignored, tell, usage},
    inputs, progress,
    request::Request,
};

pub fn run(render: &Render) -> Result<(), Failure> {
    let format = Format::from_path(&render.output).map_err(usage)?;
    let mut request = Request::new(&render.subject)?;
    if format.is_animation() {
        use_defaults_for_animation(&mut request, format)?;
    }
    let mut settings = render.format.settings(&request.config.entries.format);
    settings.last_step = request.options.step;

    let draft = request.draft(&request.options)?;
    format.check_size(draft.size()).map_err(usage)?;
    let is_saved_again = request.has_document() && format.holds_document() && !draft.drops_edits();
    let mut inputs = request.inputs.clone();
    request.file.iter().filter(|_| !is_saved_again).for_each(|file| inputs.add(file));
    let stage = request.finish(draft)?;
    let own = [
        ("duration", render.format.duration.is_some()),
        ("quality", render.format.quality.is_some()),
    ];
    let own = own.into_iter().filter_map(|(name, is_given)| is_given.then_some(name));
    for name in request.given.iter().map(|row| row.about.name).chain(own) {
        if let Some(why) = why_ignored(name, format, &request.options) {
            ignored(name, why);
        }
    }
    let save = || {
        progress::with_bar("Rendering", |bar| write::save(&stage, &render.output, &settings, bar))
    };
    match inputs::replace(&render.output, inputs.contains(&render.output), save) {
        Ok(old) => {
            if let Some(old) = old {
                let (output, old) = (render.output.display(), old.display());
                tell(format_args!(
                    "note: {output} was also an input, so the old file is now {old}"
                ));
            }
            request.report_seed();
            Ok(())
        }
        Err(error @ WriteError::File { .. }) => Err(error.into()),
        // The format does not suit what was asked for.
        Err(error) => Err(usage(error)),
    }
}

/// Those for a wallpaper would give tens of megabytes, and no carving to follow.
fn use_defaults_for_animation(request: &mut Request, format: Format) -> Result<(), Failure> {
    let is_needed = request.options.size.is_none() && !request.has_document();
    let usual = &mut request.config.options;
    if let Some(Err(cause)) = usual.size.filter(|_| is_needed).map(|size| format.check_size(size)) {
        tell(format_args!("note: the config's `size` is ignored, as {cause}"));
        usual.size = None;
    }
    usual.size.get_or_insert(Size::new(800, 450)?);
    usual.framing.get_or_insert(Framing::Fit);
    Ok(())
}

/// Why an option leaves no trace in a format, if it leaves none.
fn why_ignored(option: &str, format: Format, given: &Options) -> Option<&'static str> {
    let is_for_picture =
        |row: &options::Row<_>| row.about.name == option && row.about.heading == Heading::Picture;
    // These decide the number of cells where nothing else does.
    let sizes_maze =
        matches!(option, "size" | "block-size" | "perspective") && given.cells.is_none();
    match (option, format) {
        ("quality", Format::Jpeg) | ("frame", _) => None,
        ("quality", _) => Some("only a jpg has one"),
        ("duration", _) if !format.is_animation() => Some("only a gif or an apng has one"),
        ("solution", _) if format.is_animation() => Some("an animation shows the route at its end"),
        ("supersample", Format::Svg) => Some("an svg has no pixels"),
        ("mark" | "cube" | "solver", Format::BlockText) => Some("block text holds only walls"),
        (_, Format::BlockText) if !sizes_maze && options::table().iter().any(is_for_picture) => {
            Some("block text is not a picture")
        }
        _ => None,
    }
}
