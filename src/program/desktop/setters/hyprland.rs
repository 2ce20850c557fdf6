//! Hyprland, through hyprpaper.

use std::ffi::OsString;

use serde::Deserialize;

use crate::program::desktop::{
    backdrop::Backdrop,
    call::{Call, CallKind},
    screen::{DeskRect, Screen},
};

/// `width` and `height` are the panel's pixels, before it is turned or scaled.
#[derive(Deserialize)]
struct Monitor {
    name: String,
    #[serde(default)]
    description: String,
    x: f64,
    y: f64,
    width: u32,
    height: u32,
    scale: f64,
    /// Odd for a quarter turn.
    transform: u8,
}

fn monitors() -> Result<Vec<Monitor>, String> {
    Call::new("hyprctl", &["monitors", "-j"]).listed()
}

pub fn screens() -> Result<Vec<Screen>, String> {
    let screens = monitors()?.into_iter().filter_map(|monitor| {
        let Monitor { name, x, y, width, height, scale, transform, .. } = monitor;
        let pixels = if transform % 2 == 1 { [height, width] } else { [width, height] };
        let [width, height] = pixels.map(|side| (f64::from(side) / scale).round());
        Screen::new(name, DeskRect { x, y, width, height }, pixels)
    });
    Ok(screens.collect())
}

/// Before 0.8 hyprpaper needs `preload` and holds a picture until `unload`; since then it refuses
/// both.
pub fn calls(pictures: &[Backdrop], screens: &[Screen]) -> Vec<Call> {
    let mut calls =
        Vec::from_iter(pictures.iter().map(|p| request("preload").arg(&p.path).optional()));
    // No name means every monitor that has never been given a picture by name.
    let names = screens.iter().map(|screen| &*screen.name).chain(screens.is_empty().then_some(""));
    for name in names {
        calls.push(
            setting(name, Backdrop::on(pictures, name)).kind(CallKind::Checked(Box::new(refusal))),
        );
    }
    // The oldest entry that matches a monitor wins, and only one with the same key replaces it.
    for Monitor { name, description, .. } in monitors().unwrap_or_default() {
        if !description.is_empty() && !description.contains(',') {
            calls.push(
                setting(&format!("desc:{description}"), Backdrop::on(pictures, &name)).optional(),
            );
        }
    }
    calls.extend([request("unload").arg("unused").optional(), read_back(pictures, screens)]);
    calls
}

fn request(name: &str) -> Call {
    Call::new("hyprctl", &["hyprpaper", name])
}

fn setting(monitor: &str, picture: &Backdrop) -> Call {
    let mut setting = OsString::from(format!("{monitor},"));
    setting.push(&picture.path);
    request("wallpaper").arg(setting)
}

/// An entry that gives only the start of a description cannot be replaced from outside.
fn read_back(pictures: &[Backdrop], screens: &[Screen]) -> Call {
    let file = |screen: &Screen| Backdrop::on(pictures, &screen.name).file_name();
    let wanted: Vec<_> = screens.iter().map(|screen| (screen.name.clone(), file(screen))).collect();
    let check = move |list: &str, _: &str| {
        let (screen, _) = wanted.iter().find(|(screen, file)| {
            let is_its = |line: &&str| line.split([':', ' ']).next() == Some(screen);
            list.lines().find(is_its).is_some_and(|line| !line.contains(file))
        })?;
        Some(format!(
            "an entry of hyprpaper.conf keeps another picture on {screen}: name the monitor there \
             as {screen}, or by its whole description"
        ))
    };
    request("listactive").kind(CallKind::Checked(Box::new(check))).optional()
}

/// hyprctl passes on hyprpaper's answer, and may exit with success whatever that is.
fn refusal(stdout: &str, _: &str) -> Option<String> {
    (!matches!(stdout, "" | "ok")).then(|| format!("{stdout} (hyprpaper must be running)"))
}
