//! Tasks that pass or fail.

pub mod ci;
pub mod conform;
pub mod layers;
mod lessons;
pub mod proofs;
pub mod reviews;
pub mod soak;
pub mod wasm;
