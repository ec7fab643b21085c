//! What the programs and xtask need of the solver's insides. It is not part of the stable API.

use rules::Board;

use crate::exact::book::{self, Book};
use crate::{Score, Verdict};

/// Pascal Pons' score of a solved position: 0 for a draw, and for a win 1 plus
/// the discs that the winner has to spare. A loss is the negative of that.
pub fn pons_score(score: Score, board: &Board) -> i32 {
    let size = (board.empty_count() - score.plies().unwrap_or(0)) as i32 / 2 + 1;
    match score.verdict() {
        Some(Verdict::Win) => size,
        Some(Verdict::Loss) => -size,
        _ => 0,
    }
}

/// A 7x6 opening book that can be changed. Values are Pons' scores.
#[derive(Clone, Debug)]
pub struct OpeningBook(Book<Vec<u8>>);

impl OpeningBook {
    /// The most discs in a position of the book.
    pub const PLIES: usize = book::PLIES as usize;

    pub fn empty() -> OpeningBook {
        OpeningBook(Book::empty())
    }

    /// The book that this build plays by.
    pub fn embedded() -> OpeningBook {
        Book::embedded()
            .map_or_else(OpeningBook::empty, |Book(bytes)| OpeningBook(Book(bytes.to_vec())))
    }

    pub fn get(&self, board: &Board) -> Option<i32> {
        self.0.get(board)
    }

    /// Also sets the mirror image.
    pub fn set(&mut self, board: &Board, value: i32) {
        self.0.set(board, value);
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0.0
    }
}
