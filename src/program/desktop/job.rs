//! One setting of the background, from the command line or from the window.

use std::{
    error::Error,
    io::{self, Write},
};

use super::{
    archive::Archive,
    args::WallpaperArgs,
    bundle::Bundle,
    call::Call,
    day::{self, DayFormat},
    error::WallpaperError,
    panorama::{Panorama, Spanning},
    screen::Screen,
    screens,
    session::Desktop,
    setters::Setter,
};
use crate::{
    program::{
        failure::{Failure, ignored, tell, usage},
        progress,
    },
    scene::Size,
    stage::{Stage, motion::MotionError},
    theme::TimeOfDay,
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
    if args.span == Some(true) && size.is_some() {
        ignored("span", "--size gives every screen the same picture");
    } else if args.span.is_some() && !setter.as_ref().is_ok_and(Setter::can_span) {
        ignored("span", "this desktop takes no picture that spans its screens");
    }
    let job = WallpaperJob::new(setter, screens, size, args)?;

    let format = job.setter.as_ref().ok().filter(|_| args.follows_day());
    let format = format.and_then(Setter::day_format);
    let has_dark_style =
        job.desktop() == Some(Desktop::Gnome) || format == Some(DayFormat::Package);
    if args.dark_theme.is_some() && !has_dark_style {
        ignored("dark-theme", "only GNOME keeps a second picture, and Plasma since 6.5 with --day");
    }
    let stage = stage_at(job.panorama.size(), None)?;
    let dark = args.dark_theme.as_deref().filter(|_| has_dark_style);
    let dark = dark.map(|theme| stage_at(job.panorama.size(), Some(theme))).transpose()?;

    let bundle = if args.follows_day() {
        job.through_the_day(format, &stage, dark)?
    } else {
        let has_night = has_dark_style && stage.scene().is_lit() && stage.theme().time().is_none();
        job.stills(&stage, dark.or_else(|| has_night.then(|| at(day::NIGHT, &stage))).as_ref())
    };
    let mut out = io::stdout();
    if args.dry_run {
        for call in job.setter?.calls(&bundle.backdrops, &job.screens)? {
            writeln!(out, "{call}")?;
        }
    } else {
        progress::with_bar("Drawing", |bar| job.set(&bundle, bar))?;
        for backdrop in &bundle.backdrops {
            writeln!(out, "{}", backdrop.path.display())?;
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
    let job = WallpaperJob::new(setter, screens, None, args)?;

    let mut stage = stage.clone();
    stage.rescale(job.panorama.size());
    job.set(&job.stills(&stage, None), |_| {})?;
    Ok("Wallpaper set".to_owned())
}

struct WallpaperJob {
    /// Or why there is none, which does not keep the pictures from being written.
    setter: Result<Setter, String>,
    screens: Vec<Screen>,
    panorama: Panorama,
    archive: Archive,
}

impl WallpaperJob {
    fn new(
        setter: Result<Setter, String>,
        screens: Vec<Screen>,
        size: Option<Size>,
        args: &WallpaperArgs,
    ) -> Result<Self, WallpaperError> {
        let spread =
            setter.as_ref().map_or(Spanning::Repeated, |it| it.spread(&screens, args.span));
        let panorama = size.map_or_else(|| Panorama::over(&screens, spread), Panorama::single);
        Ok(Self { setter, screens, panorama, archive: Archive::new(args.folder.as_deref())? })
    }

    fn desktop(&self) -> Option<Desktop> {
        self.setter.as_ref().ok()?.desktop()
    }

    /// The pictures of the usual style, then those of the dark one.
    fn stills(&self, stage: &Stage, dark: Option<&Stage>) -> Bundle {
        let (mut bundle, stem) = (Bundle::default(), self.archive.fresh_stem());
        bundle.add_stills(&self.panorama, stage, &stem, false);
        dark.inspect(|dark| bundle.add_stills(&self.panorama, dark, &stem, true));
        bundle
    }

    fn through_the_day(
        &self,
        format: Option<DayFormat>,
        stage: &Stage,
        dark: Option<Stage>,
    ) -> Result<Bundle, Failure> {
        if !stage.scene().is_lit() {
            return Err(usage(format_args!("--day: {}", MotionError::Unlit)));
        }
        let (mut bundle, stem) = (Bundle::default(), self.archive.fresh_stem());
        match format {
            Some(DayFormat::Slideshow { early }) => {
                bundle.add_slideshows(&self.panorama, stage, &stem, false, early);
                match dark {
                    Some(dark) if dark.scene().is_lit() => {
                        bundle.add_slideshows(&self.panorama, &dark, &stem, true, early)
                    }
                    Some(dark) => bundle.add_stills(&self.panorama, &dark, &stem, true),
                    None => {}
                }
            }
            Some(DayFormat::Package) => {
                let dark = dark.unwrap_or_else(|| at(day::NIGHT, stage));
                bundle.add_packages(&self.panorama, [&at(day::DAY, stage), &dark], &stem);
            }
            #[cfg(windows)]
            Some(DayFormat::Slides) => bundle.add_slides(&self.panorama, stage, &stem),
            None => {
                tell(
                    "note: this desktop plays no slideshow, so it gets the light of this minute: run \
                     the same command from a timer, with --seed",
                );
                bundle.add_stills(&self.panorama, &at(TimeOfDay::now(), stage), &stem, false);
            }
        }
        Ok(bundle)
    }

    fn set(&self, bundle: &Bundle, progress: impl Fn(f32)) -> Result<(), WallpaperError> {
        let paths = bundle.paths();
        self.archive.create()?;
        let saved = bundle.save(progress);
        self.archive.add(&paths)?;
        saved?;

        let setter = self.setter.as_ref().map_err(String::clone);
        let calls = setter.and_then(|setter| setter.calls(&bundle.backdrops, &self.screens));
        let result = calls.and_then(|calls| calls.iter().try_for_each(Call::run));
        self.archive.prune(result.is_ok().then_some(&paths[..]))?;
        result.map_err(|cause| {
            let paths = bundle.backdrops.iter().map(|backdrop| backdrop.path.to_string_lossy());
            WallpaperError::NotSet { cause, paths: paths.collect::<Vec<_>>().join(" and ") }
        })
    }
}

fn at(time: TimeOfDay, stage: &Stage) -> Stage {
    let mut stage = stage.clone();
    stage.set_time(time);
    stage
}
