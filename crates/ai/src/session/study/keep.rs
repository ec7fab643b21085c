//! Keeps an edited game among the saved games, after each edit.

use super::Study;
use crate::session::FileError;
use crate::session::autosave::{self, Extent};
use crate::session::large_study::Lineage;
use crate::session::tags::STUDY_MODE;

impl Study {
    /// Before an edit: a large tree is kept as its edits, so it has to be known what they are made to.
    pub(super) fn prepare_lineage(&mut self) {
        if !self.lineages.contains_key(&self.index) && autosave::is_large(&self.record) {
            self.lineages.insert(self.index, Lineage::of_record(&self.record));
        }
    }

    pub(super) fn keep(&mut self) {
        self.is_edited = true;
        match self.lineages.get(&self.index) {
            Some(lineage) => self.autosave.save_edits(&self.record, lineage),
            None => self.keep_whole(),
        }
    }

    fn keep_whole(&mut self) {
        let mut record = self.record.clone();
        record.set_tag("mode", Some(STUDY_MODE));
        self.autosave.save(record);
    }

    pub fn is_saving(&self) -> bool {
        self.autosave.is_writing()
    }

    /// Waits until every edit is on disk, and returns a fault that the user has yet to hear of.
    pub fn finish_saving(&mut self) -> Option<FileError> {
        // The fault of a flush is the one that comes next.
        let _ = self.autosave.flush();
        self.autosave.store.news(self.fault.take()).or_else(|| self.autosave.new_fault())
    }

    /// A tree that can be written in a moment becomes an ordinary saved game, which stands alone.
    pub(super) fn leave_game(&mut self) {
        let is_kept_as_edits = self.is_edited && self.lineages.contains_key(&self.index);
        if is_kept_as_edits && !Extent::QUICK_TO_WRITE.is_exceeded_by(&self.record) {
            self.keep_whole();
        }
        self.is_edited = false;
        // A write that is under way holds the claim on its file.
        if let Err(fault) = self.autosave.flush() {
            self.fault.get_or_insert(fault);
        }
        self.autosave.start_afresh();
    }
}
