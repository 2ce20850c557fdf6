//! `isomaze wallpaper`.

use std::path::Path;

use crate::{
    program::{
        arguments::WallpaperCommand,
        desktop,
        failure::{Failure, ignored},
        option_files::Folder,
        request::Request,
    },
    stage::options::Files,
};

pub fn run(wallpaper: &WallpaperCommand) -> Result<(), Failure> {
    #[cfg(windows)]
    if wallpaper.turn_slides {
        return Ok(desktop::turn_slides()?);
    }
    let request = Request::new(&wallpaper.subject)?;
    let stage_at = |size, theme: Option<&str>| {
        let mut options = request.options.clone();
        options.size = Some(size);
        match theme {
            Some(name) => {
                options.theme = Some(Folder::working().theme(Path::new(name))?);
                options.colors = None;
            }
            None => request.report_seed(),
        }
        request.finish(request.draft(&options)?)
    };
    let size = request.options.size.or(request.config.options.size);
    let arguments = request.config.wallpaper(wallpaper.desktop.clone());
    if arguments.follows_day() && wallpaper.subject.wishes.names("time") {
        ignored("time", "--day follows the clock");
    }
    desktop::wallpaper(&arguments, size, &stage_at)
}
