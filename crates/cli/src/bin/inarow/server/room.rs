//! One game while it is in memory: while someone is connected, or its clock runs.
//! Its changes happen one at a time, and no other game waits for them.

use std::sync::Arc;
use std::time::Duration;

use ai::desk::online::{Entry, Fault, Hello, Referee, Request, State, Terms};
use ring::digest::{SHA256, digest};
use tokio::sync::{Mutex, watch};
use tokio::time::{Instant, timeout_at};

use super::journal::Journal;
use super::limits::{CONNECTIONS_OF_SEAT, ENTRIES};
use super::shelf::Shelf;

/// A slow client skips states, and none piles up for it.
pub type States = watch::Receiver<Arc<State>>;

pub struct Room {
    id: String,
    shelf: Arc<Shelf>,
    most_watchers: usize,
    /// The referee's time counts from this.
    opened: Instant,
    /// `None` until the game is read or created.
    table: Mutex<Option<Table>>,
}

struct Table {
    referee: Referee,
    journal: Journal,
    /// By seat.
    connections: [usize; 2],
    watchers: usize,
    states: watch::Sender<Arc<State>>,
    has_timekeeper: bool,
}

impl Table {
    fn new(journal: Journal, referee: Referee) -> Table {
        let states = watch::Sender::new(Arc::new(referee.state([false; 2], 0, Duration::ZERO)));
        Table { referee, journal, connections: [0; 2], watchers: 0, states, has_timekeeper: false }
    }

    fn count_of(&mut self, seat: Option<usize>) -> &mut usize {
        match seat {
            Some(seat) => &mut self.connections[seat],
            None => &mut self.watchers,
        }
    }
}

/// Only this is stored, so the files give no seat away.
fn key_of(secret: &str) -> String {
    digest(&SHA256, secret.as_bytes()).as_ref().iter().map(|byte| format!("{byte:02x}")).collect()
}

async fn on_disk<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    tokio::task::spawn_blocking(work).await.expect("work on files does not panic")
}

impl Room {
    pub fn new(id: String, shelf: Arc<Shelf>, most_watchers: usize) -> Room {
        Room { id, shelf, most_watchers, opened: Instant::now(), table: Mutex::new(None) }
    }

    /// Returns the client's seat, if it has one. It has to [leave](Room::leave) again.
    pub async fn enter(self: &Arc<Room>, hello: &Hello) -> Result<(Option<usize>, States), Fault> {
        let key = hello.secret.as_deref().map(key_of);
        let mut slot = self.table.lock().await;
        if slot.is_none() {
            *slot = self.read().await?;
        }
        if let (None, Some(terms), Some(key)) = (&*slot, hello.create, &key) {
            *slot = Some(self.create(terms, key, &hello.name).await?);
        }
        let table = slot.as_mut().ok_or(Fault::NoSuchGame)?;

        let seat_at = |table: &Table| table.referee.seat_with(key.as_ref()?);
        // Whoever created the game may ask again, if the answer was lost.
        if hello.create.is_some() && seat_at(table) != Some(0) {
            return Err(Fault::GameExists);
        }
        if let Some(entry) = key.as_ref().and_then(|key| table.referee.seat(key, &hello.name)) {
            self.commit(table, entry).await?;
        }
        let seat = seat_at(table);
        match seat {
            Some(seat) if table.connections[seat] >= CONNECTIONS_OF_SEAT => {
                return Err(Fault::TooManyConnections { most: CONNECTIONS_OF_SEAT });
            }
            Some(seat) => table.referee.welcome_back(seat, self.now()),
            None if table.watchers >= self.most_watchers => {
                return Err(Fault::TooManyWatchers { most: self.most_watchers });
            }
            None => {}
        }
        *table.count_of(seat) += 1;
        let states = table.states.subscribe();
        self.publish(table);
        Ok((seat, states))
    }

    pub async fn leave(self: &Arc<Room>, seat: Option<usize>) {
        if let Some(table) = self.table.lock().await.as_mut() {
            *table.count_of(seat) -= 1;
            self.publish(table);
        }
    }

