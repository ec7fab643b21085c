//! Judges positions and ranks moves without search.

pub(crate) mod dispatch;
pub(crate) mod evaluation;
pub(crate) mod network;
#[cfg(test)]
mod tests;
