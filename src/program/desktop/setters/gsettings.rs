//! GNOME, Cinnamon, MATE and their relatives, which keep the background in GSettings.

use std::ffi::OsString;

use crate::program::desktop::{
    backdrop::{Backdrop, Covers},
    call::{Call, CallKind},
};

const LOST: &str = "the change did not reach the session's settings; under cron, set \
    DBUS_SESSION_BUS_ADDRESS as the session has it";

pub fn gnome(pictures: &[Backdrop]) -> Vec<Call> {
    const SCHEMA: &str = "org.gnome.desktop.background";
    let light = &pictures[0];
    let dark = pictures.iter().find(|picture| picture.is_dark).unwrap_or(light);
    vec![
        set(SCHEMA, "picture-uri", light.uri()),
        // The key came with GNOME 42.
        set(SCHEMA, "picture-uri-dark", dark.uri()).optional(),
        placement(SCHEMA, light),
        read_back(SCHEMA, "picture-uri", light),
    ]
}

pub fn cinnamon(picture: &Backdrop) -> Vec<Call> {
    const SCHEMA: &str = "org.cinnamon.desktop.background";
    vec![
        set(SCHEMA, "picture-uri", picture.uri()),
        placement(SCHEMA, picture),
        read_back(SCHEMA, "picture-uri", picture),
    ]
}

pub fn mate(picture: &Backdrop) -> Vec<Call> {
    const SCHEMA: &str = "org.mate.background";
    vec![
        set(SCHEMA, "picture-filename", &picture.path),
        placement(SCHEMA, picture),
        read_back(SCHEMA, "picture-filename", picture),
    ]
}

fn placement(schema: &str, picture: &Backdrop) -> Call {
    let is_spanned = picture.covers == Covers::AllTogether;
    set(schema, "picture-options", if is_spanned { "spanned" } else { "zoom" })
}

fn set(schema: &str, key: &str, value: impl Into<OsString>) -> Call {
    let check = |_: &str, stderr: &str| stderr.contains("failed to commit").then(|| LOST.into());
    Call::new("gsettings", &["set", schema, key])
        .arg(value)
        .kind(CallKind::Checked(Box::new(check)))
}

/// Without the session's bus, `set` reports success and does not always warn. Reading needs no bus.
fn read_back(schema: &str, key: &str, picture: &Backdrop) -> Call {
    let name = picture.file_name();
    let check = move |value: &str, _: &str| {
        (value.starts_with(['\'', '"']) && !value.contains(&name)).then(|| LOST.into())
    };
    Call::new("gsettings", &["get", schema, key]).kind(CallKind::Checked(Box::new(check)))
}