    /// When it returns without an error, the change is on disk.
    pub async fn carry_out(
        self: &Arc<Room>,
        seat: Option<usize>,
        request: &Request,
    ) -> Result<(), Fault> {
        let mut slot = self.table.lock().await;
        let table = slot.as_mut().ok_or(Fault::NoSuchGame)?;
        let now = self.now();
        if let Some(time_out) = table.referee.time_out(now) {
            self.commit(table, time_out).await?;
        }
        match table.referee.judge(seat, request, now)? {
            Some(_) if table.journal.entries >= ENTRIES => Err(Fault::TooLong { most: ENTRIES }),
            Some(entry) => self.commit(table, entry).await,
            None => Ok(()),
        }
    }

    /// Removes the game's file if it is too old, unless the game is in use.
    pub async fn expire(&self) {
        let slot = self.table.lock().await;
        if slot.is_none() {
            let shelf = Arc::clone(&self.shelf);
            let id = self.id.clone();
            on_disk(move || shelf.remove_if_expired(&id)).await;
        }
    }

    fn now(&self) -> Duration {
        self.opened.elapsed()
    }

    async fn read(&self) -> Result<Option<Table>, Fault> {
        let path = self.shelf.path_of(&self.id);
        let Some((journal, mut referee)) = on_disk(move || Journal::open(&path)).await? else {
            return Ok(None);
        };
        // A game whose clock runs stays in memory, so this one's has stopped with the server.
        referee.hold_clock(Duration::ZERO);
        Ok(Some(Table::new(journal, referee)))
    }

    async fn create(&self, terms: Terms, key: &str, name: &str) -> Result<Table, Fault> {
        let mut referee = Referee::new(terms);
        let entry = referee.seat(key, name).expect("a new game has a free seat");
        referee.apply(&entry, self.now()).expect("the referee made the entry");
        let shelf = Arc::clone(&self.shelf);
        let id = self.id.clone();
        Ok(Table::new(on_disk(move || shelf.create(&id, terms, &entry)).await?, referee))
    }

    /// The disk comes first, then the board, and then the clients.
    async fn commit(self: &Arc<Room>, table: &mut Table, entry: Entry) -> Result<(), Fault> {
        let journal = table.journal.clone();
        let line = entry.clone();
        let result = match on_disk(move || journal.with(&line)).await {
            Ok(journal) => {
                table.journal = journal;
                table.referee.apply(&entry, self.now()).expect("the referee made the entry");
                Ok(())
            }
            Err(cause) => {
                table.referee.hold_clock(self.now());
                Err(Fault::NotStored(cause.to_string()))
            }
        };
        self.publish(table);
        result
    }

    fn publish(self: &Arc<Room>, table: &mut Table) {
        let connected = table.connections.map(|count| count > 0);
        table.states.send_replace(Arc::new(table.referee.state(
            connected,
            table.watchers,
            self.now(),
        )));
        if !table.has_timekeeper && table.referee.alarm(self.now()).is_some() {
            table.has_timekeeper = true;
            self.start_timekeeper(table.states.subscribe());
        }
    }

    fn start_timekeeper(self: &Arc<Room>, states: States) {
        tokio::spawn(Arc::clone(self).keep_time(states));
    }

    /// Runs for as long as the clock does, whether or not anyone is connected.
    async fn keep_time(self: Arc<Room>, mut states: States) {
        let mut has_rung = false;
        loop {
            let mut slot = self.table.lock().await;
            let Some(table) = slot.as_mut() else { return };
            if let Some(time_out) = table.referee.time_out(self.now()) {
                // After an error the clock is held, and this is tried again.
                let _ = self.commit(table, time_out).await;
            } else if has_rung {
                self.publish(table);
            }
            let Some(alarm) = table.referee.alarm(self.now()) else {
                table.has_timekeeper = false;
                return;
            };
            states.mark_unchanged();
            drop(slot);
            has_rung = timeout_at(self.opened + alarm, states.changed()).await.is_err();
        }
    }
}
