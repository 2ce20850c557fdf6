//! Living with the desktop's own windows, which hold its icons. They share a layer with the maze,
//! and a click or a late start puts them on top. The maze belongs over one that paints a wallpaper,
//! and under one that is clear, as Cinnamon's is.

use x11rb::{NONE, connection::Connection, protocol::xproto::*, wrapper::ConnectionExt as _};

use super::{
    atoms::Atoms,
    neighbours::{Neighbour, WindowStack},
};
use crate::program::{desktop::Screen, failure::Failure};

/// Window managers take a request to restack only from a pager.
const FROM_PAGER: u32 = 2;

pub struct Icons {
    /// The selection that a compositor owns.
    compositor: Atom,
    /// What the window manager has been asked and has not done. To ask again could start a loop.
    asked: Option<(StackMode, Window)>,
}

impl Icons {
    pub fn new(server: &impl Connection, screen: usize) -> Result<Self, Failure> {
        let name = format!("_NET_WM_CM_S{screen}");
        Ok(Self {
            compositor: server.intern_atom(false, name.as_bytes())?.reply()?.atom,
            asked: None,
        })
    }

    /// Whether a window is a screen's desktop, and not a widget of the same type.
    pub fn fills_a_screen(window: &Neighbour, screens: &[Screen]) -> bool {
        window.is_desktop && screens.iter().any(|it| window.bounds.share_of(it.bounds) > 0.5)
    }

    /// Whether most of a row across its middle is clear. Desktops that paint a wallpaper may have
    /// an alpha channel too, so only the pixels tell.
    pub fn is_clear(&self, server: &impl Connection, window: &Neighbour) -> bool {
        let look = || -> Result<bool, Failure> {
            let (y, width) = ((window.bounds.height / 2.0) as i16, window.bounds.width as u16);
            let owner = server.get_selection_owner(self.compositor)?;
            let row = server.get_image(ImageFormat::Z_PIXMAP, window.client, 0, y, width, 1, !0)?;
            let row = row.reply()?.data;
            let clear = row.as_chunks().0.iter().filter(|[_, _, _, alpha]| *alpha < 128).count();
            Ok(owner.reply()?.owner != NONE && clear * 2 > width.into())
        };
        window.has_alpha && look().unwrap_or(false)
    }

    /// Asks for `window` to go over the desktop that buries it, or else under a clear one.
    pub fn keep_place<C: Connection>(
        &mut self,
        server: &C,
        root: Window,
        window: Window,
        atoms: &Atoms,
        burier: Option<Window>,
        stack: &WindowStack<C>,
    ) -> Result<(), Failure> {
        let wish = burier.map(|burier| (StackMode::ABOVE, burier)).or_else(|| {
            let below = stack.next_below()?;
            (below.is_desktop && self.is_clear(server, &below))
                .then_some((StackMode::BELOW, below.client))
        });
        let is_new = std::mem::replace(&mut self.asked, wish) != wish;
        let Some((mode, sibling)) = wish.filter(|_| is_new) else { return Ok(()) };

        // A manager keeps a transient over its owner, so the next click does not even flash the
        // icons. Marco knows no other way to restack.
        let key = AtomEnum::WM_TRANSIENT_FOR;
        match mode {
            StackMode::ABOVE => server.change_property32(
                PropMode::REPLACE,
                window,
                key,
                AtomEnum::WINDOW,
                &[sibling],
            )?,
            _ => server.delete_property(window, key.into())?,
        };
        let words = [FROM_PAGER, sibling, mode.into(), 0, 0];
        let request = ClientMessageEvent::new(32, window, atoms._NET_RESTACK_WINDOW, words);
        let manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        server.send_event(false, root, manager, request)?;
        Ok(())
    }

    /// For a new window, which has asked nothing yet.
    pub fn forget(&mut self) {
        self.asked = None;
    }
}
