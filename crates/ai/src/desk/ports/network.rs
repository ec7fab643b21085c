//! What reaches a server: WebSockets on a thread, a browser's own, or a test's server in memory.

use std::fmt::Debug;

use crate::text::Text;

pub trait Network: Debug {
    /// Returns at once. What is sent before the socket is open waits for that.
    fn connect(&self, address: &str) -> Box<dyn Socket>;

    /// Bytes that nobody can guess, for a seat's secret.
    fn random_bytes(&self) -> [u8; 32];
}

/// It closes when it is dropped.
pub trait Socket: Debug {
    fn send(&self, message: String);

    /// The next arrival, without waiting.
    fn take(&self) -> Option<Arrival>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arrival {
    Message(String),
    /// With a clause, which is empty if the cause is not known.
    Closed(Text),
}
