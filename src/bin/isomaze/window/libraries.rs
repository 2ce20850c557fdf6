//! Checks for a display and the libraries that it needs. winit panics for want of some of them.

use std::env;

/// Each library's file, and its Debian package.
type Libraries = &'static [(&'static str, &'static str)];

const WAYLAND: Libraries =
    &[("libwayland-client.so.0", "libwayland-client0"), ("libxkbcommon.so.0", "libxkbcommon0")];
const X11: Libraries = &[
    ("libX11.so.6", "libx11-6"),
    ("libX11-xcb.so.1", "libx11-xcb1"),
    ("libxcb.so.1", "libxcb1"),
    ("libXcursor.so.1", "libxcursor1"),
    ("libXi.so.6", "libxi6"),
    ("libxkbcommon.so.0", "libxkbcommon0"),
    ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
];

/// Gives the reason why no window can be opened, if there is one.
pub fn check() -> Result<(), String> {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let needed = if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
        WAYLAND
    } else if is_set("DISPLAY") {
        X11
    } else {
        return Err("there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set)".to_owned());
    };
    // The BSDs number their libraries differently, and have a name without the number too.
    let is_missing =
        |file: &str| !loads(file) && !file.rsplit_once('.').is_some_and(|(bare, _)| loads(bare));
    let (files, packages): (Vec<_>, Vec<_>) =
        needed.iter().copied().filter(|(file, _)| is_missing(file)).unzip();
    match files.is_empty() {
        true => Ok(()),
        false => Err(format!(
            "this system lacks {} (on Debian, install {})",
            files.join(" and "),
            packages.join(" ")
        )),
    }
}

#[expect(unsafe_code, reason = "only the loader knows where it looks for libraries")]
fn loads(file: &str) -> bool {
    // SAFETY: loading runs a library's initialisers, and winit is about to load this very one. It
    // is never unloaded, so none of its finalisers runs.
    unsafe { libloading::Library::new(file) }.map(std::mem::forget).is_ok()
}
