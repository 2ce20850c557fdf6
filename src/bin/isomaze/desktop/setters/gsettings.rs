//! GNOME, Cinnamon and MATE, which keep the background in GSettings.

use std::ffi::OsString;

use super::uri;
use crate::desktop::{
    canvas::{Covers, Picture},
    step::{Step, Way},
};

pub fn gnome(pictures: &[Picture]) -> Vec<Step> {
    const SCHEMA: &str = "org.gnome.desktop.background";
    let light = &pictures[0];
    let dark = pictures.iter().find(|picture| picture.is_dark).unwrap_or(light);
    vec![
        set(SCHEMA, "picture-uri", uri(&light.path)),
        // The key came with GNOME 42.
        set(SCHEMA, "picture-uri-dark", uri(&dark.path)).way(Way::Optional),
        placement(SCHEMA, light),
    ]
}

pub fn cinnamon(picture: &Picture) -> Vec<Step> {
    const SCHEMA: &str = "org.cinnamon.desktop.background";
    vec![set(SCHEMA, "picture-uri", uri(&picture.path)), placement(SCHEMA, picture)]
}

pub fn mate(picture: &Picture) -> Vec<Step> {
    const SCHEMA: &str = "org.mate.background";
    vec![set(SCHEMA, "picture-filename", &picture.path), placement(SCHEMA, picture)]
}

fn placement(schema: &str, picture: &Picture) -> Step {
    let is_spanned = picture.covers == Covers::AllTogether;
    set(schema, "picture-options", if is_spanned { "spanned" } else { "zoom" })
}

fn set(schema: &str, key: &str, value: impl Into<OsString>) -> Step {
    Step::new("gsettings", &["set", schema, key]).arg(value).way(Way::Checked(lost_change))
}

/// Without the session's bus, gsettings warns and then reports success.
fn lost_change(_: &str, stderr: &str) -> Option<String> {
    let is_lost = stderr.contains("failed to commit") || stderr.contains("'memory' GSettings");
    is_lost.then(|| {
        "it cannot reach the session's settings; under cron, set DBUS_SESSION_BUS_ADDRESS as the \
         session has it"
            .to_owned()
    })
}
