//! A thread for slow writes.

use std::sync::OnceLock;
use std::sync::mpsc::{self, Sender};
use std::thread;

use crate::desk::Chore;

/// Its thread starts with the first chore, and ends when it is dropped.
#[derive(Debug, Default)]
pub(super) struct Chores {
    queue: OnceLock<Sender<Chore>>,
}

impl Chores {
    pub fn add(&self, chore: Chore) {
        let queue = self.queue.get_or_init(|| {
            let (queue, chores) = mpsc::channel::<Chore>();
            thread::spawn(move || chores.into_iter().for_each(|chore| chore()));
            queue
        });
        queue.send(chore).expect("the thread runs as long as its queue");
    }

    /// Returns when every chore so far is done.
    pub fn finish(&self) {
        let (signal, done) = mpsc::channel::<()>();
        self.add(Box::new(move || drop(signal)));
        // Nothing is ever sent: the channel closes when its chore's turn has come.
        let _ = done.recv();
    }
}
