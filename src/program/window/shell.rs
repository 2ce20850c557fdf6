//! winit's event loop, around the driver.

use std::time::Duration;

use winit::{
    application::ApplicationHandler,
    dpi::PhysicalSize,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, ControlFlow},
    keyboard::ModifiersState,
    monitor::MonitorHandle,
    window::WindowId,
};

use super::{
    clipboard::Clipboard,
    display::{self, WindowError},
    framebuffer::Framebuffer,
    input,
    options::WindowOptions,
    services::Services,
};
use crate::{
    app::{App, Effect, Event},
    maze::Seed,
    program::{
        desktop::{self, Screen},
        driver::{Driver, Mailbox, Termination, Wait},
    },
    scene::Size,
    stage::Stage,
};

/// Shows the window until it is closed and all that it was saving is written.
pub fn run(stage: Stage, mut options: WindowOptions) -> Result<(), WindowError> {
    let event_loop = display::connect()?;
    let proxy = event_loop.create_proxy();
    let mailbox = Mailbox::new(move |event| _ = proxy.send_event(event));
    let termination = Termination::watch(&mailbox);
    options.startup.seed = Seed::random();
    let mut shell = WindowShell {
        driver: Driver::new(App::new(stage, &options.startup), mailbox.clone()),
        services: Some(Services::new(&options, &mailbox)),
        options,
        #[cfg(all(unix, not(target_os = "macos")))]
        mailbox,
        clipboard: Clipboard::default(),
        framebuffer: None,
        size: None,
        scale: 1.0,
        modifiers: ModifiersState::default(),
        monitor: None,
        failure: None,
    };
    let ended = event_loop.run_app(&mut shell);
    termination.pass_on();
    let broken = ended.err().map(|_| "the display has stopped answering".to_owned());
    shell.failure.or(broken).map_or(Ok(()), |reason| Err(WindowError(reason)))
}

struct WindowShell {
    driver: Driver<App>,
    /// There until the event loop ends.
    services: Option<Services>,
    options: WindowOptions,
    #[cfg(all(unix, not(target_os = "macos")))]
    mailbox: Mailbox,
    clipboard: Clipboard,
    framebuffer: Option<Framebuffer>,
    /// A minimised window may have none. winit panics if asked for that of a destroyed one.
    size: Option<Size>,
    scale: f64,
    modifiers: ModifiersState,
    /// The monitor whose size the app was last told.
    monitor: Option<MonitorHandle>,
    failure: Option<String>,
}

impl WindowShell {
    fn send(&mut self, event: Event, event_loop: &ActiveEventLoop) {
        let effects = self.driver.send(event);
        self.perform(effects, event_loop);
    }

    fn perform(&mut self, effects: Vec<Effect>, event_loop: &ActiveEventLoop) {
        for effect in effects {
            let Some(services) = &mut self.services else { return };
            match effect {
                Effect::SetWallpaper(export) => {
                    let monitors = event_loop.available_monitors();
                    let screens = monitors.filter_map(|monitor| Screen::of_monitor(&monitor));
                    services.set_wallpaper(export, screens.collect());
                }
                Effect::Fullscreen => {
                    self.framebuffer.iter().for_each(Framebuffer::toggle_fullscreen)
                }
                Effect::Quit => event_loop.exit(),
                // At once, so that no later key overtakes it.
                Effect::PasteText => match self.clipboard.text() {
                    Ok(text) => self.send(Event::Typed(text), event_loop),
                    Err(reason) => self.send(Event::Failed(reason), event_loop),
                },
                Effect::CopyText(text) => {
                    if let Err(reason) = self.clipboard.copy_text(text) {
                        self.send(Event::Failed(reason), event_loop);
                    }
                }
                effect => services.perform(effect),
            }
        }
    }

    fn resize(&mut self, size: PhysicalSize<u32>, event_loop: &ActiveEventLoop) {
        let size = Size::new(size.width, size.height).ok();
        if std::mem::replace(&mut self.size, size).is_some() != size.is_some() {
            self.send(Event::Hidden(size.is_none()), event_loop);
        }
        self.report_size(event_loop);
    }

    fn report_size(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(size) = self.size {
            // The monitor may have been turned.
            self.monitor = None;
            self.send(Event::Resized(size, self.scale), event_loop);
        }
    }

    fn current_monitor(&self, event_loop: &ActiveEventLoop) -> Option<MonitorHandle> {
        let current = self.framebuffer.as_ref().and_then(|it| it.window.current_monitor());
        current.or_else(|| event_loop.available_monitors().next())
    }

