//! Whether anybody can see a screen. Under a compositor the server calls every window visible, so
//! this looks at the windows that lie above.

use x11rb::{
    connection::Connection,
    protocol::{
        dpms::{ConnectionExt as _, DPMSMode},
        screensaver::{self, ConnectionExt as _},
        xproto::{ConnectionExt as _, GetGeometryReply, MapState, Window, WindowClass},
    },
};

use crate::{desktop::Screen, failure::Failure};

/// A maximised window hides about this much, and a panel the rest.
const NEARLY_ALL: f64 = 0.9;

pub fn is_switched_off(server: &impl Connection) -> bool {
    let power = server.dpms_info().ok().and_then(|sent| sent.reply().ok());
    power.is_some_and(|power| power.state && power.power_level != DPMSMode::ON)
}

/// Whether each screen shows something of `window`, which is the root or lies over all of it.
pub fn of_screens(
    server: &impl Connection,
    root: Window,
    window: Window,
    screens: &[Screen],
) -> Result<Vec<bool>, Failure> {
    let saver = server.screensaver_query_info(root).ok().and_then(|sent| sent.reply().ok());
    let is_blanked = saver.is_some_and(|saver| saver.state == u8::from(screensaver::State::ON));
    let above = windows_above(server, root, window)?;
    let is_seen = |screen| !is_blanked && !above.iter().any(|other| hides(other, screen));
    Ok(screens.iter().map(is_seen).collect())
}

fn windows_above(
    server: &impl Connection,
    root: Window,
    window: Window,
) -> Result<Vec<GetGeometryReply>, Failure> {
    let mut frame = window;
    while let parent = server.query_tree(frame)?.reply()?.parent
        && parent != root
        && parent != x11rb::NONE
    {
        frame = parent;
    }
    let stack = server.query_tree(root)?.reply()?.children;
    let mut asked = Vec::new();
    for &other in stack.iter().rev().take_while(|&&other| other != frame) {
        asked.push((server.get_window_attributes(other)?, server.get_geometry(other)?));
    }
    // A window may be gone by now.
    let shown = asked.into_iter().filter_map(|(kind, place)| {
        let (kind, place) = (kind.reply().ok(), place.reply().ok());
        kind.filter(|it| {
            it.map_state == MapState::VIEWABLE && it.class == WindowClass::INPUT_OUTPUT
        })
        .and(place)
    });
    Ok(shown.collect())
}

/// A window with an alpha channel may be a terminal that one looks through, unless it is full-screen.
fn hides(window: &GetGeometryReply, screen: &Screen) -> bool {
    let share = |start: i16, length: u16, from: f64, whole: f64| {
        let (start, end) = (f64::from(start), f64::from(start) + f64::from(length));
        (end.min(from + whole) - start.max(from)).max(0.0) / whole
    };
    let bounds = screen.bounds;
    let hidden = share(window.x, window.width, bounds.x, bounds.width)
        * share(window.y, window.height, bounds.y, bounds.height);
    hidden >= if window.depth == 32 { 1.0 } else { NEARLY_ALL }
}
