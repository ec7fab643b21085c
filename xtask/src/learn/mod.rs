//! Learns the weights and the search's numbers for five in a row from the engine's own games. `docs/training.md` has the method.

mod corpus;
mod games;
mod lanes;
mod loss;
mod model;
mod optimiser;
mod parameters;
mod playing;
mod quantised;
mod samples;
pub mod selfplay;
mod tables;
pub mod train;
pub mod tune;
