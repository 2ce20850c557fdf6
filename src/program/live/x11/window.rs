//! The window behind all others. A compositor would show nothing of a drawing on the root.

use x11rb::{
    COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT,
    connection::Connection,
    properties::WmHints,
    protocol::{
        shape::{self, ConnectionExt as _},
        xproto::*,
    },
    wrapper::ConnectionExt as _,
};

use super::atoms::Atoms;
use crate::program::failure::Failure;

const EVERY_WORKSPACE: u32 = u32::MAX;

/// A manager that knows no desktop windows, such as i3, would tile this one among the others.
fn can_be_managed(server: &impl Connection, root: Window, atoms: &Atoms) -> Result<bool, Failure> {
    let known = server.get_property(false, root, atoms._NET_SUPPORTED, AtomEnum::ATOM, 0, 4096)?;
    let known = known.reply()?;
    Ok(known.value32().into_iter().flatten().any(|atom| atom == atoms._NET_WM_WINDOW_TYPE_DESKTOP))
}

/// Makes one of the root's size, and leaves it unmapped.
pub fn create(server: &impl Connection, root: Window, atoms: &Atoms) -> Result<Window, Failure> {
    // The root's properties tell of a new window manager, and of each change in the stack.
    let news = ChangeWindowAttributesAux::new().event_mask(EventMask::PROPERTY_CHANGE);
    server.change_window_attributes(root, &news)?;
    let is_managed = can_be_managed(server, root, atoms)?;
    let (window, whole) = (server.generate_id()?, server.get_geometry(root)?.reply()?);
    let wishes = CreateWindowAux::new()
        .override_redirect(u32::from(!is_managed))
        .event_mask(EventMask::EXPOSURE);
    let (depth, class) = (COPY_DEPTH_FROM_PARENT, WindowClass::INPUT_OUTPUT);
    let (width, height) = (whole.width, whole.height);
    server.create_window(
        depth,
        window,
        root,
        0,
        0,
        width,
        height,
        0,
        class,
        COPY_FROM_PARENT,
        &wishes,
    )?;

    let set = |key, kind: AtomEnum, values: &[u32]| {
        server.change_property32(PropMode::REPLACE, window, key, kind, values)
    };
    let states = [
        atoms._NET_WM_STATE_BELOW,
        atoms._NET_WM_STATE_STICKY,
        atoms._NET_WM_STATE_SKIP_PAGER,
        atoms._NET_WM_STATE_SKIP_TASKBAR,
    ];
    set(atoms._NET_WM_WINDOW_TYPE, AtomEnum::ATOM, &[atoms._NET_WM_WINDOW_TYPE_DESKTOP])?;
    set(atoms._NET_WM_STATE, AtomEnum::ATOM, &states)?;
    set(atoms._NET_WM_DESKTOP, AtomEnum::CARDINAL, &[EVERY_WORKSPACE])?;
    set(atoms._NET_WM_PID, AtomEnum::CARDINAL, &[std::process::id()])?;
    for (key, text) in
        [(AtomEnum::WM_NAME, "isomaze live"), (AtomEnum::WM_CLASS, "isomaze-live\0isomaze-live\0")]
    {
        server.change_property8(
            PropMode::REPLACE,
            window,
            key,
            AtomEnum::STRING,
            text.as_bytes(),
        )?;
    }
    WmHints { input: Some(false), ..WmHints::new() }.set(server, window)?;
    server.shape_rectangles(
        shape::SO::SET,
        shape::SK::INPUT,
        ClipOrdering::UNSORTED,
        window,
        0,
        0,
        &[],
    )?;
    if !is_managed {
        server.configure_window(window, &ConfigureWindowAux::new().stack_mode(StackMode::BELOW))?;
    }
    Ok(window)
}
