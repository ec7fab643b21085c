//! The engine's help, as play, study and training all use it.

pub(super) mod hints;
pub(super) mod live_analysis;
pub(super) mod worker;
