//! Feeds a program its events and the time, and says when it next needs a frame.

use std::time::{Duration, Instant};

use super::mailbox::Mailbox;
use crate::app::{App, Effect, Event};

/// Something that moves with time, as [`App`] does, and has its methods.
pub trait Program {
    fn update(&mut self, event: Event, now: Duration) -> Vec<Effect>;
    fn deadline(&self) -> Option<Duration>;
    fn needs_drawing(&self) -> bool;
}

impl Program for App {
    fn update(&mut self, event: Event, now: Duration) -> Vec<Effect> {
        self.update(event, now)
    }

    fn deadline(&self) -> Option<Duration> {
        self.deadline()
    }

    fn needs_drawing(&self) -> bool {
        self.needs_drawing()
    }
}

pub struct Driver<P> {
    pub program: P,
    mailbox: Mailbox,
    /// The program's time zero.
    began: Instant,
    /// X11 has no vertical sync, so frames are paced by the clock.
    frame_time: Duration,
    next_frame: Instant,
    /// When a frame was asked for that has not come yet.
    asked: Option<Instant>,
    /// Whether that was so long ago that the program has been told it is hidden.
    is_starved: bool,
}

/// What the event loop should do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    /// Ask the display for a frame, and call [`Driver::frame`] when it may be drawn.
    Frame,
    Until(Instant),
    Event,
}

/// Wayland does not say that a surface is hidden: it stops granting frames.
const STARVATION: Duration = Duration::from_millis(500);

impl<P: Program> Driver<P> {
    pub fn new(program: P, mailbox: Mailbox) -> Self {
        let (began, frame_time) = (Instant::now(), Duration::from_secs(1) / 60);
        Self {
            program,
            mailbox,
            began,
            frame_time,
            next_frame: began,
            asked: None,
            is_starved: false,
        }
    }

    /// Sets the least time from one frame to the next.
    pub fn set_frame_time(&mut self, time: Duration) {
        self.frame_time = time;
    }

    /// Passes an event on, starts the jobs that come of it, and gives the other effects.
    #[must_use]
    pub fn send(&mut self, event: Event) -> Vec<Effect> {
        let mut effects = Vec::new();
        for effect in self.program.update(event, self.began.elapsed()) {
            match effect {
                Effect::Work(job) => {
                    self.mailbox.spawn(|mailbox| job.run(|| mailbox.send(Event::Tick)))
                }
                effect => effects.push(effect),
            }
        }
        effects
    }

    /// Brings the program up to the moment of a frame, which the shell then draws.
    #[must_use]
    pub fn frame(&mut self) -> Vec<Effect> {
        (self.next_frame, self.asked) = (Instant::now() + self.frame_time, None);
        // By the same way as the news that it was hidden, so as not to overtake that.
        if std::mem::take(&mut self.is_starved) {
            self.mailbox.send(Event::Hidden(false));
        }
        self.send(Event::Tick)
    }

    /// Call this whenever the event loop is about to sleep.
    pub fn wait(&mut self) -> Wait {
        let now = Instant::now();
        match self.asked.map(|asked| asked + STARVATION) {
            Some(limit) if now < limit => return Wait::Until(limit),
            Some(_) => {
                if !std::mem::replace(&mut self.is_starved, true) {
                    self.mailbox.send(Event::Hidden(true));
                }
                return Wait::Event;
            }
            None => {}
        }
        let due = match self.program.needs_drawing() {
            true => Some(Duration::ZERO),
            false => self.program.deadline(),
        };
        match due.map(|due| self.next_frame.max(self.began + due)) {
            Some(due) if due > now => Wait::Until(due),
            Some(_) => {
                self.asked = Some(now);
                Wait::Frame
            }
            None => Wait::Event,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    struct Restless;

    impl Program for Restless {
        fn update(&mut self, _: Event, _: Duration) -> Vec<Effect> {
            Vec::new()
        }

        fn deadline(&self) -> Option<Duration> {
            None
        }

        fn needs_drawing(&self) -> bool {
            true
        }
    }

    #[test]
    fn a_program_that_gets_no_frames_is_hidden_until_one_comes() {
        let (post, mail) = mpsc::channel();
        let mut driver =
            Driver::new(Restless, Mailbox::new(move |event| post.send(event).unwrap()));
        assert_eq!(driver.wait(), Wait::Frame);
        driver.asked = driver.asked.map(|asked| asked - STARVATION);
        assert_eq!([driver.wait(), driver.wait()], [Wait::Event; 2]);
        assert!(driver.frame().is_empty());
        let told: Vec<_> = mail.try_iter().collect();
        assert!(matches!(told[..], [Event::Hidden(true), Event::Hidden(false)]), "{told:?}");
    }
}
