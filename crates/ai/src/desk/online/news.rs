//! What there is to tell of an online game, beside its moves.

use super::link::Link;
use super::say;
use crate::text::{Text, words};

/// What keeps the person at this screen from acting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    /// Nobody has taken the other seat yet.
    Friend,
    /// It is the turn of someone elsewhere.
    Move,
    /// A request is on its way.
    Answer,
    Connection,
    /// The server has turned this client away for good.
    Nothing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// The game waits for a friend to open this link.
    Invited(Link),
    Watching,
    /// The opponent has moved while the desk shows something else.
    YourTurn,
    /// Each has the player's name.
    Joined(Text),
    Left(Text),
    Returned(Text),
    Lost,
    Regained,
    /// Each has a clause. After a failure, nothing more will come from the server.
    Refused(Text),
    Failed(Text),
}

impl News {
    pub fn text(&self) -> Text {
        match self {
            News::Invited(link) => say::invited(link.server.is_on_this_computer()),
            News::Watching => say::you_watch(),
            News::YourTurn => say::your_turn(),
            News::Joined(name) => say::joined(name.clone()),
            News::Left(name) => say::left(name.clone()),
            News::Returned(name) => say::returned(name.clone()),
            News::Lost => say::reconnecting(),
            News::Regained => say::regained(),
            News::Refused(cause) | News::Failed(cause) => words::sentence(cause.clone()),
        }
    }
}
