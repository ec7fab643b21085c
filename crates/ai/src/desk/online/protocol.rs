//! The messages between a client and a server. Seat 0 is whoever invited.

use std::time::Duration;

use rules::{Game, Outcome, Rules};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::fault::Fault;
use crate::desk::action_names::action_named;
use crate::desk::options::TimeControl;

pub const VERSION: u64 = 1;
/// Of a message to the server.
pub const MAX_MESSAGE_BYTES: usize = 4096;
/// A server is never silent for longer than this.
pub const HEARTBEAT: Duration = Duration::from_secs(15);
pub(in crate::desk) const LONGEST_NAME: usize = 40;
pub(super) const SHORTEST_SECRET: usize = 24;

/// A `step` is that of the state which the request answers, so that none counts twice or too late.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Request {
    Hello(Hello),
    Act { step: u64, action: String },
    Resign { step: u64 },
    Offer { step: u64, proposal: Proposal },
    Accept { step: u64, proposal: Proposal },
    Decline { step: u64, proposal: Proposal },
}

/// A misspelt `secret` would turn a player into a watcher, so unknown fields are refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hello {
    pub version: u64,
    /// The client makes it up and keeps it first, so a reply that is lost cannot cost it the seat.
    pub secret: Option<String>,
    #[serde(default)]
    pub name: String,
    pub create: Option<Terms>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    pub rules: Rules,
    pub clock: Option<TimeControl>,
    /// The seat that begins.
    pub first: usize,
}

/// What takes both players' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Proposal {
    Draw,
    TakeBack,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    /// Who made it.
    pub seat: usize,
    pub proposal: Proposal,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Reply {
    State(Box<State>),
    /// The request is carried out and on disk. The state that shows it came first.
    Done,
    Error {
        code: String,
        message: String,
    },
    /// The heartbeat. To a client, so is any message that it does not know.
    #[serde(other)]
    Beat,
}

/// The whole game, so that a client which has missed messages needs only the latest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    /// The reader's seat; `None` for a watcher.
    pub you: Option<usize>,
    /// Of this round.
    pub terms: Terms,
    /// From 0. A rematch begins the next.
    pub round: u32,
    pub step: u64,
    pub actions: Vec<String>,
    pub to_act: Option<usize>,
    /// All that the reader may play now.
    pub legal: Vec<String>,
    /// The seat that has Black. An opening rule may change it.
    pub black: usize,
    pub outcome: Option<Outcome>,
    /// The results of earlier rounds.
    pub wins: [u32; 2],
    pub draws: u32,
    pub players: [Option<Seated>; 2],
    pub watchers: usize,
    pub offer: Option<Offer>,
    pub millis_left: Option<[u64; 2]>,
    pub clock_runs: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seated {
    /// It may be empty.
    pub name: String,
    pub connected: bool,
}

impl Request {
    /// # Errors
    ///
    /// If the text is no request of this version.
    pub fn read(text: &str) -> Result<Request, Fault> {
        let malformed = |cause: serde_json::Error| Fault::Malformed(cause.to_string());
        let json: Value = serde_json::from_str(text).map_err(malformed)?;
        // Another version's hello may have any shape, so its number is looked at first.
        if let Some(version) = json["version"].as_u64().filter(|&version| version != VERSION) {
            return Err(Fault::Version { theirs: version, ours: VERSION });
        }
        let request: Request = serde_json::from_str(text).map_err(malformed)?;
        if let Request::Hello(hello) = &request {
            hello.check()?;
        }
        Ok(request)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a request is plain data")
    }
}

impl Hello {
    pub(in crate::desk) fn check(&self) -> Result<(), Fault> {
        if self.name.chars().count() > LONGEST_NAME {
            return Err(Fault::LongName { most: LONGEST_NAME });
        }
        let needs_secret = self.secret.is_some() || self.create.is_some();
        if needs_secret && self.secret.as_deref().unwrap_or_default().len() < SHORTEST_SECRET {
            return Err(Fault::ShortSecret { least: SHORTEST_SECRET });
        }
        if self.create.is_some_and(|terms| terms.first > 1) {
            return Err(Fault::NoSuchSeat);
        }
        Ok(())
    }
}

impl Reply {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a reply is plain data")
    }
}

impl From<&Fault> for Reply {
    fn from(fault: &Fault) -> Reply {
        Reply::Error { code: fault.code().to_owned(), message: fault.to_string() }
    }
}

impl State {
    /// The same as this reader is to get it.
    #[must_use]
    pub fn for_reader(&self, you: Option<usize>) -> State {
        let mut state = State { you, ..self.clone() };
        if you != self.to_act {
            state.legal.clear();
        }
        state
    }

    /// `None` if the state breaks the rules or names a third seat. A client trusts no server further.
    pub(in crate::desk) fn game(&self) -> Option<Game> {
        let seats = [self.you, Some(self.terms.first), self.offer.map(|offer| offer.seat)];
        if seats.into_iter().flatten().any(|seat| seat > 1) {
            return None;
        }
        let mut game = Game::new(self.terms.rules);
        for name in &self.actions {
            game.act(action_named(name)?).ok()?;
        }
        Some(game)
    }
}
