//! Tells when an X11 window is minimised or left on another workspace, which winit does not.

use std::error::Error;

use winit::{
    raw_window_handle::{HasWindowHandle, RawWindowHandle},
    window::Window,
};
use x11rb::{
    connection::Connection,
    protocol::{
        Event::{DestroyNotify, MapNotify, UnmapNotify},
        xproto::{ChangeWindowAttributesAux, ConnectionExt, EventMask},
    },
};

use crate::{app::Event, program::driver::Mailbox};

pub fn watch(window: &Window, mailbox: &Mailbox) {
    if let Ok(RawWindowHandle::Xlib(handle)) = window.window_handle().map(|it| it.as_raw()) {
        // Without it the window only goes on working while it is hidden.
        mailbox.spawn(move |mailbox| _ = listen(handle.window as u32, mailbox));
    }
}

fn listen(window: u32, mailbox: &Mailbox) -> Result<(), Box<dyn Error>> {
    let (server, _) = x11rb::connect(None)?;
    let wishes = ChangeWindowAttributesAux::new().event_mask(EventMask::STRUCTURE_NOTIFY);
    server.change_window_attributes(window, &wishes)?.check()?;
    loop {
        match server.wait_for_event()? {
            UnmapNotify(_) => mailbox.send(Event::Hidden(true)),
            MapNotify(_) => mailbox.send(Event::Hidden(false)),
            DestroyNotify(_) => return Ok(()),
            _ => {}
        }
    }
}
