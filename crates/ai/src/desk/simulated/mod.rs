//! Ports for tests: no thread, no disk and no real time, so a busy machine cannot change a result.

mod clock;
mod network;
mod storage;
mod thinker;

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

pub use self::clock::ManualClock;
pub use self::network::MemoryServer;
pub use self::storage::MemoryStorage;
pub use self::thinker::InlineThinker;
use super::{Desk, Event, Painter, Ports};

/// A storage and a clock that a test keeps hold of. Several desks can share them, like programs on one machine.
#[derive(Clone, Debug)]
pub struct World {
    pub storage: Arc<MemoryStorage>,
    pub clock: Arc<ManualClock>,
    /// It answers at every address.
    pub server: MemoryServer,
}

impl Default for World {
    fn default() -> World {
        let clock = Arc::<ManualClock>::default();
        World { storage: Arc::default(), server: MemoryServer::new(clock.clone()), clock }
    }
}

impl World {
    /// Another computer, which reaches the same server.
    #[must_use]
    pub fn elsewhere(&self) -> World {
        World { storage: Arc::default(), ..self.clone() }
    }

    /// With a thinker of their own.
    pub fn ports(&self, painter: impl Painter + 'static) -> Ports {
        Ports {
            thinker: Rc::new(InlineThinker::default()),
            storage: self.storage.clone(),
            clock: self.clock.clone(),
            painter: Rc::new(painter),
            network: Rc::new(self.server.clone()),
            seed: 0,
        }
    }
}

/// Polls until the engine has nothing left to do, and returns the events.
/// A desk that keeps a pace never gets there, since the clock stands still.
pub fn settle(desk: &mut Desk) -> Vec<Event> {
    let mut events = desk.poll();
    while desk.is_active() {
        desk.wait(Duration::ZERO);
        events.extend(desk.poll());
    }
    events
}
