//! Judges positions and ranks moves without search.

pub(crate) mod network;
