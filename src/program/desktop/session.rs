//! Which desktop is running.

/// The desktops whose background can be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Desktop {
    Gnome,
    Kde,
    Xfce,
    Cinnamon,
    Mate,
    Budgie,
    Ukui,
    Lxqt,
    Lxde,
    Sway,
    Hyprland,
    Feh,
    Macos,
    #[cfg(windows)]
    Windows,
}

/// These lay a background of their own over the root window's, and over the compositor's.
const UNSUPPORTED: &[&str] = &["deepin", "dde", "enlightenment", "tde", "trinity"];

impl Desktop {
    /// The desktop that this process runs on, or what is missing.
    pub fn detect() -> Result<Self, String> {
        #[cfg(windows)]
        if cfg!(windows) {
            return Ok(Self::Windows);
        }
        if cfg!(target_os = "macos") { Ok(Self::Macos) } else { Self::of_session() }
    }

    fn of_session() -> Result<Self, String> {
        let name = variable("XDG_CURRENT_DESKTOP");
        let unknown = || {
            format!(
                "isomaze knows no way to do it on {}: name a program that can with --command",
                name.as_deref().unwrap_or("this desktop")
            )
        };
        // A desktop comes before the compositor that it runs on, as in `LXQt:sway:wlroots`.
        let named = |variable_name| {
            let names = variable(variable_name)?.to_lowercase();
            names.split([':', '-', '/']).find_map(|name| match UNSUPPORTED.contains(&name) {
                true => Some(Err(unknown())),
                false => Self::called(name).map(Ok),
            })
        };
        let known = named("XDG_CURRENT_DESKTOP")
            .or(variable("SWAYSOCK").map(|_| Ok(Self::Sway)))
            .or(variable("HYPRLAND_INSTANCE_SIGNATURE").map(|_| Ok(Self::Hyprland)));
        match known.or_else(|| named("DESKTOP_SESSION").filter(|_| name.is_none())) {
            Some(desktop) => desktop,
            None if is_wayland() => Err(unknown()),
            None if variable("DISPLAY").is_some() => Ok(Self::Feh),
            None => Err("no desktop was found, as XDG_CURRENT_DESKTOP names none and DISPLAY and \
                WAYLAND_DISPLAY are not set; outside a session, as under cron, set them and \
                DBUS_SESSION_BUS_ADDRESS as the session has them, or use --command"
                .into()),
        }
    }

    fn called(name: &str) -> Option<Self> {
        Some(match name {
            "gnome" | "unity" | "pantheon" => Self::Gnome,
            "kde" | "plasma" => Self::Kde,
            "xfce" => Self::Xfce,
            "cinnamon" => Self::Cinnamon,
            "mate" => Self::Mate,
            "budgie" => Self::Budgie,
            "ukui" => Self::Ukui,
            "lxqt" => Self::Lxqt,
            "lxde" => Self::Lxde,
            "sway" => Self::Sway,
            "hyprland" => Self::Hyprland,
            _ => return None,
        })
    }
}

pub fn is_wayland() -> bool {
    variable("WAYLAND_DISPLAY").is_some()
}

/// An environment variable that is set and not empty.
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}
