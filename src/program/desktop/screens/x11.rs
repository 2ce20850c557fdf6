//! The screens of an X server.

use std::error::Error;

use x11rb::{
    connection::Connection,
    protocol::{randr::ConnectionExt as _, xproto::ConnectionExt as _},
};

use crate::program::desktop::screen::Screen;

pub fn screens() -> Result<Vec<Screen>, Box<dyn Error>> {
    let (server, number) = x11rb::connect(None)?;
    on(&server, server.setup().roots.get(number).ok_or("there is no such screen")?.root)
}

/// RandR's monitors, which come turned already, and in the order in which feh counts them.
pub fn on(server: &impl Connection, root: u32) -> Result<Vec<Screen>, Box<dyn Error>> {
    let screen = |name, x: i16, y: i16, width: u16, height: u16| {
        Screen::of_pixels(name, [x, y].map(i32::from), [width, height].map(u32::from))
    };

    let reply = server.randr_get_monitors(root, true).ok().and_then(|sent| sent.reply().ok());
    let mut screens = Vec::new();
    for monitor in reply.map(|reply| reply.monitors).unwrap_or_default() {
        let name = server.get_atom_name(monitor.name)?.reply()?.name;
        let name = String::from_utf8_lossy(&name).into_owned();
        screens.extend(screen(name, monitor.x, monitor.y, monitor.width, monitor.height));
    }
    // A server without RandR 1.5 is one screen.
    if screens.is_empty() {
        let whole = server.get_geometry(root)?.reply()?;
        screens.extend(screen("0".to_owned(), 0, 0, whole.width, whole.height));
    }
    Ok(screens)
}
