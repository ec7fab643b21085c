//! Changes to the tree, and saving it.

use std::path::Path;

use rules::{Action, EditError, MoveError, NodeId, Record};

use super::Study;
use crate::session::autosave::{self, is_large};
use crate::session::tags::STUDY_MODE;
use crate::session::{FileError, Refusal, Store, Target, report};

impl Study {
    /// Follows the move if the tree has it, and else adds it as a variation.
    pub fn play(&mut self, action: impl Into<Action>) -> Result<(), Refusal> {
        let action = action.into();
        let known = self.continuations().find(|&(_, next)| next == action);
        if let Some((node, _)) = known {
            self.go_to(node);
            return Ok(());
        }
        Refusal::check_foul(self.game.board(), action)?;
        let node = self.record.add(self.node(), action).map_err(|cause| match cause {
            EditError::Illegal(cause) => cause,
            _ => MoveError::GameOver,
        })?;
        self.go_to(node);
        self.note_edit();
        Ok(())
    }

    pub fn set_comment(&mut self, comment: &str) {
        if comment != self.comment() && self.record.set_comment(self.node(), comment).is_ok() {
            self.note_edit();
        }
    }

    /// Removes the current move and all that follows it.
    pub fn delete(&mut self) -> Result<(), Refusal> {
        let node = self.node();
        self.record.remove(node).map_err(|_| Refusal::NoMove)?;
        let is_gone = |&reviewed: &NodeId| self.record.line_through(reviewed).contains(&node);
        if self
            .reviewing
            .as_ref()
            .is_some_and(|reviewing| reviewing.nodes.last().is_some_and(is_gone))
        {
            self.stop_review();
            self.reviewing = None;
        }
        self.refresh();
        self.note_edit();
        Ok(())
    }

    pub fn is_on_main_line(&self) -> bool {
        self.node() == NodeId::ROOT || self.record.line_through(NodeId::ROOT).contains(&self.node())
    }

    /// Makes the current line the main one.
    pub fn promote(&mut self) -> Result<(), Refusal> {
        if self.is_on_main_line() || self.record.promote(self.node()).is_err() {
            return Err(Refusal::MainLine);
        }
        self.note_edit();
        Ok(())
    }

    /// Writes every game that was read, or where the format holds one, this one.
    /// Returns what had to be left out.
    fn export(
        &self,
        path: &Path,
        target: Target,
        may_replace: bool,
    ) -> Result<Option<String>, FileError> {
        let all = || (0..self.games.len()).filter_map(|index| self.game_of_file(index)?.ok());
        let unread = self.games.len() - all().count();
        if unread > 0 && Store::is_same_file(path, &self.path) {
            return Err(FileError::saving(
                path,
                "it has games that could not be read; choose another name",
            ));
        }
        // A review goes into the file with the game.
        let annotated =
            self.review().map(|(review, nodes)| report::annotated(&self.record, nodes, review));
        let copy = annotated
            .or(self.record.tag(autosave::TAG).map(|_| self.record.clone()))
            .map(autosave::snapshot);
        let chosen = self.games[..self.index].iter().flatten().count();
        let mut games: Vec<&Record> = all().collect();
        games[chosen] = copy.as_ref().unwrap_or(&self.record);
        let exported = target.export(&games, chosen, Some(self.node()));
        self.autosave.store.write_copy(path, &exported.bytes, may_replace)?;
        Ok(exported.dropped)
    }

    /// Writes the review as a web page.
    fn export_review(&self, path: &Path, may_replace: bool) -> Result<(), FileError> {
        let (review, nodes) = self
            .review()
            .ok_or_else(|| FileError::saving(path, "a web page needs a review first"))?;
        let mut record = self.record.clone();
        nodes.last().into_iter().for_each(|&last| record.promote(last).unwrap_or_default());
        self.autosave.store.write_copy(
            path,
            report::web_page(&record, review).as_bytes(),
            may_replace,
        )
    }

    /// Saves in the format that the name says, or else as JSON.
    pub fn save_as(&self, path: &Path, may_replace: bool) -> Result<Option<String>, FileError> {
        if report::is_web_page(path) {
            return self.export_review(path, may_replace).map(|()| None);
        }
        self.export(path, Target::of(path).unwrap_or(Target::Json), may_replace)
    }

    /// A huge tree takes too long to write after every change, and waits until it is left.
    pub(super) fn note_edit(&mut self) {
        self.has_unsaved_edit = true;
        if !is_large(&self.record) {
            self.keep_edits();
        }
    }

    pub(super) fn keep_edits(&mut self) {
        if std::mem::take(&mut self.has_unsaved_edit) {
            let mut record = self.record.clone();
            record.set_tag("mode", Some(STUDY_MODE));
            self.autosave.save(record);
        }
    }
}
