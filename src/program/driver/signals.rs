//! Turns a request to end the process into an event, so that nothing is cut off half done.

use super::mailbox::Mailbox;

/// Watches for SIGTERM and SIGINT. The first sends [`Event::Ended`](crate::app::Event::Ended),
/// and a second ends the process at once.
pub struct Termination {
    #[cfg(unix)]
    signal: std::sync::mpsc::Receiver<i32>,
}

#[cfg(unix)]
mod unix {
    use crate::app::Event;
    use signal_hook::{
        consts::{SIGINT, SIGTERM},
        iterator::Signals,
        low_level::emulate_default_handler,
    };

    use super::{Mailbox, Termination};

    impl Termination {
        pub fn watch(mailbox: &Mailbox) -> Self {
            let (sender, signal) = std::sync::mpsc::channel();
            if let Ok(mut signals) = Signals::new([SIGTERM, SIGINT]) {
                mailbox.spawn(move |mailbox| {
                    let mut signals = signals.forever();
                    _ = signals.next().map(|first| sender.send(first));
                    mailbox.send(Event::Ended);
                    _ = signals.next().map(emulate_default_handler);
                });
            }
            Self { signal }
        }

        /// Ends the process by the signal that came, if one did, as its sender expects.
        pub fn pass_on(self) {
            _ = self.signal.try_recv().map(emulate_default_handler);
        }
    }
}

#[cfg(not(unix))]
impl Termination {
    pub fn watch(_: &Mailbox) -> Self {
        Self {}
    }

    pub fn pass_on(self) {}
}
