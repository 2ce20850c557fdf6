//! The themes that ship with isomaze. Each is a file such as a user would write.

use super::Theme;
use crate::maze::{ValueError, nearest_name};

macro_rules! files {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("files/", $name, ".toml")))),*] };
}

/// The default comes first.
const FILES: &[(&str, &str)] = &files![
    "keep",
    "canals",
    "garden",
    "monument",
    "oasis",
    "shrine",
    "terraces",
    "clay",
    "lantern",
    "tide",
    "plain",
    "vigil",
    "drift",
    "caldera",
    "frost",
    "stepwell",
    "mirror",
    "dusk",
    "ember",
    "lagoon",
    "neon",
    "magma",
    "aurora",
    "onyx",
    "hedge",
    "blueprint",
    "graphite",
    "paper",
    "sorbet",
    "glacier",
    "dune",
    "bauhaus",
    "classic"
];

fn read(&(_, text): &(&str, &str)) -> Theme {
    Theme::from_toml(text).expect("a test reads every built-in theme")
}

impl Theme {
    /// Every built-in theme, the default first.
    pub fn built_in() -> impl ExactSizeIterator<Item = Self> {
        FILES.iter().map(read)
    }

    /// The one that a voxel model opens in.
    pub(crate) fn studio() -> Self {
        read(&("studio", include_str!("files/studio.toml")))
    }

    /// A built-in name that is spelt much like this one.
    pub(crate) fn nearest_name(name: &str) -> Option<&'static str> {
        nearest_name(name, FILES.iter().map(|file| file.0))
    }

    /// The built-in theme of that name, in any letter case.
    pub fn named(name: &str) -> Result<Self, ValueError> {
        let wanted = name.trim().to_lowercase();
        FILES.iter().find(|file| file.0 == wanted).map(read).ok_or_else(|| {
            let advice = match Self::nearest_name(name) {
                Some(nearest) => format!("did you mean `{nearest}`?"),
                None => "choose one of the built-in themes".to_owned(),
            };
            ValueError(format!("there is no theme `{name}`: {advice}"))
        })
    }
}

impl Default for Theme {
    fn default() -> Self {
        read(&FILES[0])
    }
}
