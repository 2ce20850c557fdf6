//! The event loop.

use std::{
    sync::mpsc,
    time::{Duration, Instant},
};

use smithay_client_toolkit::reexports::calloop::EventLoop;

use super::{
    desk::Desk, instance_lock::InstanceLock, power, show::Show, wayland::Wayland, x11::X11,
};
use crate::{
    app::Event,
    program::{
        desktop::{is_wayland, variable},
        driver::{Driver, Mailbox, Termination, Wait},
        failure::Failure,
    },
};

const POWER_CHECK: Duration = Duration::from_secs(30);
/// Anything longer was not work: the process was stopped.
const LONGEST_WORK: Duration = Duration::from_secs(3);

/// Where the maze is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DrawTarget {
    /// Behind all windows.
    Desktop,
    /// On X11's root window.
    Root,
    /// In another program's X11 window.
    Window(u32),
}

/// Runs until it is stopped or replaced, or the display goes.
pub fn run(show: Show, target: DrawTarget) -> Result<(), Failure> {
    // On one thread the clock tells what the work costs, and the other cores stay asleep.
    _ = rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global();
    if target == DrawTarget::Desktop && is_wayland() {
        let events = EventLoop::try_new()?;
        return play(show, Wayland::connect(&events.handle())?, events, target);
    }
    if variable("DISPLAY").is_none() {
        return Err("there is no display to draw on, as DISPLAY is not set; `isomaze render -o \
            maze.gif` needs none"
            .into());
    }
    let events = EventLoop::try_new()?;
    let desk = match target {
        DrawTarget::Desktop => X11::behind_all(&events.handle()),
        DrawTarget::Root => X11::within(None, &events.handle()),
        DrawTarget::Window(window) => X11::within(Some(window), &events.handle()),
    };
    play(show, desk?, events, target)
}

fn play<D: Desk>(
    mut show: Show,
    mut desk: D,
    mut events: EventLoop<D>,
    target: DrawTarget,
) -> Result<(), Failure> {
    let ((post, mail), signal) = (mpsc::channel(), events.get_signal());
    let mailbox = Mailbox::new(move |event| {
        _ = post.send(event);
        signal.wakeup();
    });
    // Options that give no maze must not cost the user the wallpaper that is running.
    desk.attend(&mut show)?;
    let _termination = Termination::watch(&mailbox);
    let lock = (!matches!(target, DrawTarget::Window(_))).then(InstanceLock::take).transpose()?;
    lock.iter().try_for_each(|(lock, _)| lock.listen(&mailbox))?;

    let mut shell =
        LiveShell { driver: Driver::new(show, mailbox), is_frame_due: false, power_checked: None };
    let mut turns = || -> Result<(), Failure> {
        while !mail.try_iter().any(|event| matches!(event, Event::Ended)) {
            let Some(sleep) = shell.turn(&mut desk)? else { break };
            let patrol = desk.next_patrol().map(|it| it.saturating_duration_since(Instant::now()));
            events.dispatch([sleep.0, patrol].into_iter().flatten().min(), &mut desk)?;
        }
        Ok(())
    };
    let outcome = turns().or_else(|failure| if desk.has_left() { Ok(()) } else { Err(failure) });
    // Whoever waits for the lock finds the old background back.
    drop(desk);
    outcome
}

struct LiveShell<'a> {
    driver: Driver<Show<'a>>,
    /// The driver has asked for a frame that no screen could take yet.
    is_frame_due: bool,
    power_checked: Option<Instant>,
}

/// How long to sleep, unless something happens; perhaps for ever.
struct Sleep(Option<Duration>);

impl LiveShell<'_> {
    /// Does all that is due, unless there is nothing left to draw on.
    fn turn(&mut self, desk: &mut impl Desk) -> Result<Option<Sleep>, Failure> {
        if !desk.attend(&mut self.driver.program)? {
            return Ok(None);
        }
        self.check_power();
        let (began, blank) = (Instant::now(), self.driver.program.blank_screens());
        self.is_frame_due |= self.driver.wait() == Wait::Frame;
        if self.is_frame_due && desk.is_ready() {
            self.is_frame_due = false;
            _ = self.driver.frame();
        }
        desk.present(&mut self.driver.program)?;
        // A first picture is not made up for, or it would stand still for long.
        if self.driver.program.blank_screens() == blank {
            self.driver.program.charge(began.elapsed().min(LONGEST_WORK));
        }
        Ok(Some(Sleep(match self.driver.wait() {
            Wait::Frame => {
                self.is_frame_due = true;
                Some(Duration::ZERO)
            }
            Wait::Until(time) => Some(time.saturating_duration_since(Instant::now())),
            Wait::Event => None,
        })))
    }

    fn check_power(&mut self) {
        if self.power_checked.is_none_or(|time| time.elapsed() > POWER_CHECK) {
            self.power_checked = Some(Instant::now());
            let show = &mut self.driver.program;
            show.is_on_battery = power::is_on_battery();
            let frame_time = show.frame_time * if show.is_on_battery { 2 } else { 1 };
            self.driver.set_frame_time(frame_time);
        }
    }
}
