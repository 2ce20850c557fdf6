//! The calls that set each desktop's background.

mod command;
mod gsettings;
mod hyprland;
mod macos;
mod pcmanfm;
mod plasma;
mod sway;
#[cfg(windows)]
mod windows;
mod xfce;

use chrono::TimeDelta;
pub use command::UserCommand;
#[cfg(windows)]
pub use windows::turn_slides;

use super::{
    backdrop::Backdrop,
    call::Call,
    day::DayFormat,
    panorama::Spanning,
    screen::Screen,
    session::{Desktop, is_wayland},
};

/// What sets the background.
pub enum Setter {
    Desktop(Desktop),
    Command(UserCommand),
}

impl Setter {
    pub fn desktop(&self) -> Option<Desktop> {
        match self {
            Self::Desktop(desktop) => Some(*desktop),
            Self::Command(_) => None,
        }
    }

    /// Whether it takes one picture that lies over all screens.
    pub fn can_span(&self) -> bool {
        match self.desktop() {
            Some(Desktop::Gnome | Desktop::Mate) => true,
            Some(Desktop::Cinnamon | Desktop::Budgie) => !is_wayland(),
            #[cfg(windows)]
            Some(Desktop::Windows) => true,
            _ => false,
        }
    }

    /// `span` is the user's wish. A spanned picture is squashed on to the screens that remain when
    /// one is unplugged, so a laptop gets none unasked.
    pub fn spread(&self, screens: &[Screen], span: Option<bool>) -> Spanning {
        use Desktop::*;
        let spans = span.unwrap_or_else(|| !screens.iter().any(Screen::is_built_in));
        match self {
            #[cfg(windows)]
            Self::Desktop(Windows) if span != Some(true) => Spanning::PerScreen,
            _ if self.can_span() && spans => Spanning::Spanned,
            Self::Desktop(Kde | Xfce | Sway | Hyprland | Feh | Macos) => Spanning::PerScreen,
            Self::Command(command) if command.names_screens() => Spanning::PerScreen,
            _ => Spanning::Repeated,
        }
    }

    /// How it follows the day, if it can. Budgie has GNOME's settings, but skips a slideshow.
    pub fn day_format(&self) -> Option<DayFormat> {
        match self.desktop()? {
            Desktop::Gnome | Desktop::Cinnamon => {
                Some(DayFormat::Slideshow { early: TimeDelta::zero() })
            }
            // It takes one off the hour, as it must off the month.
            Desktop::Mate => Some(DayFormat::Slideshow { early: TimeDelta::hours(1) }),
            Desktop::Kde => plasma::knows_day_and_night().then_some(DayFormat::Package),
            #[cfg(windows)]
            Desktop::Windows => Some(DayFormat::Slides),
            _ => None,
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
    pub fn calls(&self, pictures: &[Backdrop], screens: &[Screen]) -> Result<Vec<Call>, String> {
        let with_paths = |call| pictures.iter().fold(call, |call: Call, it| call.arg(&it.path));
        let desktop = match self {
            Self::Command(command) => return command.calls(pictures, screens),
            Self::Desktop(desktop) => desktop,
        };
        Ok(match desktop {
            Desktop::Gnome | Desktop::Budgie => gsettings::gnome(pictures),
            Desktop::Cinnamon => gsettings::cinnamon(&pictures[0]),
            Desktop::Mate | Desktop::Ukui => gsettings::mate(&pictures[0]),
            Desktop::Kde => plasma::calls(pictures),
            Desktop::Xfce => xfce::calls(pictures, screens)?,
            Desktop::Lxqt => vec![pcmanfm::lxqt(&pictures[0])],
            Desktop::Lxde => vec![pcmanfm::lxde(&pictures[0])],
            Desktop::Sway => pictures.iter().map(sway::call).collect(),
            Desktop::Hyprland => hyprland::calls(pictures, screens),
            Desktop::Feh => vec![with_paths(Call::new("feh", &["--bg-fill"]))],
            Desktop::Macos => vec![with_paths(macos::setter())],
            #[cfg(windows)]
            Desktop::Windows => windows::calls(pictures),
        })
    }
}

/// The screens, from desktops that list them with the program that sets their pictures.
pub fn screens(desktop: Desktop) -> Option<Result<Vec<Screen>, String>> {
    match desktop {
        Desktop::Sway => Some(sway::screens()),
        Desktop::Hyprland => Some(hyprland::screens()),
        Desktop::Macos => Some(macos::screens()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_laptop_is_spanned_only_on_request() {
        let spread = |first: &str, span| {
            let screens = [(first, 0), ("DP-1", 90)]
                .map(|(name, x)| Screen::of_pixels(name.into(), [x, 0], [90, 60]).unwrap());
            Setter::Desktop(Desktop::Gnome).spread(&screens, span)
        };
        assert!(spread("HDMI-1", None) == Spanning::Spanned);
        assert!(spread("HDMI-1", Some(false)) == Spanning::Repeated);
        assert!(spread("eDP-1", None) == Spanning::Repeated);
        assert!(spread("eDP-1", Some(true)) == Spanning::Spanned);
    }
}
