//! Which desktop is running, and the steps that set its background.

mod command;
mod gsettings;
mod hyprland;
mod macos;
mod plasma;
mod sway;
#[cfg(windows)]
mod windows;
mod xfce;

use std::path::Path;

pub use command::UserCommand;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use serde::de::DeserializeOwned;

use super::{
    canvas::{Covers, Picture, Spread},
    screens::Screen,
    step::Step,
};

/// What sets the background.
pub enum Setter {
    Desktop(Desktop),
    Command(UserCommand),
}

/// The desktops whose background can be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Desktop {
    Gnome,
    Kde,
    Xfce,
    Cinnamon,
    Mate,
    Sway,
    Hyprland,
    Feh,
    Macos,
    #[cfg(windows)]
    Windows,
}

impl Setter {
    pub fn desktop(&self) -> Option<Desktop> {
        match self {
            Self::Desktop(desktop) => Some(*desktop),
            Self::Command(_) => None,
        }
    }

    pub fn spread(&self) -> Spread {
        use Desktop::*;
        match self {
            Self::Desktop(Gnome | Cinnamon | Mate) => Spread::Spanned,
            #[cfg(windows)]
            Self::Desktop(Windows) => Spread::Spanned,
            Self::Desktop(Kde | Xfce | Sway | Hyprland | Feh | Macos) => Spread::PerScreen,
            Self::Command(command) if command.names_screens() => Spread::PerScreen,
            Self::Command(_) => Spread::Repeated,
        }
    }

    /// Whether it wants the screens' names even to give them all one picture.
    pub fn names_screens(&self) -> bool {
        match self {
            Self::Desktop(desktop) => matches!(desktop, Desktop::Xfce | Desktop::Hyprland),
            Self::Command(command) => command.names_screens(),
        }
    }

    /// There is at least one picture, and `screens` is empty if they are unknown.
    pub fn steps(&self, pictures: &[Picture], screens: &[Screen]) -> Result<Vec<Step>, String> {
        Ok(match self {
            Self::Command(command) => command.steps(pictures, screens)?,
            Self::Desktop(Desktop::Gnome) => gsettings::gnome(pictures),
            Self::Desktop(Desktop::Cinnamon) => gsettings::cinnamon(&pictures[0]),
            Self::Desktop(Desktop::Mate) => gsettings::mate(&pictures[0]),
            Self::Desktop(Desktop::Kde) => vec![plasma::step(pictures)],
            Self::Desktop(Desktop::Xfce) => xfce::steps(pictures, screens)?,
            Self::Desktop(Desktop::Sway) => pictures.iter().map(sway::step).collect(),
            Self::Desktop(Desktop::Hyprland) => hyprland::steps(pictures, screens),
            Self::Desktop(Desktop::Feh) => {
                vec![with_paths(Step::new("feh", &["--bg-fill"]), pictures)]
            }
            Self::Desktop(Desktop::Macos) => vec![with_paths(macos::setter(), pictures)],
            #[cfg(windows)]
            Self::Desktop(Desktop::Windows) => windows::steps(&pictures[0]),
        })
    }
}

impl Desktop {
    /// The desktop that this process runs on, or what is missing.
    pub fn detect() -> Result<Self, String> {
        #[cfg(windows)]
        return Ok(Self::Windows);
        #[cfg(not(windows))]
        if cfg!(target_os = "macos") { Ok(Self::Macos) } else { Self::of_session() }
    }

    #[cfg(not(windows))]
    fn of_session() -> Result<Self, String> {
        let named = |variable_name| {
            let names = variable(variable_name)?.to_lowercase();
            names.split([':', '-', '/']).find_map(|name| match name {
                "gnome" | "unity" | "budgie" | "pantheon" => Some(Self::Gnome),
                "kde" | "plasma" => Some(Self::Kde),
                "xfce" => Some(Self::Xfce),
                "cinnamon" => Some(Self::Cinnamon),
                "mate" => Some(Self::Mate),
                "sway" => Some(Self::Sway),
                "hyprland" => Some(Self::Hyprland),
                _ => None,
            })
        };
        let known = named("XDG_CURRENT_DESKTOP")
            .or(variable("SWAYSOCK").map(|_| Self::Sway))
            .or(variable("HYPRLAND_INSTANCE_SIGNATURE").map(|_| Self::Hyprland));
        let name = variable("XDG_CURRENT_DESKTOP");
        // These draw over the root window, where feh's picture would lie unseen.
        let hides_root = matches!(name.as_deref(), Some("LXQt" | "LXDE" | "Deepin" | "DDE"));
        match known.or_else(|| named("DESKTOP_SESSION").filter(|_| name.is_none())) {
            Some(desktop) => Ok(desktop),
            None if hides_root || variable("WAYLAND_DISPLAY").is_some() => Err(format!(
                "isomaze knows no way to do it on {}: name a program that can with --command",
                name.as_deref().unwrap_or("this Wayland compositor")
            )),
            None if variable("DISPLAY").is_some() => Ok(Self::Feh),
            None => Err("no desktop was found, as XDG_CURRENT_DESKTOP names none and DISPLAY and \
                WAYLAND_DISPLAY are not set; outside a session, as under cron, set them and \
                DBUS_SESSION_BUS_ADDRESS as the session has them, or use --command"
                .into()),
        }
    }

    /// The screens, from desktops that list them with the program that sets their pictures.
    pub fn screens(self) -> Option<Result<Vec<Screen>, String>> {
        match self {
            Self::Sway => Some(sway::screens()),
            Self::Hyprland => Some(hyprland::screens()),
            Self::Macos => Some(macos::screens()),
            _ => None,
        }
    }
}

/// An environment variable that is set and not empty.
#[cfg(not(windows))]
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

fn with_paths(step: Step, pictures: &[Picture]) -> Step {
    pictures.iter().fold(step, |step, picture| step.arg(&picture.path))
}

/// The picture of the screen with this name, or else the first.
fn picture_on<'a>(pictures: &'a [Picture], name: &str) -> &'a Picture {
    let is_on = |picture: &&Picture| matches!(&picture.covers, Covers::One(s) if s.name == name);
    pictures.iter().find(is_on).unwrap_or(&pictures[0])
}

/// A `file://` URI with nothing in it that any language would need quoted.
fn uri(path: &Path) -> String {
    const ESCAPED: &AsciiSet =
        &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.');
    format!("file://{}", percent_encode(path.as_os_str().as_encoded_bytes(), ESCAPED))
}

/// Runs a program that prints its screens as JSON.
fn listed<T: DeserializeOwned>(query: &Step) -> Result<Vec<T>, String> {
    serde_json::from_str(&query.output()?)
        .map_err(|error| format!("the list is unreadable: {error}"))
}
