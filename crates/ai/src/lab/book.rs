//! The opening book as its generator needs it.

use rules::Board;

use crate::exact::book::{self, Book};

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
