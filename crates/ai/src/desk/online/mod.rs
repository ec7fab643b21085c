//! Play through a server: its protocol, the referee that it runs, and the desk's line to it.
//! `docs/server-protocol.md` describes the messages.

pub(super) mod connection;
pub(super) mod fault;
pub(super) mod link;
pub(super) mod news;
pub(super) mod protocol;
mod referee;
pub(super) mod say;
pub(super) mod ticket;

pub use self::fault::Fault;
pub use self::link::{DEFAULT_PORT, Link, Server, is_game_id};
pub use self::news::{Awaited, News};
pub use self::protocol::{
    HEARTBEAT, Hello, MAX_MESSAGE_BYTES, Offer, Proposal, Reply, Request, Seated, State, Terms,
    VERSION,
};
pub use self::referee::{Entry, Referee};
