//! Finds the one room that a game has.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use ai::desk::online::Fault;
use tokio::sync::{Semaphore, SemaphorePermit};

use super::limits::{Limits, SWEEP_INTERVAL};
use super::room::Room;
use super::shelf::Shelf;

pub struct Hall {
    shelf: Arc<Shelf>,
    limits: Limits,
    connections: Semaphore,
    /// A room goes with its last user.
    rooms: Mutex<HashMap<String, Weak<Room>>>,
}

impl Hall {
    pub fn new(shelf: Shelf, limits: Limits) -> Hall {
        let connections = Semaphore::new(limits.connections.min(Semaphore::MAX_PERMITS));
        Hall { shelf: Arc::new(shelf), limits, connections, rooms: Mutex::default() }
    }

    /// A connection counts for as long as it holds this.
    pub fn admit(&self) -> Result<SemaphorePermit<'_>, Fault> {
        let full = Fault::TooManyConnections { most: self.limits.connections };
        self.connections.try_acquire().map_err(|_| full)
    }

    pub fn room(&self, id: &str) -> Arc<Room> {
        let mut rooms = self.rooms.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(room) = rooms.get(id).and_then(Weak::upgrade) {
            return room;
        }
        // Before the map grows, it forgets the rooms that are gone.
        if rooms.len() == rooms.capacity() {
            rooms.retain(|_, room| room.strong_count() > 0);
        }
        let room =
            Arc::new(Room::new(id.to_owned(), Arc::clone(&self.shelf), self.limits.watchers));
        rooms.insert(id.to_owned(), Arc::downgrade(&room));
        room
    }

    /// Removes old games, now and once a day.
    pub async fn keep_tidy(self: Arc<Hall>) {
        loop {
            for id in self.shelf.ids() {
                self.room(&id).expire().await;
            }
            tokio::time::sleep(SWEEP_INTERVAL).await;
        }
    }
}
