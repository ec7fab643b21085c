//! Learns the weights for five in a row from the engine's own games.

mod games;
pub mod selfplay;
