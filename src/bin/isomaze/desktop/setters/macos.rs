//! macOS, through AppKit in `osascript`. Unlike System Events, that needs no permission.

use serde::Deserialize;

use super::listed;
use crate::desktop::{
    screens::{Bounds, Screen},
    step::Step,
};

/// AppKit's y runs up.
const LIST: &str = "ObjC.import(\"AppKit\"); \
    JSON.stringify($.NSScreen.screens.js.map(function (screen) { \
        var at = screen.frame.origin, size = screen.frame.size; \
        return { scale: screen.backingScaleFactor, \
            bounds: { x: at.x, y: -at.y - size.height, width: size.width, height: size.height } }; }))";

const SET: &str = "ObjC.import(\"AppKit\"); function run(paths) { \
    $.NSScreen.screens.js.forEach(function (screen, index) { \
        var url = $.NSURL.fileURLWithPath(paths[index] || paths[0]); \
        if (!$.NSWorkspace.sharedWorkspace.setDesktopImageURLForScreenOptionsError(url, screen, $({}), null)) \
            throw new Error(\"macOS refused the picture\"); }); }";

#[derive(Deserialize)]
struct Display {
    scale: f64,
    bounds: Bounds,
}

pub fn screens() -> Result<Vec<Screen>, String> {
    let displays = listed::<Display>(&script(LIST))?.into_iter().zip(1_u32..);
    let screens = displays.filter_map(|(Display { scale, bounds }, number)| {
        let pixels = [bounds.width, bounds.height].map(|side| (side * scale).round() as u32);
        Screen::new(number.to_string(), bounds, pixels)
    });
    Ok(screens.collect())
}

/// It takes one path for all screens, or one for each in the order of [`screens`].
pub fn setter() -> Step {
    script(SET)
}

fn script(source: &str) -> Step {
    Step::new("osascript", &["-l", "JavaScript", "-e", source])
}
