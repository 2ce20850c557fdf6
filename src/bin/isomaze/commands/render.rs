//! `isomaze render`.

use isomaze::{
    files::write::{self, Format, WriteError},
    scene::{Framing, Size},
};

use crate::{
    arguments::Render,
    failure::{Failure, tell, usage},
    inputs, progress,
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
    let is_saved_again = request.has_document() && format.holds_document() && !draft.drops_edits();
    let mut inputs = request.inputs.clone();
    request.file.iter().filter(|_| !is_saved_again).for_each(|file| inputs.add(file));
    let stage = request.finish(draft)?;
    let save = || write::save(&stage, &render.output, &settings, progress::bar("Rendering"));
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
