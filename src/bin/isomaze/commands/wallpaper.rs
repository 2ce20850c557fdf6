//! `isomaze wallpaper`.

use std::path::Path;

use crate::{arguments::Wallpaper, desktop, failure::Failure, options, request::Request};

pub fn run(wallpaper: &Wallpaper) -> Result<(), Failure> {
    let request = Request::new(&wallpaper.subject)?;
    let stage_at = |size, theme: Option<&str>| {
        let mut options = request.options.clone();
        options.size = Some(size);
        match theme {
            Some(name) => options.theme = Some(options::theme(Path::new(name), Path::new(""))?),
            None => request.report_seed(),
        }
        request.finish(request.draft(&options)?)
    };
    let size = request.options.size.or(request.config.options.size);
    let arguments = request.config.wallpaper(wallpaper.desktop.clone());
    desktop::wallpaper(&arguments, size, &stage_at)
}
