//! The desk's painter: pictures, with the system's fonts for letters that ours lacks.

use rules::{NodeId, Record};

use crate::Review;
use crate::desk::Painter;
use crate::picture::{self, Diagram};

#[derive(Clone, Copy, Debug)]
pub struct Pictures;

impl Painter for Pictures {
    fn svg(&self, game: &Record, node: Option<NodeId>) -> Vec<u8> {
        Diagram::of_game(game, node).svg().into_bytes()
    }

    fn png(&self, game: &Record, node: Option<NodeId>) -> Vec<u8> {
        Diagram::of_game(game, node).png()
    }

    fn web_page(&self, game: &Record, review: &Review) -> Vec<u8> {
        picture::web_page(game, review).into_bytes()
    }
}
