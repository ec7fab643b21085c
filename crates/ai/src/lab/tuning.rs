//! The search's numbers as their tuner needs them.

pub use crate::search::Dial;
use crate::search::Tuning;
use crate::{Config, Engine};

/// The numbers that matches may change.
pub fn dials() -> Vec<Dial> {
    let mut tuning = Tuning::FIVE;
    tuning.dials().into_iter().map(|(dial, _)| dial).collect()
}

/// An engine that has these values for them, in their order.
pub fn tuned_engine(config: Config, values: &[i32]) -> Engine {
    let mut engine = Engine::new(config);
    for ((_, number), &value) in engine.five_tuning.dials().into_iter().zip(values) {
        *number = value;
    }
    engine
}
