//! What people read, as typed messages, and the catalogue that words them.
//! None of it is part of the stable API.
//!
//! [`messages!`] declares a function for each message, which takes the message's
//! arguments and returns a [`Text`]. A `Text` is data. It becomes words only when
//! a [`Catalogue`] renders it, and its `Display` is the English of that.

mod catalogue;
mod check;
mod declare;
mod errors;
pub mod files;
mod message;
mod score;
pub mod words;

pub use self::catalogue::Catalogue;
pub use self::check::Signature;
pub use self::message::{Argument, Text, printable};
pub use crate::messages;
