//! `isomaze` with no command, which opens the window.

use crate::{
    app::{ModeName, Placement, Startup},
    document::Opened,
    files::write::Format,
    program::{
        arguments::Open,
        desktop::WallpaperArgs,
        failure::{Failure, usage},
        inputs,
        options::FormatArgs,
        own_themes,
        request::Request,
        window::{self, WindowOptions},
    },
    scene::Size,
    stage::{Options, Stage},
    theme::Framing,
};

pub fn run(open: Open) -> Result<(), Failure> {
    // Better now than at the first Ctrl+S.
    open.output.as_deref().map(Format::from_path).transpose().map_err(usage)?;
    let mut request = Request::new(&open.subject)?;
    let (given, usual) = (&open.window, &request.config.entries.window);
    let size = given.window.or(usual.window).unwrap_or_else(window::default_size);
    let fullscreen = given.fullscreen.or(usual.fullscreen) == Some(true);

    let document = match &request.opened {
        Some(Opened::Document(document)) => Some(document),
        _ => None,
    };
    let startup = Startup {
        mode: given.mode.or(usual.mode).unwrap_or_default(),
        hud: given.no_hud.or(usual.no_hud) != Some(true),
        intro: request.opened.is_none() && request.options.step.is_none(),
        picture_size: request.options.size,
        usual_size: request.config.options.size,
        write_settings: FormatArgs::default().settings(&request.config.entries.format),
        output: open.output.as_deref().map(inputs::identity),
        file: request.file.as_deref().filter(|&file| file != "-").map(inputs::identity),
        file_size: document.map(|document| document.view.size),
        themes: own_themes::all(),
        placement: placement(&request),
        ..Startup::default()
    };

    // Watching and playing need all of a maze, and few enough cells to follow.
    if startup.mode != ModeName::Edit {
        request.config.options.framing.get_or_insert(Framing::Fit);
    }
    if startup.placement == Placement::Logical {
        request.options.size = Some(size);
    }
    let wallpaper = request.config.wallpaper(WallpaperArgs::default());
    let mut inputs = request.inputs.clone();
    request.file.iter().for_each(|file| inputs.add(file));
    let opened = startup.file.clone().zip(document.cloned());
    let stage = request.stage()?;
    let has_size =
        [startup.picture_size, startup.usual_size, startup.file_size].iter().any(Option::is_some);
    let is_for_monitor =
        stage.framing() != Framing::Fit && startup.placement == Placement::Framed && !has_size;
    let for_monitor = is_for_monitor.then(|| -> Box<dyn FnOnce(Size) -> Option<Stage>> {
        Box::new(move |size| {
            request.options.size = Some(size);
            request.draft(&request.options).ok()?.stage(|_| {}).ok()
        })
    });
    let options =
        WindowOptions { size, fullscreen, wallpaper, inputs, opened, for_monitor, startup };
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
