//! The list of saved games. Files are read only as their rows come into view.

use std::cell::RefCell;

use ai::session::{SavedGame, Store};

#[derive(Default)]
pub struct Library {
    unread: RefCell<Option<Box<dyn Iterator<Item = SavedGame>>>>,
    read: RefCell<Vec<SavedGame>>,
    pub count: usize,
    pub top: usize,
}

impl Library {
    pub fn new(store: &Store, top: usize) -> Library {
        let games = store.games();
        Library {
            count: games.len(),
            unread: RefCell::new(Some(Box::new(games))),
            top,
            ..Library::default()
        }
    }

    pub fn get(&self, index: usize) -> Option<SavedGame> {
        let mut read = self.read.borrow_mut();
        let missing = (index + 1).saturating_sub(read.len());
        read.extend(self.unread.borrow_mut().as_mut()?.take(missing));
        read.get(index).cloned()
    }
}
