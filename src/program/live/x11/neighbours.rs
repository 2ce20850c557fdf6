//! The windows above and below one window, and what each of them hides.

use x11rb::{
    NONE,
    connection::Connection,
    protocol::{
        shape::{ConnectionExt as _, SK},
        xproto::*,
    },
};

use super::atoms::Atoms;
use crate::program::{
    desktop::{DeskRect, Screen},
    failure::Failure,
};

/// A window over less of every screen than this is not worth the questions.
const SMALL: f64 = 1.0 / 20.0;
/// The depth of a window with an alpha channel.
const WITH_ALPHA: u8 = 32;

pub struct Neighbour {
    /// The program's own window, inside any frame.
    pub client: Window,
    pub bounds: DeskRect,
    pub has_alpha: bool,
    /// Whether it is a desktop, such as the one that holds the icons.
    pub is_desktop: bool,
    /// The parts that hide what is behind them, as far as the window's properties tell.
    pub opaque: Vec<DeskRect>,
}

/// The root's large, mapped children.
pub struct WindowStack<'a, C> {
    server: &'a C,
    atoms: &'a Atoms,
    screens: &'a [Screen],
    /// From the bottom up.
    frames: Vec<(Window, GetGeometryReply)>,
    /// How many of them are below the window.
    below: usize,
}

impl<'a, C: Connection> WindowStack<'a, C> {
    /// Those round `window`, which may be the root.
    pub fn round(
        server: &'a C,
        root: Window,
        window: Window,
        atoms: &'a Atoms,
        screens: &'a [Screen],
    ) -> Result<Self, Failure> {
        let (all, mut own) = (server.query_tree(root)?.reply()?.children, window);
        // A frame may be gone by now, as when the window manager is replaced.
        while own != root && !all.contains(&own) {
            own = server.query_tree(own)?.reply().map_or(root, |tree| tree.parent);
        }
        let mut asked = Vec::new();
        for frame in all {
            asked.push((frame, server.get_window_attributes(frame)?, server.get_geometry(frame)?));
        }
        let (mut frames, mut below) = (Vec::new(), 0);
        for (frame, kind, place) in asked {
            let (Ok(kind), Ok(place)) = (kind.reply(), place.reply()) else { continue };
            let bounds = rect(place.x, place.y, &place);
            if frame == own {
                below = frames.len();
            } else if (kind.map_state, kind.class)
                == (MapState::VIEWABLE, WindowClass::INPUT_OUTPUT)
                && screens.iter().any(|screen| bounds.share_of(screen.bounds) >= SMALL)
            {
                frames.push((frame, place));
            }
        }
        Ok(Self { server, atoms, screens, frames, below })
    }

    /// From the top down. Each costs a few round trips, so take only those that are needed.
    pub fn above(&self) -> impl Iterator<Item = Neighbour> {
        self.frames[self.below..].iter().rev().filter_map(|frame| self.describe(frame).ok())
    }

    pub fn next_below(&self) -> Option<Neighbour> {
        self.describe(self.frames[..self.below].last()?).ok()
    }

    /// Fails if the window has gone meanwhile.
    fn describe(&self, &(frame, outer): &(Window, GetGeometryReply)) -> Result<Neighbour, Failure> {
        let Self { server, atoms, .. } = self;
        let client = self.client_in(frame, &outer)?;
        // A frame has an alpha channel for its corners and shadow, whatever it holds.
        let body = if outer.depth == WITH_ALPHA { client } else { frame };
        let property = |key| server.get_property(false, client, key, AtomEnum::ANY, 0, 1024);
        let (place, corner, outline, input, kinds, region, opacity) = (
            server.get_geometry(body)?,
            server.translate_coordinates(body, outer.root, 0, 0)?,
            server.shape_get_rectangles(body, SK::BOUNDING)?,
            server.shape_get_rectangles(client, SK::INPUT)?,
            property(atoms._NET_WM_WINDOW_TYPE)?,
            property(atoms._NET_WM_OPAQUE_REGION)?,
            property(atoms._NET_WM_WINDOW_OPACITY)?,
        );
        let (place, corner) = (place.reply()?, corner.reply()?);
        let bounds = rect(corner.dst_x, corner.dst_y, &place);
        let placed = |[x, y, width, height]: [f64; 4]| DeskRect {
            x: bounds.x + x,
            y: bounds.y + y,
            width,
            height,
        };

        let is_desktop = words(kinds.reply()?).contains(&atoms._NET_WM_WINDOW_TYPE_DESKTOP);
        let has_alpha = place.depth == WITH_ALPHA;
        let is_faded = words(opacity.reply()?).iter().any(|&opacity| opacity != u32::MAX);
        // One that lets clicks through is an overlay, such as a frame round a shared screen.
        let is_full_screen = !input.reply()?.rectangles.is_empty()
            && self.screens.iter().any(|screen| bounds.share_of(screen.bounds) >= 1.0);
        let opaque = if is_desktop || is_full_screen || !(has_alpha || is_faded) {
            let sides =
                |it: &Rectangle| [it.x.into(), it.y.into(), it.width.into(), it.height.into()];
            outline.reply()?.rectangles.iter().map(sides).map(placed).collect()
        } else if is_faded {
            Vec::new()
        } else {
            let region = words(region.reply()?);
            let sides = |it: &[u32; 4]| it.map(|side| f64::from(side.cast_signed()));
            region.as_chunks().0.iter().map(sides).map(placed).collect()
        };
        Ok(Neighbour { client, bounds, has_alpha, is_desktop, opaque })
    }

    /// The managed window at the middle of a frame, or else the frame itself.
    fn client_in(&self, frame: Window, place: &GetGeometryReply) -> Result<Window, Failure> {
        let [x, y] = [place.width, place.height].map(|side| (side / 2).cast_signed());
        let mut window = frame;
        while window != NONE {
            let state = self.atoms.WM_STATE;
            let state = self.server.get_property(false, window, state, AtomEnum::ANY, 0, 0)?;
            let middle = self.server.translate_coordinates(frame, window, x, y)?;
            if state.reply()?.type_ != NONE {
                return Ok(window);
            }
            window = middle.reply()?.child;
        }
        Ok(frame)
    }
}

fn rect(x: i16, y: i16, size: &GetGeometryReply) -> DeskRect {
    DeskRect { x: x.into(), y: y.into(), width: size.width.into(), height: size.height.into() }
}

fn words(property: GetPropertyReply) -> Vec<u32> {
    property.value32().into_iter().flatten().collect()
}
