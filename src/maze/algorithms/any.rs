//! One type for all the built-in algorithms, written as text like `growing-tree:pick=oldest`.

use std::{fmt, str::FromStr};

use super::{
    AldousBroder, Backtracker, BinaryTree, BlobbyDivision, BuiltIn, Division, Eller, GrowingTree,
    HuntAndKill, Kruskal, OriginShift, Prim, Setting, Sidewinder, Wilson,
};
use crate::maze::{
    Algorithm, Carver, CellId, Maze, Refusal, Site, Step, Topology, ValueError, find_named,
    serde_as_text,
};

macro_rules! any_of {
    ($($name:ident),+) => {
        /// Any of the built-in algorithms, with its settings.
        ///
        /// As text it is a name, and then perhaps a colon and settings separated by commas.
        ///
        /// ```
        /// use isomaze::maze::{AnyAlgorithm, GrowingTree, Pick};
        ///
        /// let algorithm: AnyAlgorithm = "growing-tree:pick=oldest".parse()?;
        /// assert_eq!(algorithm, GrowingTree::new(Pick::Oldest).into());
        /// assert_eq!(algorithm.name(), "growing-tree");
        /// assert_eq!(AnyAlgorithm::all().count(), 13);
        /// # Ok::<(), isomaze::maze::ValueError>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct AnyAlgorithm(Kind);

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        enum Kind {
            $($name($name)),+
        }

        $(impl From<$name> for AnyAlgorithm {
            fn from(algorithm: $name) -> Self {
                Self(Kind::$name(algorithm))
            }
        })+

        impl AnyAlgorithm {
            /// Each of them, with its default settings.
            pub fn all() -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator + Clone {
                [$($name::default().into()),+].into_iter()
            }

            /// Its name, without the settings.
            pub const fn name(self) -> &'static str {
                match self.0 { $(Kind::$name(_) => $name::NAME),+ }
            }

            /// One line on the mazes that it makes.
            pub const fn summary(self) -> &'static str {
                match self.0 { $(Kind::$name(_) => $name::SUMMARY),+ }
            }

            /// A paragraph on how it carves.
            pub const fn description(self) -> &'static str {
                match self.0 { $(Kind::$name(_) => $name::DESCRIPTION),+ }
            }

            fn with_defaults(self) -> Self {
                match self.0 { $(Kind::$name(_) => $name::default().into()),+ }
            }

            fn settings_mut(&mut self) -> Vec<(&'static str, &mut dyn Setting)> {
                match &mut self.0 { $(Kind::$name(algorithm) => algorithm.settings()),+ }
            }
        }

        impl Algorithm for AnyAlgorithm {
            type Carver = AnyCarver;

            fn check(&self, topology: &Topology) -> Result<(), Refusal> {
                match self.0 { $(Kind::$name(algorithm) => algorithm.check(topology)),+ }
            }

            fn begin(&self, site: &mut Site) -> AnyCarver {
                AnyCarver(match self.0 { $(Kind::$name(it) => AnyRun::$name(it.begin(site))),+ })
            }

            fn expected_steps(&self, topology: &Topology) -> f64 {
                match self.0 { $(Kind::$name(algorithm) => algorithm.expected_steps(topology)),+ }
            }

            fn is_endless(&self) -> bool {
                match self.0 { $(Kind::$name(algorithm) => algorithm.is_endless()),+ }
            }
        }

        #[derive(Clone, Debug)]
        pub struct AnyCarver(AnyRun);

        #[derive(Clone, Debug)]
        enum AnyRun {
            $($name(<$name as Algorithm>::Carver)),+
        }

        impl Carver for AnyCarver {
            fn step(&mut self, site: &mut Site) -> Option<Step> {
                match &mut self.0 { $(AnyRun::$name(carver) => carver.step(site)),+ }
            }

            fn frontier(&self) -> &[CellId] {
                match &self.0 { $(AnyRun::$name(carver) => carver.frontier()),+ }
            }

            fn progress(&self, maze: &Maze) -> f64 {
                match &self.0 { $(AnyRun::$name(carver) => carver.progress(maze)),+ }
            }

            fn advance(&mut self, site: &mut Site, limit: u64) -> u64 {
                match &mut self.0 { $(AnyRun::$name(carver) => carver.advance(site, limit)),+ }
            }
        }
    };
}

any_of!(
    Backtracker,
    HuntAndKill,
    GrowingTree,
    Prim,
    Kruskal,
    Wilson,
    AldousBroder,
    BinaryTree,
    Sidewinder,
    Eller,
    Division,
    BlobbyDivision,
    OriginShift
);

impl AnyAlgorithm {
    /// Whether it parts open rooms with walls, and does not carve.
    pub(crate) fn divides(self) -> bool {
        matches!(self.0, Kind::Division(_) | Kind::BlobbyDivision(_))
    }

    /// Whether each cell of its frontier leads to the next.
    pub(crate) fn keeps_a_path(self) -> bool {
        matches!(self.0, Kind::Backtracker(_) | Kind::HuntAndKill(_) | Kind::Wilson(_))
    }

    /// The same, but an endless one stops where its maze is first complete.
    pub(crate) fn finite(self) -> Self {
        if let Kind::OriginShift(_) = self.0 { self.with_defaults() } else { self }
    }

    /// The name and the value of each of its settings.
    pub fn settings(mut self) -> Vec<(&'static str, String)> {
        self.settings_mut().into_iter().map(|(key, value)| (key, value.to_string())).collect()
    }

    /// Applies `key=value`. A bare key switches a setting on.
    fn set(&mut self, assignment: &str) -> Result<(), String> {
        let (key, value) = assignment.split_once('=').unwrap_or((assignment, "true"));
        let mut settings = self.settings_mut();
        if settings.is_empty() {
            return Err("it has no settings".to_owned());
        }
        let indices: Vec<_> = (0..settings.len()).collect();
        let found = find_named("setting", key, &indices, |index| settings[index].0);
        let (key, setting) = &mut settings[found.map_err(|error| error.to_string())?];
        setting.set(&value.trim().to_lowercase()).map_err(|error| match assignment.contains('=') {
            true => format!("{key}: {error}"),
            false => format!("{key} needs a value, as in {key}={setting}"),
        })
    }
}

impl Default for AnyAlgorithm {
    fn default() -> Self {
        Backtracker::default().into()
    }
}

impl FromStr for AnyAlgorithm {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        let (name, settings) = text.split_once(':').unwrap_or((text, ""));
        let all: Vec<_> = Self::all().collect();
        let mut algorithm = find_named("algorithm", name, &all, Self::name)?;
        for assignment in settings.split(',').filter(|part| !part.trim().is_empty()) {
            let outcome = algorithm.set(assignment);
            outcome.map_err(|error| ValueError(format!("{}: {error}", algorithm.name())))?;
        }
        Ok(algorithm)
    }
}

/// Leaves out the settings that have their default values.
impl fmt::Display for AnyAlgorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let defaults = self.with_defaults().settings();
        let changed = self.settings().into_iter().filter(|setting| !defaults.contains(setting));
        let changed: Vec<_> = changed.map(|(key, value)| format!("{key}={value}")).collect();
        let colon = if changed.is_empty() { "" } else { ":" };
        f.pad(&format!("{}{colon}{}", self.name(), changed.join(",")))
    }
}

serde_as_text!(AnyAlgorithm);
