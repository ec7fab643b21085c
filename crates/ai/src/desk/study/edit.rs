//! Changes to the tree.

use rules::{Action, EditError, MoveError, NodeId};

use super::Study;
use crate::desk::files::edit::{Edit, Route};
use crate::desk::refusal::Refusal;

impl Study {
    /// Follows the move if the tree has it, and else adds it as a variation.
    pub(in crate::desk) fn play(&mut self, action: Action) -> Result<(), Refusal> {
        let known = self.continuations().find(|&(_, next)| next == action);
        if let Some((node, _)) = known {
            self.go_to(node);
            return Ok(());
        }
        Refusal::check_foul(self.game.board(), action)?;
        self.edit(Edit::add(self.route(), action)).map_err(|cause| {
            let EditError::Illegal(cause) = cause else { return MoveError::GameOver.into() };
            cause.into()
        })
    }

    pub(in crate::desk) fn set_comment(&mut self, comment: &str) {
        if comment != self.comment() {
            let edit = Edit::Comment { at: self.route(), text: comment.to_owned() };
            self.edit(edit).expect("the current node is in the tree");
        }
    }

    /// Removes the current move and all that follows it.
    pub(in crate::desk) fn delete(&mut self) -> Result<(), Refusal> {
        self.edit(Edit::Delete { at: self.route() }).map_err(|_| Refusal::NoMove)
    }

    pub fn is_on_main_line(&self) -> bool {
        self.node() == NodeId::ROOT || self.record.line_through(NodeId::ROOT).contains(&self.node())
    }

    /// Makes the current line the main one.
    pub(in crate::desk) fn promote(&mut self) -> Result<(), Refusal> {
        if self.is_on_main_line() {
            return Err(Refusal::MainLine);
        }
        self.edit(Edit::Promote { at: self.route() }).map_err(|_| Refusal::MainLine)
    }

    /// Shows the tree as it now is, and keeps it.
    pub(super) fn after_edit(&mut self) {
        let reviewed = self.reviewing.as_ref().and_then(|reviewing| reviewing.nodes.last());
        if reviewed.is_some_and(|&last| self.record.action(last).is_none()) {
            self.stop_review();
            self.reviewing = None;
        }
        self.refresh();
        self.keep();
    }

    fn route(&self) -> Route {
        Route::to(&self.record, self.node())
    }
}
