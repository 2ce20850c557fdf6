//! The screens of an X server, or one window on it.

use std::{
    os::fd::AsFd,
    time::{Duration, Instant},
};

use smithay_client_toolkit::reexports::calloop::{
    Interest, LoopHandle, Mode, PostAction, generic::Generic,
};
use x11rb::{
    connection::Connection,
    protocol::{Event, xproto::*},
    rust_connection::RustConnection,
    wrapper::ConnectionExt as _,
};

use super::{
    atoms::Atoms,
    icons::Icons,
    image::Pen,
    neighbours::WindowStack,
    sight::{self, Uncovered},
    window,
};
use crate::{
    app::SquareSet,
    program::{
        desktop::{self, Screen},
        failure::Failure,
        live::{desk::Desk, show::Show},
    },
    scene::Area,
};

const PATROL: Duration = Duration::from_secs(1);

pub struct X11 {
    server: RustConnection,
    root: Window,
    atoms: Atoms,
    pen: Pen,
    icons: Icons,
    /// Whether the window was made here.
    is_own: bool,
    is_mapped: bool,
    views: Vec<X11View>,
    patrolled: Option<Instant>,
}

/// What one screen shows.
struct X11View {
    pixels: Vec<u32>,
    /// What the server lacks of them.
    unsent: SquareSet,
    is_seen: bool,
}

impl X11 {
    pub fn behind_all(events: &LoopHandle<Self>) -> Result<Self, Failure> {
        Self::connect(events, true, window::create)
    }

    /// Draws in another program's window, or else on the root.
    pub fn within(window: Option<Window>, events: &LoopHandle<Self>) -> Result<Self, Failure> {
        Self::connect(events, false, |server, root, _| {
            let window = window.unwrap_or(root);
            let wishes = ChangeWindowAttributesAux::new()
                .event_mask(EventMask::EXPOSURE | EventMask::STRUCTURE_NOTIFY);
            let watching = server.change_window_attributes(window, &wishes)?.check();
            watching.map(|()| window).map_err(|_| format!("there is no window {window:#x}").into())
        })
    }

    fn connect(
        events: &LoopHandle<Self>,
        is_own: bool,
        window: impl FnOnce(&RustConnection, Window, &Atoms) -> Result<Window, Failure>,
    ) -> Result<Self, Failure> {
        let (server, number) = RustConnection::connect(None)
            .map_err(|cause| format!("cannot reach the X server that DISPLAY names: {cause}"))?;
        let root = server.setup().roots[number].root;
        let atoms = Atoms::new(&server)?.reply()?;
        let pen = Pen::new(&server, window(&server, root, &atoms)?)?;
        let icons = Icons::new(&server, number)?;
        let socket = server.stream().as_fd().try_clone_to_owned()?;
        let source = Generic::new(socket, Interest::READ, Mode::Level);
        events.insert_source(source, |_, _, _| Ok(PostAction::Continue)).map_err(|it| it.error)?;
        Ok(Self {
            server,
            root,
            atoms,
            pen,
            icons,
            is_own,
            is_mapped: !is_own,
            views: Vec::new(),
            patrolled: None,
        })
    }

    fn spans_screens(&self) -> bool {
        self.is_own || self.pen.window == self.root
    }

    /// Looks at where the screens are, and which can be seen.
    fn patrol(&mut self, show: &mut Show) -> Result<(), Failure> {
        self.patrolled = Some(Instant::now());
        let screens = match self.spans_screens() {
            true => desktop::x11_screens(&self.server, self.root)?,
            false => {
                let place = self.server.get_geometry(self.pen.window)?.reply()?;
                let size = [place.width, place.height].map(u32::from);
                Vec::from_iter(Screen::of_pixels(String::new(), [0, 0], size))
            }
        };
        if screens != show.screens() {
            self.rearrange(screens, show)?;
        }
        let is_on = !sight::is_switched_off(&self.server);
        let seen = match self.spans_screens() && self.is_mapped {
            true => self.screens_in_sight(show.screens())?,
            false => vec![true; self.views.len()],
        };
        self.views.iter_mut().zip(seen).for_each(|(view, is_seen)| view.is_seen = is_on && is_seen);
        Ok(())
    }

