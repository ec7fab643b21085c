//! The fast boards that the search plays on.

pub(crate) mod five;
pub(crate) mod gravity;
pub(crate) mod mnk;
pub(crate) mod position;

pub(crate) mod zobrist;
