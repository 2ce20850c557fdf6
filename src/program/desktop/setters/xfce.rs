//! Xfce, which keeps a picture for each monitor and workspace.

use std::collections::BTreeSet;

use crate::program::desktop::{backdrop::Backdrop, call::Call, screen::Screen};

const ZOOMED: &str = "5";

pub fn calls(pictures: &[Backdrop], screens: &[Screen]) -> Result<Vec<Call>, String> {
    let keys = xfconf().arg("-l").output()?;
    let mut backdrops: BTreeSet<_> = keys
        .lines()
        .filter_map(|key| key.trim().strip_suffix("/last-image"))
        .map(str::to_owned)
        .collect();
    // A backdrop that has never been changed has no keys yet.
    backdrops.extend(screens.iter().map(|screen| {
        format!("/backdrop/screen0/monitor{}/workspace0", screen.name.replace(' ', ""))
    }));
    if backdrops.is_empty() {
        return Err("Xfce has no backdrop setting yet, and no screen was found to make one for: \
            set DISPLAY, or choose any wallpaper once in its settings"
            .into());
    }

    let calls = backdrops.iter().flat_map(|backdrop| {
        let monitor = backdrop.split('/').find_map(|part| part.strip_prefix("monitor"));
        let picture = Backdrop::on(pictures, monitor.unwrap_or_default());
        let set = |key, kind| {
            xfconf()
                .arg("-p")
                .arg(format!("{backdrop}/{key}"))
                .arg("-n")
                .arg("-t")
                .arg(kind)
                .arg("-s")
        };
        [set("last-image", "string").arg(&picture.path), set("image-style", "int").arg(ZOOMED)]
    });
    Ok(calls.collect())
}

fn xfconf() -> Call {
    Call::new("xfconf-query", &["-c", "xfce4-desktop"])
}
