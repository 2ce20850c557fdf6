//! Setting the desktop background: find the screens, draw for them, keep the pictures, and tell
//! the desktop.

mod args;
mod canvas;
mod folder;
mod screens;
mod setters;
mod step;

use std::{
    error::Error,
    io::{self, Write},
    path::{Path, PathBuf},
};

pub use args::WallpaperArgs;
use canvas::{Canvas, Picture};
use folder::Folder;
use isomaze::{document::Stage, files::write, scene::Size};
pub use screens::{Screen, monitor_size};
use setters::{Desktop, Setter};

use crate::{
    failure::{Failure, tell},
    progress,
};

/// Makes the stage for a picture of some size, perhaps in another theme than the one chosen.
pub type StageAt<'a> = &'a dyn Fn(Size, Option<&str>) -> Result<Stage, Failure>;

/// The `wallpaper` command. With a `size`, every screen gets one picture of that size.
pub fn wallpaper(
    args: &WallpaperArgs,
    size: Option<Size>,
    stage_at: StageAt,
) -> Result<(), Failure> {
    let setter = args.setter();
    let screens = match (size, setter.as_ref().ok()) {
        (Some(_), setter) if !setter.is_some_and(Setter::names_screens) => Vec::new(),
        (_, setter) => screens::find(setter.and_then(Setter::desktop)).unwrap_or_else(|cause| {
            if size.is_none() {
                tell(format_args!("note: no screen was found ({cause}), so the size is 4k"));
            }
            Vec::new()
        }),
    };
    let job = Job::new(setter, screens, size, Folder::new(args.folder.as_deref())?);

    let has_dark_style = matches!(job.setter, Ok(Setter::Desktop(Desktop::Gnome)));
    if args.dark_theme.is_some() && !has_dark_style {
        tell("note: --dark-theme is not used, as only GNOME keeps a second picture");
    }
    let stage = stage_at(job.canvas.size(), None)?;
    let dark = args.dark_theme.as_deref().filter(|_| has_dark_style);
    let dark = dark.map(|theme| stage_at(job.canvas.size(), Some(theme))).transpose()?;

    let pictures = job.pictures(&stage, dark.as_ref());
    let mut out = io::stdout();
    if args.dry_run {
        for step in job.setter?.steps(&pictures, &job.screens)? {
            writeln!(out, "{step}")?;
        }
    } else {
        job.set(&pictures, progress::bar("Drawing"))?;
        for picture in &pictures {
            writeln!(out, "{}", picture.path.display())?;
        }
    }
    Ok(())
}

/// Sets what the window shows as the background, and gives a message for the user. `monitors` are
/// the window's own, for where the system cannot be asked.
pub fn set_from_window(
    stage: &Stage,
    args: &WallpaperArgs,
    monitors: Vec<Screen>,
) -> Result<String, Box<dyn Error + Send + Sync>> {
    let setter = args.setter();
    let screens = screens::ask(setter.as_ref().ok().and_then(Setter::desktop)).unwrap_or(monitors);
    let job = Job::new(setter, screens, None, Folder::new(args.folder.as_deref())?);

    let mut stage = stage.clone();
    stage.rescale(job.canvas.size());
    job.set(&job.pictures(&stage, None), |_| {})?;
    Ok("Wallpaper set".to_owned())
}

/// Why there is no new background.
#[derive(Debug, thiserror::Error)]
pub enum WallpaperError {
    #[error("cannot keep wallpapers in {}: {cause}", folder.display())]
    Folder { folder: PathBuf, cause: io::Error },
    #[error("there is no home folder to keep wallpapers in: name a folder with --folder")]
    Homeless,
    #[error(transparent)]
    Save(#[from] write::WriteError),
    #[error("the background was not set: {cause}\nThe picture is at {paths}")]
    NotSet { cause: String, paths: String },
}

/// One setting of the background.
struct Job {
    /// Or why there is none, which does not keep the pictures from being written.
    setter: Result<Setter, String>,
    screens: Vec<Screen>,
    canvas: Canvas,
    folder: Folder,
}

impl Job {
    fn new(
        setter: Result<Setter, String>,
        screens: Vec<Screen>,
        size: Option<Size>,
        folder: Folder,
    ) -> Self {
        let canvas = match (size, &setter) {
            (Some(size), _) => Canvas::single(size),
            (None, Ok(setter)) => Canvas::over(&screens, setter.spread()),
            (None, Err(_)) => Canvas::over(&screens, canvas::Spread::Repeated),
        };
        Self { setter, screens, canvas, folder }
    }

    /// The pictures of the usual style, then those of the dark one.
    fn pictures(&self, stage: &Stage, dark: Option<&Stage>) -> Vec<Picture> {
        let stem = self.folder.fresh_stem();
        let dark = dark.into_iter().flat_map(|dark| self.canvas.cut(dark, &stem, true));
        self.canvas.cut(stage, &stem, false).into_iter().chain(dark).collect()
    }

    fn set(&self, pictures: &[Picture], progress: impl Fn(f32)) -> Result<(), WallpaperError> {
        let paths: Vec<&Path> = pictures.iter().map(|picture| picture.path.as_path()).collect();
        self.folder.create()?;
        let saved = pictures.iter().zip(0_u16..).try_for_each(|(picture, index)| {
            let overall = |done| progress((f32::from(index) + done) / pictures.len() as f32);
            write::save(&picture.stage, &picture.path, &write::Settings::default(), overall)
        });
        self.folder.add(&paths)?;
        saved?;

        let setter = self.setter.as_ref().map_err(String::clone);
        let steps = setter.and_then(|setter| setter.steps(pictures, &self.screens));
        let result = steps.and_then(|steps| steps.iter().try_for_each(step::Step::run));
        self.folder.prune(result.is_ok().then_some(&paths[..]))?;
        result.map_err(|cause| {
            let paths: Vec<_> = paths.iter().map(|path| path.to_string_lossy()).collect();
            WallpaperError::NotSet { cause, paths: paths.join(" and ") }
        })
    }
}
