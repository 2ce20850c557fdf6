//! GNOME, Cinnamon and MATE, which keep the background in GSettings.

use std::ffi::OsString;

use super::uri;
use crate::desktop::{
    canvas::{Covers, Picture},
    step::{Step, Way},
};

const LOST: &str = "the change did not reach the session's settings; under cron, set \
    DBUS_SESSION_BUS_ADDRESS as the session has it";

pub fn gnome(pictures: &[Picture]) -> Vec<Step> {
    const SCHEMA: &str = "org.gnome.desktop.background";
    let light = &pictures[0];
    let dark = pictures.iter().find(|picture| picture.is_dark).unwrap_or(light);
    vec![
        set(SCHEMA, "picture-uri", uri(&light.path)),
        // The key came with GNOME 42.
        set(SCHEMA, "picture-uri-dark", uri(&dark.path)).way(Way::Optional),
        placement(SCHEMA, light),
        read_back(SCHEMA, "picture-uri", light),
    ]
}

pub fn cinnamon(picture: &Picture) -> Vec<Step> {
    const SCHEMA: &str = "org.cinnamon.desktop.background";
    vec![
        set(SCHEMA, "picture-uri", uri(&picture.path)),
        placement(SCHEMA, picture),
        read_back(SCHEMA, "picture-uri", picture),
    ]
}

pub fn mate(picture: &Picture) -> Vec<Step> {
    const SCHEMA: &str = "org.mate.background";
    vec![
        set(SCHEMA, "picture-filename", &picture.path),
        placement(SCHEMA, picture),
        read_back(SCHEMA, "picture-filename", picture),
    ]
}

fn placement(schema: &str, picture: &Picture) -> Step {
    let is_spanned = picture.covers == Covers::AllTogether;
    set(schema, "picture-options", if is_spanned { "spanned" } else { "zoom" })
}

fn set(schema: &str, key: &str, value: impl Into<OsString>) -> Step {
    let check = |_: &str, stderr: &str| stderr.contains("failed to commit").then(|| LOST.into());
    Step::new("gsettings", &["set", schema, key]).arg(value).way(Way::Checked(Box::new(check)))
}

/// Without the session's bus, `set` reports success and does not always warn. Reading needs no bus.
fn read_back(schema: &str, key: &str, picture: &Picture) -> Step {
    let name = picture.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let check = move |value: &str, _: &str| {
        (value.starts_with(['\'', '"']) && !value.contains(&name)).then(|| LOST.into())
    };
    Step::new("gsettings", &["get", schema, key]).way(Way::Checked(Box::new(check)))
}
