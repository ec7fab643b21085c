//! All that the desk needs of the world. A desktop, a browser and a test each bring their own.

pub(super) mod clock;
pub(super) mod job;
pub(super) mod network;
pub(super) mod painter;
pub(super) mod storage;
pub(super) mod thinker;

use std::rc::Rc;
use std::sync::Arc;

use self::clock::WallClock;
use self::network::Network;
use self::painter::Painter;
use self::storage::Storage;
use self::thinker::Thinker;

#[derive(Clone, Debug)]
pub struct Ports {
    pub thinker: Rc<dyn Thinker>,
    pub storage: Arc<dyn Storage>,
    pub clock: Arc<dyn WallClock>,
    pub painter: Rc<dyn Painter>,
    pub network: Rc<dyn Network>,
    /// Every coin toss, choice of a puzzle and unseeded game follows from this.
    pub seed: u64,
}
