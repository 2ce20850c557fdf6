//! How other threads reach the event loop.

use std::{sync::Arc, thread};

use crate::app::Event;

#[derive(Clone)]
pub struct Mailbox(Arc<dyn Fn(Event) + Send + Sync>);

impl Mailbox {
    /// `post` wakes the event loop with an event, and does nothing once that has ended.
    pub fn new(post: impl Fn(Event) + Send + Sync + 'static) -> Self {
        Self(Arc::new(post))
    }

    pub fn send(&self, event: Event) {
        (self.0)(event);
    }

    /// Does something on a thread that nobody waits for.
    pub fn spawn(&self, work: impl FnOnce(&Self) + Send + 'static) {
        let mailbox = self.clone();
        thread::spawn(move || work(&mailbox));
    }
}
