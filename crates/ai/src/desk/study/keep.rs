//! Keeps an edited game among the saved games, after each edit.

use std::collections::HashMap;

use super::Study;
use crate::desk::files::autosave::Autosave;
use crate::desk::files::error::FileError;
use crate::desk::files::extent::{Extent, is_large};
use crate::desk::files::large_study::Lineage;
use crate::desk::files::store::Store;
use crate::desk::files::tags;

#[derive(Debug)]
pub(super) struct Keeper {
    pub autosave: Autosave,
    /// By index: the games that are too large to write after each edit.
    pub lineages: HashMap<usize, Lineage>,
    /// Whether the game that is shown has been edited since it was turned to.
    is_edited: bool,
    /// One that the autosave will not report.
    pub fault: Option<FileError>,
}

impl Keeper {
    pub fn new(store: &Store) -> Keeper {
        let autosave = Autosave::new(store);
        Keeper { autosave, lineages: HashMap::new(), is_edited: false, fault: None }
    }
}

impl Study {
    pub(in crate::desk) fn is_saving(&self) -> bool {
        self.keeper.autosave.is_writing()
    }

    /// Waits until every edit is written.
    pub(in crate::desk) fn finish_saving(&mut self) {
        // A fault comes with the next poll.
        let _ = self.keeper.autosave.flush();
    }

    /// A fault that the user has yet to hear of.
    pub(in crate::desk) fn new_fault(&mut self) -> Option<FileError> {
        let own = self.keeper.fault.take().and_then(|fault| self.store.news(fault));
        own.or_else(|| self.keeper.autosave.new_fault())
    }

    /// Before an edit: a large tree is kept as its edits, so it has to be known what they are made to.
    pub(super) fn prepare_lineage(&mut self) {
        if !self.keeper.lineages.contains_key(&self.index) && is_large(&self.record) {
            self.keeper.lineages.insert(self.index, Lineage::of_record(&self.record));
        }
    }

    pub(super) fn keep(&mut self) {
        self.keeper.is_edited = true;
        match self.keeper.lineages.get(&self.index) {
            Some(lineage) => self.keeper.autosave.save_edits(&self.record, lineage),
            None => self.keep_whole(),
        }
    }

    fn keep_whole(&mut self) {
        let mut record = self.record.clone();
        tags::mark_as_study(&mut record);
        self.keeper.autosave.save(record);
    }

    /// A tree that can be written in a moment becomes an ordinary saved game, which stands alone.
    pub(super) fn leave_game(&mut self) {
        let was_edited = std::mem::take(&mut self.keeper.is_edited);
        let is_kept_as_edits = was_edited && self.keeper.lineages.contains_key(&self.index);
        if is_kept_as_edits && !Extent::QUICK_TO_WRITE.is_exceeded_by(&self.record) {
            self.keep_whole();
        }
        // A write that is under way holds the claim on its file.
        if let Err(fault) = self.keeper.autosave.flush() {
            self.keeper.fault.get_or_insert(fault);
        }
        self.keeper.autosave.start_afresh();
    }
}
