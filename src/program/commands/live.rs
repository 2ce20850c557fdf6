//! `isomaze live`.

use std::time::Duration;

use crate::{
    program::{
        arguments::{Live, window_id},
        desktop::variable,
        failure::{Failure, ignored, tell, usage},
        live::{self, DrawTarget, Show},
        request::Request,
    },
    stage::motion::{Living, Motion},
    theme::TimeOfDay,
};

const USUAL_FPS: u8 = 24;

pub fn run(arguments: &Live) -> Result<(), Failure> {
    if arguments.stop {
        if !live::stop()? {
            tell("note: no moving wallpaper was running on this display");
        }
        return Ok(());
    }
    let mut request = Request::new(&arguments.subject)?;
    let (given, usual) = (&arguments.motion, &request.config.entries.motion);
    let implied = request.options.solver.map(|_| Motion::Solve);
    let (asked, fps) = (given.motion.or(implied), given.fps.or(usual.fps).unwrap_or(USUAL_FPS));
    let implied = request.options.look.life.map(|_| Motion::Life);
    let motion = asked.or(implied).or(usual.motion);
    for row in &request.given {
        why_ignored(row.about.name, motion.unwrap_or_default())
            .inspect(|why| ignored(row.about.name, why));
    }
    request.options.step = None;
    request.options.solver.take_if(|_| motion != Some(Motion::Solve));

    request.report_seed();
    let make = |size| {
        let mut options = request.options.clone();
        options.size = Some(size);
        options.look.transparent = Some(false);
        let stage = request.finish(request.draft(&options)?)?;
        let usual = if stage.theme().has_kit() { Motion::Life } else { Motion::Shift };
        let motion = motion.unwrap_or(usual);
        Living::new(stage.clone(), motion, TimeOfDay::now()).or_else(|cause| match asked {
            Some(_) => Err(usage(format_args!("--motion {motion}: {cause}"))),
            None => {
                tell(format_args!("note: {cause}, so the motion is `solve`"));
                Ok(Living::new(stage, Motion::Solve, TimeOfDay::now())?)
            }
        })
    };
    live::run(Show::new(make, Duration::from_secs(1) / u32::from(fps)), target(arguments)?)
}

fn why_ignored(option: &str, motion: Motion) -> Option<&'static str> {
    match (option, motion) {
        ("size", _) => Some("each screen gets its own pixels"),
        ("transparent", _) => Some("nothing lies behind a wallpaper"),
        ("time", Motion::Daylight) => Some("this motion follows the clock"),
        ("step", _) => Some("the motion goes through every step"),
        ("solver", Motion::Solve) => None,
        ("solver", _) => Some("only the motion `solve` has one"),
        ("solution", Motion::Carve | Motion::Solve) => {
            Some("this motion shows the route at its end")
        }
        _ => None,
    }
}

fn target(arguments: &Live) -> Result<DrawTarget, Failure> {
    Ok(match (arguments.window_id, variable("XSCREENSAVER_WINDOW")) {
        (Some(window), _) => DrawTarget::Window(window),
        (None, _) if !arguments.root => DrawTarget::Desktop,
        (None, None) => DrawTarget::Root,
        (None, Some(window)) => DrawTarget::Window(
            window_id(&window).map_err(|cause| format!("XSCREENSAVER_WINDOW: {cause}"))?,
        ),
    })
}