    /// Also takes the window's place among the desktop's own, while that can be seen.
    fn screens_in_sight(&mut self, screens: &[Screen]) -> Result<Vec<bool>, Failure> {
        let Self { server, root, atoms, icons, .. } = self;
        if sight::is_blanked(server, *root) {
            return Ok(vec![false; screens.len()]);
        }
        let stack = WindowStack::round(server, *root, self.pen.window, atoms, screens)?;
        let (mut uncovered, mut burier) = (Uncovered::all(screens), None);
        let mut above = stack.above();
        while uncovered.screens().contains(&true) {
            let Some(other) = above.next() else { break };
            if other.is_desktop && icons.is_clear(server, &other) {
                continue;
            }
            uncovered.cover(&other.opaque);
            burier = burier.or(Icons::fills_a_screen(&other, screens).then_some(other.client));
        }
        let seen = uncovered.screens();
        if self.is_own && (burier.is_some() || seen.contains(&true)) {
            icons.keep_place(server, *root, self.pen.window, atoms, burier, &stack)?;
        }
        Ok(seen)
    }

    fn rearrange(&mut self, screens: Vec<Screen>, show: &mut Show) -> Result<(), Failure> {
        let view = |&Screen { size, .. }: &Screen| X11View {
            pixels: vec![0; size.width() as usize * size.height() as usize],
            unsent: SquareSet::none(size),
            is_seen: true,
        };
        self.views.clear();
        self.views.extend(screens.iter().map(view));
        // Window managers do not let a desktop window resize itself.
        if self.is_own && self.is_mapped {
            self.replace_window()?;
        }
        show.arrange(screens)
    }

    fn replace_window(&mut self) -> Result<(), Failure> {
        self.pen.free(&self.server);
        self.server.destroy_window(self.pen.window)?;
        self.pen = Pen::new(&self.server, window::create(&self.server, self.root, &self.atoms)?)?;
        self.is_mapped = false;
        self.icons.forget();
        Ok(())
    }

    fn notice(&mut self, property: Atom, show: &mut Show) -> Result<(), Failure> {
        if property == self.atoms._NET_CLIENT_LIST_STACKING {
            self.patrolled = None;
        } else if property == self.atoms._NET_SUPPORTED {
            // A new window manager may need another kind of window, and Marco loses a transient
            // that it finds at its start.
            self.replace_window()?;
            self.rearrange(show.screens().to_vec(), show)?;
        }
        Ok(())
    }

    fn expose(&mut self, part: &ExposeEvent, screens: &[Screen]) {
        for (view, Screen { bounds, .. }) in self.views.iter_mut().zip(screens) {
            let (x, y) = (f64::from(part.x) - bounds.x, f64::from(part.y) - bounds.y);
            let corners = [x, y, x + f64::from(part.width), y + f64::from(part.height)];
            let [left, top, right, bottom] = corners.map(|at| at.max(0.0) as u32);
            view.unsent.add(Area { left, top, right, bottom });
        }
    }
}

impl Desk for X11 {
    fn next_patrol(&self) -> Option<Instant> {
        Some(self.patrolled.map_or_else(Instant::now, |time| time + PATROL))
    }

    fn attend(&mut self, show: &mut Show) -> Result<bool, Failure> {
        loop {
            match self.server.poll_for_event()? {
                Some(Event::Expose(part)) => self.expose(&part, show.screens()),
                Some(Event::ConfigureNotify(_)) => self.patrolled = None,
                Some(Event::PropertyNotify(change)) => self.notice(change.atom, show)?,
                Some(Event::DestroyNotify(_)) => return Ok(false),
                Some(_) => {}
                // Events may come in while it waits for answers.
                None if self.patrolled.is_none_or(|time| time.elapsed() >= PATROL) => {
                    self.patrol(show)?
                }
                None => return Ok(true),
            }
        }
    }

    fn is_ready(&self) -> bool {
        self.views.iter().any(|view| view.is_seen)
    }

    fn present(&mut self, show: &mut Show) -> Result<(), Failure> {
        for (index, view) in self.views.iter_mut().enumerate() {
            if (view.is_seen || show.blank_screens() > 0) && show.is_ahead_of(index) {
                show.paint(index, &mut view.pixels).into_iter().for_each(|it| view.unsent.add(it));
            }
            for area in view.unsent.areas() {
                self.pen.put(&self.server, &show.screens()[index], &view.pixels, area)?;
            }
            view.unsent.clear();
        }
        // Only now, so that it is never seen empty.
        if !std::mem::replace(&mut self.is_mapped, true) {
            self.server.map_window(self.pen.window)?;
        }
        Ok(self.server.flush()?)
    }

    fn has_left(&self) -> bool {
        !self.server.get_geometry(self.pen.window).is_ok_and(|sent| sent.reply().is_ok())
    }
}

impl Drop for X11 {
    fn drop(&mut self) {
        _ = match self.is_own {
            true => self.server.destroy_window(self.pen.window),
            false => self.server.clear_area(true, self.pen.window, 0, 0, 0, 0),
        };
        _ = self.server.sync();
    }
}
