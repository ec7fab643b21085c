//! WebSockets to a server, each on a thread of its own. `wss` trusts the system's certificates.

use std::sync::mpsc::{self, Receiver, SyncSender};

use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::desk::{Arrival, Network, Socket};
use crate::text::Text;

/// The state of the longest game is a small part of this.
const MAX_REPLY_BYTES: usize = 1 << 18;
/// A server that sends more than the desk takes has to wait.
const QUEUED_REPLIES: usize = 256;

#[derive(Debug)]
pub(super) struct Sockets;

#[derive(Debug)]
struct ThreadSocket {
    outgoing: UnboundedSender<String>,
    arrivals: Receiver<Arrival>,
}

impl Network for Sockets {
    fn connect(&self, address: &str) -> Box<dyn Socket> {
        let (outgoing, to_send) = unbounded_channel();
        let (arrived, arrivals) = mpsc::sync_channel(QUEUED_REPLIES);
        let address = address.to_owned();
        std::thread::spawn(move || {
            let cause = match converse(&address, to_send, &arrived) {
                Ok(()) => Text::EMPTY,
                Err(Error::Io(cause)) => Text::from(cause),
                Err(cause) => Text::verbatim(cause),
            };
            // The desk may have dropped the socket.
            let _ = arrived.send(Arrival::Closed(cause));
        });
        Box::new(ThreadSocket { outgoing, arrivals })
    }

    fn random_bytes(&self) -> [u8; 32] {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).expect("every supported system has random numbers");
        bytes
    }
}

impl Socket for ThreadSocket {
    fn send(&self, message: String) {
        // If the thread has ended, the next arrival says so.
        let _ = self.outgoing.send(message);
    }

    fn take(&self) -> Option<Arrival> {
        self.arrivals.try_recv().ok()
    }
}

/// Runs until either end closes.
#[tokio::main(flavor = "current_thread")]
async fn converse(
    address: &str,
    mut to_send: UnboundedReceiver<String>,
    arrived: &SyncSender<Arrival>,
) -> Result<(), Error> {
    let config = WebSocketConfig::default()
        .max_message_size(Some(MAX_REPLY_BYTES))
        .max_frame_size(Some(MAX_REPLY_BYTES));
    let mut connecting = std::pin::pin!(connect_async_with_config(address, Some(config), true));
    let mut waiting = Vec::new();
    // A server that never answers must not keep the thread after the socket is dropped.
    let mut socket = loop {
        tokio::select! {
            connected = &mut connecting => break connected?.0,
            message = to_send.recv() => match message {
                Some(message) => waiting.push(message),
                None => return Ok(()),
            },
        }
    };
    for message in waiting {
        socket.send(Message::text(message)).await?;
    }
    loop {
        tokio::select! {
            message = to_send.recv() => match message {
                Some(message) => socket.send(Message::text(message)).await?,
                None => return socket.close(None).await,
            },
            message = socket.next() => match message.transpose()? {
                Some(Message::Text(text)) => {
                    if arrived.send(Arrival::Message(text.to_string())).is_err() {
                        return Ok(());
                    }
                }
                Some(Message::Close(_)) | None => return Ok(()),
                Some(Message::Binary(_) | Message::Ping(_) | Message::Pong(_) | Message::Frame(_)) => {}
            },
        }
    }
}
