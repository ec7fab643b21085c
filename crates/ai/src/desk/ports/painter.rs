//! What draws the files that are pictures. It is a port because letters need the system's fonts.

use std::fmt::Debug;

use rules::{NodeId, Record};

use crate::Review;

pub trait Painter: Debug {
    /// A numbered diagram of the position at `node`, or else at the game's end.
    fn svg(&self, game: &Record, node: Option<NodeId>) -> Vec<u8>;

    /// The same in pixels.
    fn png(&self, game: &Record, node: Option<NodeId>) -> Vec<u8>;

    /// The review of the game's main line.
    fn web_page(&self, game: &Record, review: &Review) -> Vec<u8>;
}
