//! Learns the weights for five in a row from the engine's own games. `docs/training.md` has the method.

mod corpus;
mod games;
mod lanes;
mod model;
mod playing;
mod quantised;
mod samples;
pub mod selfplay;
mod sharing;
pub mod train;
