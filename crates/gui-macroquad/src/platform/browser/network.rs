//! The browser's own WebSockets. `web/site/program/sockets.js` keeps them.

use ai::desk::{Arrival, Network, Socket};
use ai::text::Text;

use super::page;

#[derive(Debug)]
pub struct PageNetwork;

#[derive(Debug)]
struct PageSocket {
    number: String,
}

impl Network for PageNetwork {
    fn connect(&self, address: &str) -> Box<dyn Socket> {
        Box::new(PageSocket { number: page::ask("socket-open", address).unwrap_or_default() })
    }

    fn random_bytes(&self) -> [u8; 32] {
        let bytes = page::call("random-bytes", "", &[]).and_then(|bytes| bytes.try_into().ok());
        bytes.expect("the page gives 32 bytes")
    }
}

impl Socket for PageSocket {
    fn send(&self, message: String) {
        page::call("socket-send", &self.number, message.as_bytes());
    }

    /// An empty message stands for the end. A browser does not tell a page its cause.
    fn take(&self) -> Option<Arrival> {
        let message = page::ask("socket-take", &self.number)?;
        Some(if message.is_empty() {
            Arrival::Closed(Text::EMPTY)
        } else {
            Arrival::Message(message)
        })
    }
}

impl Drop for PageSocket {
    fn drop(&mut self) {
        page::tell("socket-close", &self.number);
    }
}
