//! The window itself, and getting pixels onto it.

use std::{error::Error, num::NonZeroU32, rc::Rc};

use softbuffer::{Context, Rect, SoftBufferError};
use winit::{
    dpi::{LogicalSize, PhysicalPosition},
    event_loop::ActiveEventLoop,
    raw_window_handle::{HasDisplayHandle, RawDisplayHandle},
    window::{Fullscreen, Window},
};

use super::{
    icon::icon,
    options::{WindowOptions, default_size},
};
use crate::{
    app::{ModeName, Screenful},
    scene::Area,
};

/// What a desktop matches with its `.desktop` entry.
const NAME: &str = "isomaze";

pub struct Framebuffer {
    pub window: Rc<Window>,
    pixels: softbuffer::Surface<Rc<Window>, Rc<Window>>,
    /// What changed in the last frame, which the older of two buffers has missed.
    changed_before: Vec<Area>,
    /// Whether the system keeps the window's pixels while it is covered.
    is_retained: bool,
    /// Where the pointer was when the window opened, which is not a move.
    first_pointer: Option<PhysicalPosition<f64>>,
    title: String,
    is_typing: bool,
}

impl Framebuffer {
    pub fn open(
        event_loop: &ActiveEventLoop,
        options: &WindowOptions,
    ) -> Result<Self, Box<dyn Error>> {
        let mut size = LogicalSize::new(options.size.width(), options.size.height());
        if let Some(monitor) =
            event_loop.primary_monitor().filter(|_| options.size == default_size())
        {
            let room = monitor.size().to_logical::<u32>(monitor.scale_factor());
            if room.width < size.width || room.height < size.height {
                size = LogicalSize::new(
                    size.width.min(room.width * 9 / 10),
                    size.height.min(room.height * 8 / 10),
                );
            }
        }
        let attributes = Window::default_attributes()
            .with_title(NAME)
            .with_window_icon(icon())
            .with_inner_size(size)
            .with_fullscreen(options.fullscreen.then_some(Fullscreen::Borderless(None)));
        // This sets both Wayland's app id and X11's class.
        #[cfg(all(unix, not(target_os = "macos")))]
        let attributes =
            winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, NAME, NAME);
        let window = Rc::new(event_loop.create_window(attributes)?);
        let pixels = softbuffer::Surface::new(&Context::new(window.clone())?, window.clone())?;
        let is_retained = matches!(window.display_handle()?.as_raw(), RawDisplayHandle::Wayland(_));
        let startup = &options.startup;
        let is_screensaver = options.fullscreen && !startup.hud && startup.mode == ModeName::Watch;
        window.set_cursor_visible(!is_screensaver);
        Ok(Self {
            window,
            pixels,
            changed_before: Vec::new(),
            is_retained,
            first_pointer: None,
            title: NAME.to_owned(),
            is_typing: false,
        })
    }

    pub fn set_title(&mut self, title: String) {
        if title != self.title {
            self.window.set_title(&title);
            self.title = title;
        }
    }

    /// Dead keys and input methods need this, and would swallow shortcuts if it were always on.
    pub fn set_typing(&mut self, is_typing: bool) {
        if std::mem::replace(&mut self.is_typing, is_typing) != is_typing {
            self.window.set_ime_allowed(is_typing);
        }
    }

    /// Brings back the pointer that a screensaver hides, once it has moved.
    pub fn pointer_at(&mut self, position: PhysicalPosition<f64>) {
        if *self.first_pointer.get_or_insert(position) != position {
            self.window.set_cursor_visible(true);
        }
    }

    pub fn toggle_fullscreen(&self) {
        let is_windowed = self.window.fullscreen().is_none();
        self.window.set_fullscreen(is_windowed.then_some(Fullscreen::Borderless(None)));
    }

    pub fn present(&mut self, frame: Screenful) -> Result<(), SoftBufferError> {
        let Some(whole) = rect(frame.size.area()) else { return Ok(()) };
        self.pixels.resize(whole.width, whole.height)?;
        let mut buffer = self.pixels.buffer_mut()?;
        // A new size changes the whole frame, so a buffer that claims an age after one is refilled.
        let stale = match buffer.age() {
            1 => frame.changed.clone(),
            2 => [&frame.changed[..], &self.changed_before].concat(),
            _ => vec![frame.size.area()],
        };
        for area in stale {
            let right = area.right.min(frame.size.width());
            for y in area.top..area.bottom.min(frame.size.height()) {
                let row = y as usize * frame.size.width() as usize;
                let span = row + area.left.min(right) as usize..row + right as usize;
                buffer[span.clone()].copy_from_slice(&frame.pixels[span]);
            }
        }
        // winit does not say what an X server has lost, so there all of it is sent.
        let damage = match self.is_retained {
            true => frame.changed.iter().copied().filter_map(rect).collect(),
            false => vec![whole],
        };
        self.changed_before = frame.changed;
        self.window.pre_present_notify();
        buffer.present_with_damage(&damage)
    }
}

fn rect(area: Area) -> Option<Rect> {
    let (width, height) = (NonZeroU32::new(area.width())?, NonZeroU32::new(area.height())?);
    Some(Rect { x: area.left, y: area.top, width, height })
}
