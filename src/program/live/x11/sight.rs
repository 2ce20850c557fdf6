//! Whether anybody can see a screen. Under a compositor the server calls every window visible, so
//! this goes by the windows that lie above.

use x11rb::{
    connection::Connection,
    protocol::{
        dpms::{ConnectionExt as _, DPMSMode},
        screensaver::{self, ConnectionExt as _},
        xproto::Window,
    },
};

use crate::program::desktop::{DeskRect, Screen};

/// Each screen is looked at in this many points across, and as many down.
const GRID: usize = 40;
/// A maximised window leaves fewer than these, and a panel hides them.
const FEW: usize = GRID * GRID / 10;

pub fn is_switched_off(server: &impl Connection) -> bool {
    let power = server.dpms_info().ok().and_then(|sent| sent.reply().ok());
    power.is_some_and(|power| power.state && power.power_level != DPMSMode::ON)
}

pub fn is_blanked(server: &impl Connection, root: Window) -> bool {
    let saver = server.screensaver_query_info(root).ok().and_then(|sent| sent.reply().ok());
    saver.is_some_and(|saver| saver.state == u8::from(screensaver::State::ON))
}

/// The points of each screen that no window has covered so far.
pub struct Uncovered(Vec<Vec<[f64; 2]>>);

impl Uncovered {
    pub fn all(screens: &[Screen]) -> Self {
        let points = |&Screen { bounds, .. }: &Screen| {
            let share = |index: usize| (index as f64 + 0.5) / GRID as f64;
            let point = |index| {
                let (across, down) = (share(index % GRID), share(index / GRID));
                [bounds.x + across * bounds.width, bounds.y + down * bounds.height]
            };
            (0..GRID * GRID).map(point).collect()
        };
        Self(screens.iter().map(points).collect())
    }

    pub fn cover(&mut self, parts: &[DeskRect]) {
        for points in &mut self.0 {
            points.retain(|&point| !parts.iter().any(|part| part.contains(point)));
        }
    }

    /// Whether enough is left of each screen to draw for.
    pub fn screens(&self) -> Vec<bool> {
        self.0.iter().map(|points| points.len() > FEW).collect()
    }
}
