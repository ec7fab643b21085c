//! The list of saved games. Files are read only as their rows come into view.

use std::cell::RefCell;

use ai::desk::{SavedGame, Store};

pub struct Library {
    unread: RefCell<Box<dyn Iterator<Item = SavedGame>>>,
    read: RefCell<Vec<SavedGame>>,
    count: usize,
    pub top: usize,
}

impl Library {
    pub(super) fn new(store: &Store, top: usize) -> Library {
        let games = store.games();
        let count = games.len();
        Library { unread: RefCell::new(Box::new(games)), read: RefCell::default(), count, top }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn get(&self, index: usize) -> Option<SavedGame> {
        let mut read = self.read.borrow_mut();
        let missing = (index + 1).saturating_sub(read.len());
        read.extend(self.unread.borrow_mut().by_ref().take(missing));
        read.get(index).cloned()
    }

    /// Turns a page of so many rows, forwards or back.
    pub(super) fn turn_page(&mut self, rows: isize) {
        let last_page = self.count.saturating_sub(rows.unsigned_abs());
        self.top = self.top.min(last_page).saturating_add_signed(rows);
    }
}
