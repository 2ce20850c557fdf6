//! Noticing a newer wallpaper over this one. No Wayland protocol tells of it, but Hyprland and niri
//! list their layers on sockets of their own.

use std::{
    collections::BTreeMap,
    io::{Read, Write},
    net::Shutdown,
    os::unix::net::UnixStream,
    path::PathBuf,
    time::{Duration, Instant},
};

use serde::Deserialize;

use crate::program::desktop::variable;

/// The name that the maze's surfaces have in the lists, and in a compositor's rules.
pub const NAMESPACE: &str = "isomaze";
const PERIOD: Duration = Duration::from_secs(2);
const PATIENCE: Duration = Duration::from_millis(500);

/// The background layer of each output, from the bottom up.
type Backgrounds = BTreeMap<String, Vec<ListedSurface>>;

/// niri gives no size, so there every surface counts as large.
#[derive(Clone, Deserialize, PartialEq)]
struct ListedSurface {
    namespace: String,
    #[serde(default)]
    w: f64,
    #[serde(default)]
    h: f64,
}

pub struct LayerList {
    socket: PathBuf,
    request: &'static str,
    parse: fn(&str) -> Option<Backgrounds>,
    pub due: Instant,
    /// What lay over the maze on each output at the last look.
    buriers: Backgrounds,
}

impl LayerList {
    pub fn find() -> Option<Self> {
        let hyprland = || {
            let [runtime, instance] =
                ["XDG_RUNTIME_DIR", "HYPRLAND_INSTANCE_SIGNATURE"].map(variable);
            let socket = format!("{}/hypr/{}/.socket.sock", runtime?, instance?);
            Self::at(socket, "j/layers", of_hyprland)
        };
        hyprland().or_else(|| Self::at(variable("NIRI_SOCKET")?, "\"Layers\"\n", of_niri))
    }

    fn at(
        socket: String,
        request: &'static str,
        parse: fn(&str) -> Option<Backgrounds>,
    ) -> Option<Self> {
        let (due, buriers) = (Instant::now() + PERIOD, Backgrounds::new());
        let list = Self { socket: socket.into(), request, parse, due, buriers };
        list.socket.exists().then_some(list)
    }

    /// The outputs on which the maze has been buried since the last look, if another is due.
    pub fn newly_buried(&mut self, now: Instant) -> Vec<String> {
        if now < self.due {
            return Vec::new();
        }
        self.due = now + PERIOD;
        self.ask().map(|backgrounds| self.compare(backgrounds)).unwrap_or_default()
    }

    fn ask(&self) -> Option<Backgrounds> {
        let (mut socket, mut answer) = (UnixStream::connect(&self.socket).ok()?, String::new());
        socket.set_read_timeout(Some(PATIENCE)).ok()?;
        socket.write_all(self.request.as_bytes()).ok()?;
        // niri would wait for another request.
        socket.shutdown(Shutdown::Write).ok()?;
        socket.read_to_string(&mut answer).ok()?;
        (self.parse)(&answer)
    }

    /// Buriers that stay on top are there by a rule of the user's, and are reported only once.
    fn compare(&mut self, backgrounds: Backgrounds) -> Vec<String> {
        let buriers = backgrounds.into_iter().filter_map(|(output, mut surfaces)| {
            let own = surfaces.iter().rposition(|it| it.namespace == NAMESPACE)?;
            let (mut above, own) = (surfaces.split_off(own + 1), &surfaces[own]);
            // A widget is welcome on top.
            above.retain(|it| it.w * it.h * 2.0 >= own.w * own.h);
            (!above.is_empty()).then_some((output, above))
        });
        let before = std::mem::replace(&mut self.buriers, buriers.collect());
        let new = self.buriers.iter().filter(|(output, above)| before.get(*output) != Some(above));
        new.map(|(output, _)| output.clone()).collect()
    }
}

fn of_hyprland(answer: &str) -> Option<Backgrounds> {
    #[derive(Deserialize)]
    struct Levels {
        levels: BTreeMap<u8, Vec<ListedSurface>>,
    }
    let monitors: BTreeMap<String, Levels> = serde_json::from_str(answer).ok()?;
    monitors.into_iter().map(|(name, mut it)| Some((name, it.levels.remove(&0)?))).collect()
}

fn of_niri(answer: &str) -> Option<Backgrounds> {
    let answer: serde_json::Value = serde_json::from_str(answer).ok()?;
    let mut backgrounds = Backgrounds::new();
    for it in answer["Ok"]["Layers"].as_array()?.iter().filter(|it| it["layer"] == "Background") {
        let surfaces = backgrounds.entry(it["output"].as_str()?.to_owned()).or_default();
        surfaces.push(ListedSurface::deserialize(it).ok()?);
    }
    Some(backgrounds)
}

#[cfg(test)]
mod tests;
