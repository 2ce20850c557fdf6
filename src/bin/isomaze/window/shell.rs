//! The event loop: it feeds the app, does its effects, and sleeps until its next deadline.

use std::time::{Duration, Instant};

use isomaze::{
    app::{App, Effect, Event},
    scene::Size,
};
use winit::{
    application::ApplicationHandler,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, ControlFlow},
    monitor::MonitorHandle,
    window::WindowId,
};

use super::{
    WindowError, WindowOptions, dialogs,
    exports::{self, Target},
    input,
    mailbox::{Mail, Mailbox, Worker},
    recovery,
    surface::Surface,
};
use crate::desktop::{self, Screen};

pub struct Shell {
    app: App,
    options: WindowOptions,
    mailbox: Mailbox,
    exports: Worker<exports::Order>,
    recovery: Worker<recovery::Order>,
    surface: Option<Surface>,
    /// The size and scale that the app was last told.
    known: Option<(Size, f64)>,
    /// The monitor whose size it was last told.
    monitor: Option<MonitorHandle>,
    /// The app's time zero.
    opened: Instant,
    /// X11 has no vertical sync, so frames are paced by the clock.
    frame_time: Duration,
    next_frame: Instant,
    failure: Option<WindowError>,
}

impl Shell {
    pub fn new(app: App, options: WindowOptions, mailbox: Mailbox) -> Self {
        Self {
            app,
            options,
            exports: exports::worker(mailbox.clone()),
            recovery: recovery::worker(mailbox.clone()),
            mailbox,
            surface: None,
            known: None,
            monitor: None,
            opened: Instant::now(),
            frame_time: Duration::from_secs(1) / 60,
            next_frame: Instant::now(),
            failure: None,
        }
    }

    /// Waits for what is being written.
    pub fn finish(self) -> Result<(), WindowError> {
        self.exports.finish();
        self.recovery.finish();
        self.failure.map_or(Ok(()), Err)
    }

    fn send(&mut self, event: Event, event_loop: &ActiveEventLoop) {
        for effect in self.app.update(event, self.opened.elapsed()) {
            match effect {
                Effect::Work(job) => {
                    self.mailbox.spawn(|mailbox| job.run(|| mailbox.send(Event::Tick)))
                }
                Effect::Save(export) => {
                    let target = self.options.output.clone().map_or(Target::Pictures, Target::File);
                    self.exports.order(exports::Order(export, target));
                }
                Effect::SaveAs(export) => dialogs::save_as(export, self.app.stage(), &self.mailbox),
                Effect::SetWallpaper(export) => {
                    let monitors = event_loop.available_monitors();
                    let screens = monitors.filter_map(|monitor| Screen::of_monitor(&monitor));
                    let target = Target::Desktop(self.options.wallpaper.clone(), screens.collect());
                    self.exports.order(exports::Order(export, target));
                }
                Effect::Open => dialogs::open(&self.mailbox),
                Effect::Keep(stage) => self.recovery.order(recovery::Order::Keep(stage)),
                Effect::Answer(answer) => self.recovery.order(recovery::Order::Answer(answer)),
                Effect::Fullscreen => self.surface.iter().for_each(Surface::toggle_fullscreen),
                Effect::Quit => event_loop.exit(),
                _ => debug_assert!(false, "the shell does every effect"),
            }
        }
    }

    /// Tells the app the window's size and scale, which not every system announces.
    fn measure(&mut self, event_loop: &ActiveEventLoop) {
        let Some(surface) = &self.surface else { return };
        let now = surface.size().map(|size| (size, surface.window.scale_factor()));
        let before = std::mem::replace(&mut self.known, now);
        if now.is_some() != before.is_some() {
            self.send(Event::Hidden(now.is_none()), event_loop);
        }
        if let Some((size, scale)) = now.filter(|_| now != before) {
            // The monitor may have been turned.
            self.monitor = None;
            self.send(Event::Resized(size, scale), event_loop);
        }
    }

    fn find_monitor(&mut self, event_loop: &ActiveEventLoop) {
        let current = self.surface.as_ref().and_then(|surface| surface.window.current_monitor());
        let Some(monitor) = current.or_else(|| event_loop.available_monitors().next()) else {
            return;
        };
        let millihertz = monitor.refresh_rate_millihertz().filter(|&rate| rate >= 24_000);
        self.frame_time = Duration::from_secs(1000) / millihertz.unwrap_or(60_000);
        // Measuring it can take a call to the display server.
        if self.monitor.replace(monitor.clone()).as_ref() != Some(&monitor)
            && let Some(size) = desktop::monitor_size(&monitor)
        {
            self.send(Event::Monitor(size), event_loop);
        }
    }

    fn redraw(&mut self, event_loop: &ActiveEventLoop) {
        self.next_frame = Instant::now() + self.frame_time;
        self.measure(event_loop);
        self.send(Event::Tick, event_loop);
        if let (Some(surface), Some(_)) = (&mut self.surface, self.known)
            && let Err(error) = surface.present(self.app.draw())
        {
            self.fail(format!("it cannot be drawn on ({error})"), event_loop);
        }
    }

    fn fail(&mut self, reason: String, event_loop: &ActiveEventLoop) {
        self.failure = Some(WindowError(reason));
        self.send(Event::Close, event_loop);
        event_loop.exit();
    }
}

impl ApplicationHandler<Mail> for Shell {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.surface.is_some() {
            return;
        }
        match Surface::open(event_loop, &self.options) {
            Ok(surface) => {
                (self.surface, self.opened) = (Some(surface), Instant::now());
                self.measure(event_loop);
                self.find_monitor(event_loop);
            }
            Err(_) => self.fail("the display refuses it".to_owned(), event_loop),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::RedrawRequested => self.redraw(event_loop),
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                self.measure(event_loop)
            }
            WindowEvent::DroppedFile(path) => {
                self.mailbox.spawn(|mailbox| dialogs::read_file(path, mailbox))
            }
            event => {
                // Wayland never says that a window has moved, so ask before what could be a save.
                if matches!(
                    event,
                    WindowEvent::ModifiersChanged(_) | WindowEvent::MouseInput { .. }
                ) {
                    self.find_monitor(event_loop);
                }
                if let (WindowEvent::CursorMoved { position, .. }, Some(surface)) =
                    (&event, &mut self.surface)
                {
                    surface.pointer_at(*position);
                }
                let scale = self.known.map_or(1.0, |(_, scale)| scale);
                if let Some(event) = input::translate(&event, scale) {
                    self.send(event, event_loop);
                }
            }
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, mail: Mail) {
        match mail {
            Mail::Event(event) => self.send(event, event_loop),
            Mail::Export(order) => self.exports.order(order),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let (Some(surface), Some(_)) = (&self.surface, self.known) else {
            return event_loop.set_control_flow(ControlFlow::Wait);
        };
        let due = match self.app.needs_drawing() {
            true => Some(self.next_frame),
            false => {
                self.app.deadline().map(|deadline| self.next_frame.max(self.opened + deadline))
            }
        };
        // Ticks come with frames, so a Wayland window that gets none while hidden does no work.
        event_loop.set_control_flow(match due {
            Some(due) if due > Instant::now() => ControlFlow::WaitUntil(due),
            Some(_) => {
                surface.window.request_redraw();
                ControlFlow::Wait
            }
            None => ControlFlow::Wait,
        });
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.surface = None;
    }
}