    /// The monitor is known only now, and a wallpaper's cells and land depend on its shape.
    fn compose_for_monitor(&mut self, event_loop: &ActiveEventLoop) {
        let size = self.current_monitor(event_loop).as_ref().and_then(desktop::monitor_size);
        let remade = self.options.for_monitor.take().zip(size).and_then(|(make, size)| make(size));
        if let Some(stage) = remade {
            self.driver.program = App::new(stage, &self.options.startup);
        }
    }

    fn find_monitor(&mut self, event_loop: &ActiveEventLoop) {
        let Some(monitor) = self.current_monitor(event_loop) else { return };
        let millihertz = monitor.refresh_rate_millihertz().filter(|&rate| rate >= 24_000);
        self.driver.set_frame_time(Duration::from_secs(1000) / millihertz.unwrap_or(60_000));
        // Measuring it can take a call to the display server.
        if self.monitor.replace(monitor.clone()).as_ref() != Some(&monitor)
            && let Some(size) = desktop::monitor_size(&monitor)
        {
            self.send(Event::Monitor(size), event_loop);
        }
    }

    fn redraw(&mut self, event_loop: &ActiveEventLoop) {
        let effects = self.driver.frame();
        self.perform(effects, event_loop);
        let (Some(framebuffer), Some(_)) = (&mut self.framebuffer, self.size) else { return };
        if let Err(error) = framebuffer.present(self.driver.program.draw()) {
            self.failure = Some(format!("it cannot be drawn on ({error})"));
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<Event> for WindowShell {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.framebuffer.is_some() {
            return;
        }
        let Ok(framebuffer) = Framebuffer::open(event_loop, &self.options) else {
            self.failure = Some("the display refuses it".to_owned());
            return event_loop.exit();
        };
        #[cfg(all(unix, not(target_os = "macos")))]
        super::visibility::watch(&framebuffer.window, &self.mailbox);
        #[cfg(windows)]
        super::console::close_if_unshared();
        // Not every system announces the first size and scale.
        let size = framebuffer.window.inner_size();
        self.scale = framebuffer.window.scale_factor();
        self.framebuffer = Some(framebuffer);
        self.compose_for_monitor(event_loop);
        self.resize(size, event_loop);
        self.find_monitor(event_loop);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::RedrawRequested => self.redraw(event_loop),
            WindowEvent::Resized(size) => self.resize(size, event_loop),
            WindowEvent::ScaleFactorChanged { scale_factor, .. } => {
                self.scale = scale_factor;
                self.report_size(event_loop);
            }
            WindowEvent::Destroyed => {
                (self.size, self.failure) = (None, None);
                event_loop.exit();
            }
            WindowEvent::DroppedFile(path) => _ = self.services.as_ref().map(|it| it.open(path)),
            event => {
                // Wayland never says that a window has moved, so ask before what could be a save.
                if matches!(
                    event,
                    WindowEvent::ModifiersChanged(_) | WindowEvent::MouseInput { .. }
                ) {
                    self.find_monitor(event_loop);
                }
                if let (WindowEvent::CursorMoved { position, .. }, Some(framebuffer)) =
                    (&event, &mut self.framebuffer)
                {
                    framebuffer.pointer_at(*position);
                }
                if let WindowEvent::ModifiersChanged(modifiers) = &event {
                    self.modifiers = modifiers.state();
                }
                let typed = input::typed(&event, self.modifiers);
                for event in input::translate(&event, self.scale).into_iter().chain(typed) {
                    self.send(event, event_loop);
                }
            }
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: Event) {
        self.send(event, event_loop);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let (Some(framebuffer), Some(_)) = (&mut self.framebuffer, self.size) else {
            return event_loop.set_control_flow(ControlFlow::Wait);
        };
        framebuffer.set_title(self.driver.program.title());
        framebuffer.set_typing(self.driver.program.is_typing());
        let mut wait = self.driver.wait();
        if wait == Wait::Frame {
            framebuffer.window.request_redraw();
            wait = self.driver.wait();
        }
        event_loop.set_control_flow(match wait {
            Wait::Until(time) => ControlFlow::WaitUntil(time),
            Wait::Frame | Wait::Event => ControlFlow::Wait,
        });
    }

    /// However the loop ends, this comes last. On macOS the process ends with it.
    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.send(Event::Ended, event_loop);
        self.framebuffer = None;
        self.services = None;
    }
}
