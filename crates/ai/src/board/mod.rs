//! The fast boards that the search plays on.

pub(crate) mod choice;
pub(crate) mod five;
pub(crate) mod gravity;
mod mnk;
pub(crate) mod position;
#[cfg(test)]
mod tests;
pub(crate) mod zobrist;
