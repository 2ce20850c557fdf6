//! macOS, through AppKit in `osascript`. Unlike System Events, that needs no permission.

use serde::Deserialize;

use crate::program::desktop::{
    call::Call,
    screen::{DeskRect, Screen},
};

/// AppKit's y runs up.
const LIST: &str = "ObjC.import(\"AppKit\"); \
    JSON.stringify($.NSScreen.screens.js.map(function (screen) { \
        var at = screen.frame.origin, size = screen.frame.size; \
        return { scale: screen.backingScaleFactor, \
            bounds: { x: at.x, y: -at.y - size.height, width: size.width, height: size.height } }; }))";

/// Scaling 3 keeps the proportions, and with clipping it fills the screen.
const SET: &str = "ObjC.import(\"AppKit\"); function run(paths) { \
    var fill = $.NSMutableDictionary.dictionary; \
    fill.setObjectForKey($(3), $.NSWorkspaceDesktopImageScalingKey); \
    fill.setObjectForKey($(true), $.NSWorkspaceDesktopImageAllowClippingKey); \
    $.NSScreen.screens.js.forEach(function (screen, index) { \
        var url = $.NSURL.fileURLWithPath(paths[index] || paths[0]); \
        if (!$.NSWorkspace.sharedWorkspace.setDesktopImageURLForScreenOptionsError(url, screen, fill, null)) \
            throw new Error(\"macOS refused the picture\"); }); }";

#[derive(Deserialize)]
struct Display {
    scale: f64,
    bounds: DeskRect,
}

pub fn screens() -> Result<Vec<Screen>, String> {
    let displays = script(LIST).listed::<Display>()?.into_iter().zip(1_u32..);
    let screens = displays.filter_map(|(Display { scale, bounds }, number)| {
        let pixels = [bounds.width, bounds.height].map(|side| (side * scale).round() as u32);
        Screen::new(number.to_string(), bounds, pixels)
    });
    Ok(screens.collect())
}

/// It takes one path for all screens, or one for each in the order of [`screens`].
pub fn setter() -> Call {
    script(SET)
}

fn script(source: &str) -> Call {
    Call::new("osascript", &["-l", "JavaScript", "-e", source])
}
