//! KDE Plasma.

use crate::program::desktop::{
    backdrop::{Backdrop, Covers},
    call::Call,
};

/// Plasma's screens have no names, so its pictures go by their order from left to right.
const SCRIPT: &str = "var screens = []; \
    for (var i = 0; i < screenCount; i++) screens.push(i); \
    screens.sort(function (a, b) { \
        var p = screenGeometry(a), q = screenGeometry(b); return p.x - q.x || p.y - q.y; }); \
    desktops().forEach(function (desktop) { \
        desktop.wallpaperPlugin = \"org.kde.image\"; \
        desktop.currentConfigGroup = [\"Wallpaper\", \"org.kde.image\", \"General\"]; \
        desktop.writeConfig(\"Image\", pictures[screens.indexOf(desktop.screen)] || pictures[0]); });";

/// "Scaled and Cropped". Any other mode that was left there would put bars round the picture.
const FILL: (&str, u8) = ("FillMode", 2);
/// "Based on the day-night cycle", which Plasma's settings then show, and keep on the URI.
const DAY_NIGHT: (&str, u8) = ("DynamicMode", 1);

pub fn calls(pictures: &[Backdrop]) -> Vec<Call> {
    let options = [FILL].into_iter().chain(pictures[0].follows_day.then_some(DAY_NIGHT));
    let writes: String =
        options.map(|(key, value)| format!("desktop.writeConfig(\"{key}\", {value}); ")).collect();
    let script = format!(
        "desktops().forEach(function (desktop) {{ \
         desktop.currentConfigGroup = [\"Wallpaper\", \"org.kde.image\", \"General\"]; {writes}}});"
    );
    vec![setting(pictures), evaluation(&script).optional()]
}

/// Before 6.5 a package follows the colour scheme. A shell that does not answer is taken to be new.
pub fn knows_day_and_night() -> bool {
    let version = || -> Option<[u32; 2]> {
        // The answer ends in `string "6.5.2"`.
        let answer = evaluation("print(applicationVersion);").output().ok()?;
        let mut numbers = answer.split('"').nth(1)?.split('.').map(str::parse);
        Some([numbers.next()?.ok()?, numbers.next()?.ok()?])
    };
    version().is_none_or(|version| version >= [6, 5])
}

/// Plasma's own tool gives every screen the same picture. It also pastes the path into a script
/// and a URI as it is, so some paths it refuses or garbles, and it takes no fragment. Then the
/// shell is asked directly.
fn setting(pictures: &[Backdrop]) -> Call {
    match pictures {
        [only] if !only.follows_day && survives_pasting(&only.path.to_string_lossy()) => {
            Call::new("plasma-apply-wallpaperimage", &[]).arg(&only.path)
        }
        _ => {
            let mut pictures: Vec<_> = pictures.iter().collect();
            pictures.sort_by_key(|picture| match &picture.covers {
                Covers::One(screen) => (screen.bounds.x as i64, screen.bounds.y as i64),
                _ => (0, 0),
            });
            let uris: Vec<_> = pictures.into_iter().map(uri).collect();
            evaluation(&format!("var pictures = {}; {SCRIPT}", serde_json::json!(uris)))
        }
    }
}

/// Without the fragment, a package follows the colour scheme.
fn uri(picture: &Backdrop) -> String {
    picture.uri() + if picture.follows_day { "#day-night" } else { "" }
}

fn evaluation(script: &str) -> Call {
    let shell = ["--session", "--print-reply", "--dest=org.kde.plasmashell", "/PlasmaShell"];
    let call = Call::new("dbus-send", &shell).arg("org.kde.PlasmaShell.evaluateScript");
    call.arg(format!("string:{script}"))
}

fn survives_pasting(path: &str) -> bool {
    let is_escape = |w: &[u8]| w[0] == b'%' && w[1..].iter().all(u8::is_ascii_hexdigit);
    !path.contains(['\'', '\\', '#', '?', '\n']) && !path.as_bytes().windows(3).any(is_escape)
}
