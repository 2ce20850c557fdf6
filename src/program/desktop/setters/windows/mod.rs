//! Windows.

mod system;
mod task;

use std::io;

use self::system::Monitors;
use crate::{
    program::desktop::{
        backdrop::{Backdrop, Covers},
        call::{Call, CallKind},
        day,
    },
    theme::TimeOfDay,
};

const FILL: &str = "10";
const SPAN: &str = "22";

pub fn calls(pictures: &[Backdrop]) -> Vec<Call> {
    // The placement is read from the registry when the picture is set.
    let setting = |name, value| {
        Call::new("reg", &["add", r"HKCU\Control Panel\Desktop", "/f", "/v", name, "/d", value])
            .optional()
    };
    let style = if pictures[0].covers == Covers::AllTogether { SPAN } else { FILL };
    let placement = [setting("WallpaperStyle", style), setting("TileWallpaper", "0")];
    let task = pictures[0].follows_day.then(task::create);
    placement.into_iter().chain(pictures.iter().map(call)).chain(task).collect()
}

fn call(picture: &Backdrop) -> Call {
    let path = picture.path.clone();
    let Covers::One(screen) = picture.covers.clone() else {
        let call = Call::new("SystemParametersInfoW", &["SPI_SETDESKWALLPAPER"]).arg(&path);
        return call.kind(CallKind::Function(Box::new(move || system::set_background(&path))));
    };
    let call = Call::new("IDesktopWallpaper::SetWallpaper", &[&screen.name]).arg(&path);
    call.kind(CallKind::Function(Box::new(move || {
        let set = || Monitors::list()?.at(screen.bounds)?.set_background(&path);
        set().map_err(|cause| io::Error::other(format!("{cause}; --span needs no such call")))
    })))
}

/// Turns each of our slides that is showing to the present one. Once the user has chosen another
/// background there is none, and the task that runs this is removed.
pub fn turn_slides() -> Result<(), String> {
    let (now, as_text) = (TimeOfDay::now(), |cause: io::Error| cause.to_string());
    let shown = system::background().map_err(as_text)?;
    if let Some(slide) = day::slide_beside(&shown, now) {
        return if slide == shown {
            Ok(())
        } else {
            system::set_background(&slide).map_err(as_text)
        };
    }
    let mut has_slides = false;
    for monitor in Monitors::list().map_err(as_text)?.0 {
        let shown = monitor.background().map_err(as_text)?;
        let Some(slide) = day::slide_beside(&shown, now) else { continue };
        has_slides = true;
        if slide != shown {
            monitor.set_background(&slide).map_err(as_text)?;
        }
    }
    if has_slides { Ok(()) } else { task::delete().run() }
}
