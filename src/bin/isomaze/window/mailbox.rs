//! How other threads reach the window's.

use std::{
    sync::mpsc::{self, Sender},
    thread::{self, JoinHandle},
};

use isomaze::app::Event;
use winit::event_loop::EventLoopProxy;

use super::exports::Order;

pub enum Mail {
    Event(Event),
    /// A dialog has found out where a picture goes.
    Export(Order),
}

#[derive(Clone)]
pub struct Mailbox(EventLoopProxy<Mail>);

impl Mailbox {
    pub fn new(proxy: EventLoopProxy<Mail>) -> Self {
        Self(proxy)
    }

    /// Once the window has closed, this does nothing.
    pub fn post(&self, mail: Mail) {
        _ = self.0.send_event(mail);
    }

    pub fn send(&self, event: Event) {
        self.post(Mail::Event(event));
    }

    /// Does something on a thread that nobody waits for.
    pub fn spawn(&self, work: impl FnOnce(&Self) + Send + 'static) {
        let mailbox = self.clone();
        thread::spawn(move || work(&mailbox));
    }
}

/// A thread that takes orders in turn, and is waited for at the end.
pub struct Worker<T> {
    orders: Sender<T>,
    thread: JoinHandle<()>,
}

impl<T: Send + 'static> Worker<T> {
    pub fn new(work: impl FnOnce(mpsc::Receiver<T>) + Send + 'static) -> Self {
        let (orders, receiver) = mpsc::channel();
        Self { orders, thread: thread::spawn(move || work(receiver)) }
    }

    pub fn order(&self, order: T) {
        _ = self.orders.send(order);
    }

    /// Waits until every order is done.
    pub fn finish(self) {
        drop(self.orders);
        _ = self.thread.join();
    }
}
