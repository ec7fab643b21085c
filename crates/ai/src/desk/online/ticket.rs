//! The secrets of this player's seats. They have a file of their own, because games are passed around.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::link::{ID_LENGTH, Link, Server};
use crate::desk::files::document::Document;
use crate::desk::files::error::FileError;
use crate::desk::files::store::Store;
use crate::desk::ports::network::Network;
use crate::desk::ports::storage::Lock;

/// The oldest are forgotten beyond this.
const MOST_SEATS: usize = 2000;
/// Five bits a letter, with none that is easily taken for another.
const LETTERS: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
const SECRET_LENGTH: usize = 32;

#[derive(Debug, Default, Serialize, Deserialize)]
struct Seats {
    /// The latest is last.
    seats: Vec<Seat>,
}

impl Document for Seats {
    const FILE: &str = "seats.json";
    const FORMAT: &str = "inarow-seats";
    const VERSION: u64 = 1;
    const MAX_BYTES: usize = 4 << 20;
    const IS_PRIVATE: bool = true;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Seat {
    /// Saved games name the seat by this.
    id: String,
    link: String,
    secret: String,
    /// The latest round that was played, and the name of its saved game.
    round: u32,
    file: Option<PathBuf>,
}

/// A seat that no other program on this computer is using.
#[derive(Debug)]
pub(in crate::desk) struct Ticket {
    pub link: Link,
    seat: Seat,
    lock: Option<Lock>,
}

fn random_word(network: &dyn Network, length: usize) -> String {
    let letter = |byte: u8| char::from(LETTERS[usize::from(byte) % LETTERS.len()]);
    network.random_bytes().into_iter().take(length).map(letter).collect()
}

/// The server of the latest online game.
pub(in crate::desk) fn last_server(store: &Store) -> Option<Server> {
    Some(Link::read(&Seats::load(store).ok()?.seats.last()?.link).ok()?.server)
}

impl Ticket {
    /// For a game that is yet to be created.
    pub fn for_new_game(store: &Store, network: &dyn Network, server: Server) -> Ticket {
        Ticket::new(store, network, Link { server, game: random_word(network, ID_LENGTH) })
    }

    /// The seat that this player has in the game. While that is in use, the next program gets
    /// a new one, so that two people at one computer can play each other.
    pub fn for_link(store: &Store, network: &dyn Network, link: Link) -> Ticket {
        // One server may be known by several addresses, but a secret is shown only to its own.
        let own = Ticket::stored(store, |seat| seat.link == link.to_string());
        let free = own.into_iter().rev().find_map(|ticket| ticket.claimed(store));
        free.unwrap_or_else(|| Ticket::new(store, network, link))
    }

    /// The seat of this saved game, unless that is over. It still has to be [claimed](Ticket::claimed).
    pub fn of_unfinished(store: &Store, path: &Path) -> Option<Ticket> {
        let named = Ticket::stored(store, |seat| {
            seat.file.as_deref().map(Path::as_os_str) == path.file_name()
        });
        let is_own = |ticket: &Ticket| {
            ticket.file(store).is_some_and(|file| store.is_same_file(&file, path))
                && store.unfinished_seat(path).as_deref() == Some(ticket.id())
        };
        named.into_iter().find(is_own)
    }

    /// `None` if another program has it.
    pub fn claimed(mut self, store: &Store) -> Option<Ticket> {
        self.lock = match self.try_lock(store) {
            Some(lock) => Some(lock?),
            None => None,
        };
        Some(self)
    }

    pub fn id(&self) -> &str {
        &self.seat.id
    }

    pub fn secret(&self) -> &str {
        &self.seat.secret
    }

    pub fn round(&self) -> u32 {
        self.seat.round
    }

    /// The saved game of that round.
    pub fn file(&self, store: &Store) -> Option<PathBuf> {
        Some(store.path("games").ok()?.join(self.seat.file.as_ref()?.file_name()?))
    }

    pub fn note_round(&mut self, round: u32, file: Option<&Path>) {
        self.seat.round = round;
        self.seat.file = file.and_then(Path::file_name).map(PathBuf::from);
    }

    pub fn keep(&self, store: &Store) -> Result<(), FileError> {
        let change = |Seats { seats }: &mut Seats| {
            seats.retain(|seat| seat.id != self.seat.id);
            seats.push(self.seat.clone());
            seats.drain(..seats.len().saturating_sub(MOST_SEATS));
        };
        Seats::update(store, change).map(drop)
    }

    /// For a secret that has turned out to hold no seat.
    pub fn discard(&self, store: &Store) {
        // One that stays behind only takes room.
        let _ = Seats::update(store, |all| all.seats.retain(|seat| seat.id != self.seat.id));
    }

    fn new(store: &Store, network: &dyn Network, link: Link) -> Ticket {
        let seat = Seat {
            id: random_word(network, ID_LENGTH),
            link: link.to_string(),
            secret: random_word(network, SECRET_LENGTH),
            round: 0,
            file: None,
        };
        let mut ticket = Ticket { link, seat, lock: None };
        ticket.lock = ticket.try_lock(store).flatten();
        ticket
    }

    /// A fault in the file is told when a ticket is next kept.
    fn stored(store: &Store, is_wanted: impl Fn(&Seat) -> bool) -> Vec<Ticket> {
        let seats = Seats::load(store).unwrap_or_default().seats.into_iter().filter(is_wanted);
        let ticket =
            |seat: Seat| Some(Ticket { link: Link::read(&seat.link).ok()?, seat, lock: None });
        seats.filter_map(ticket).collect()
    }

    /// The outer `None` is for a store that has no locks, where play should still go on.
    fn try_lock(&self, store: &Store) -> Option<Option<Lock>> {
        let name = store.path("locks").ok()?.join(format!("seat-{}.lock", self.seat.id));
        store.storage.try_lock(&name).ok()
    }
}
