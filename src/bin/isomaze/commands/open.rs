//! `isomaze` with no command, which opens the window.

use isomaze::{
    app::{Placement, Settings},
    document::Options,
    files::write::Format,
    scene::Framing,
};

use crate::{
    arguments::Open,
    desktop::WallpaperArgs,
    failure::{Failure, usage},
    request::Request,
    window::{self, WindowOptions},
};

pub fn run(open: Open) -> Result<(), Failure> {
    // Better now than at the first Ctrl+S.
    open.output.as_deref().map(Format::from_path).transpose().map_err(usage)?;
    let mut request = Request::new(&open.subject)?;
    let (given, usual) = (&open.window, &request.config.entries.window);
    let size = given.window.or(usual.window).unwrap_or_else(window::default_size);
    let fullscreen = given.fullscreen.or(usual.fullscreen) == Some(true);

    let mut settings = Settings::default();
    settings.mode = given.mode.or(usual.mode).unwrap_or_default();
    settings.hud = given.no_hud.or(usual.no_hud) != Some(true);
    settings.intro = request.opened.is_none() && request.options.step.is_none();
    let usual_size = request.config.options.size.filter(|_| !request.has_document());
    settings.picture_size = request.options.size.or(usual_size);
    settings.placement = placement(&request);

    request.config.options.framing.get_or_insert(Framing::Fit);
    if settings.placement != Placement::Picture {
        request.options.size = Some(size);
    }
    let wallpaper = request.config.wallpaper(WallpaperArgs::default());
    let options = WindowOptions { size, fullscreen, output: open.output, wallpaper, settings };
    let stage = request.stage()?;
    drop(request);
    Ok(window::run(stage, options)?)
}

fn placement(request: &Request) -> Placement {
    let places = |options: &Options| options.origin.is_some() || options.block_size.is_some();
    match request.has_document() {
        _ if places(&request.options) => Placement::Logical,
        true if request.options.framing.is_none() => Placement::Picture,
        false if places(&request.config.options) => Placement::Logical,
        _ => Placement::Framed,
    }
}
