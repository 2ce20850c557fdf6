//! `isomaze render`.

use isomaze::{
    files::write::{self, Format, WriteError},
    scene::{Framing, Size},
};

use crate::{
    arguments::Render,
    failure::{Failure, usage},
    progress,
    request::Request,
};

pub fn run(render: &Render) -> Result<(), Failure> {
    let format = Format::from_path(&render.output).map_err(usage)?;
    let mut request = Request::new(&render.subject)?;
    if format.is_animation() {
        // The defaults for a wallpaper would give tens of megabytes, and no carving to follow.
        request.config.options.size = Some(Size::new(800, 450)?);
        request.config.options.framing = Some(Framing::Fit);
    }
    let settings = render.format.settings(&request.config.entries.format);

    let draft = request.draft(&request.options)?;
    format.check_size(draft.size()).map_err(usage)?;
    let stage = request.finish(draft)?;
    match write::save(&stage, &render.output, &settings, progress::bar("Rendering")) {
        Ok(()) => {
            request.report_seed();
            Ok(())
        }
        Err(error @ WriteError::File { .. }) => Err(error.into()),
        // The format does not suit what was asked for.
        Err(error) => Err(usage(error)),
    }
}
