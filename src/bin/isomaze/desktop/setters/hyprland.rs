//! Hyprland, through hyprpaper.

use std::ffi::OsString;

use serde::Deserialize;

use super::{listed, picture_on};
use crate::desktop::{
    canvas::Picture,
    screens::{Bounds, Screen},
    step::{Step, Way},
};

/// `width` and `height` are the panel's pixels, before it is turned or scaled.
#[derive(Deserialize)]
struct Monitor {
    name: String,
    x: f64,
    y: f64,
    width: u32,
    height: u32,
    scale: f64,
    /// Odd for a quarter turn.
    transform: u8,
}

pub fn screens() -> Result<Vec<Screen>, String> {
    let monitors = listed::<Monitor>(&Step::new("hyprctl", &["monitors", "-j"]))?;
    let screens = monitors.into_iter().filter_map(
        |Monitor { name, x, y, width, height, scale, transform }| {
            let pixels = if transform % 2 == 1 { [height, width] } else { [width, height] };
            let [width, height] = pixels.map(|side| (f64::from(side) / scale).round());
            Screen::new(name, Bounds { x, y, width, height }, pixels)
        },
    );
    Ok(screens.collect())
}

/// Before 0.8 hyprpaper needs `preload` and holds a picture until `unload`; since then it refuses
/// both.
pub fn steps(pictures: &[Picture], screens: &[Screen]) -> Vec<Step> {
    let request = |name| Step::new("hyprctl", &["hyprpaper", name]);
    let preloads = pictures.iter().map(|p| request("preload").arg(&p.path).way(Way::Optional));
    // No name means every monitor that has never been given a picture by name.
    let names = screens.iter().map(|screen| &*screen.name).chain(screens.is_empty().then_some(""));
    let settings = names.map(|name| {
        let mut setting = OsString::from(format!("{name},"));
        setting.push(&picture_on(pictures, name).path);
        request("wallpaper").arg(setting).way(Way::Checked(Box::new(refusal)))
    });
    preloads.chain(settings).chain([request("unload").arg("unused").way(Way::Optional)]).collect()
}

/// hyprctl passes on hyprpaper's answer, and may exit with success whatever that is.
fn refusal(stdout: &str, _: &str) -> Option<String> {
    (!matches!(stdout, "" | "ok")).then(|| format!("{stdout} (hyprpaper must be running)"))
}
