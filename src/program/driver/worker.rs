//! Threads whose work is finished before the program ends.

use std::{
    sync::{
        Arc, Weak,
        mpsc::{self, Receiver, Sender},
    },
    thread::{self, JoinHandle},
};

/// A thread that takes orders in turn. Dropping it, even in a panic, waits until all are done.
pub struct Worker<T> {
    // Fields drop in this order, and the thread ends only once the orders have.
    orders: Arc<Sender<T>>,
    _thread: Joined,
}

/// Gives orders to a [`Worker`] from another thread, and does not keep it waiting.
pub struct Orders<T>(Weak<Sender<T>>);

struct Joined(Option<JoinHandle<()>>);

impl<T: Send + 'static> Worker<T> {
    pub fn new(work: impl FnOnce(Receiver<T>) + Send + 'static) -> Self {
        let (orders, receiver) = mpsc::channel();
        let thread = thread::spawn(move || work(receiver));
        Self { orders: Arc::new(orders), _thread: Joined(Some(thread)) }
    }

    pub fn order(&self, order: T) {
        _ = self.orders.send(order);
    }

    pub fn orders(&self) -> Orders<T> {
        Orders(Arc::downgrade(&self.orders))
    }
}

impl<T> Orders<T> {
    pub fn give(&self, order: T) {
        _ = self.0.upgrade().map(|orders| orders.send(order));
    }
}

impl Drop for Joined {
    fn drop(&mut self) {
        _ = self.0.take().map(JoinHandle::join);
    }
}
