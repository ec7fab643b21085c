//! Undoing and redoing the edits of a study.

use rules::{EditError, Proof, Record, Rules};

use super::{Study, take_record};
use crate::desk::event::Change;
use crate::desk::files::edit::{Edit, Undo};
use crate::desk::refusal::Refusal;

#[derive(Debug, Default)]
pub(super) struct History {
    done: Vec<Done>,
    /// Latest last.
    undone: Vec<Undone>,
}

#[derive(Debug)]
enum Done {
    Edit {
        game: usize,
        edit: Edit,
        undo: Undo,
    },
    /// A position that was set up became the last game, while this one was shown.
    AddedGame {
        shown: usize,
    },
    /// It took the place of a blank board with these rules.
    ReplacedBlank(Rules),
}

#[derive(Debug)]
enum Undone {
    Edit { game: usize, edit: Edit },
    NewGame(Box<Record>),
}

fn change_of(edit: &Edit) -> Change {
    match edit {
        Edit::Add { .. } => Change::Move,
        Edit::Comment { .. } => Change::Comment,
        Edit::Delete { .. } => Change::Deletion,
        Edit::Promote { .. } => Change::Promotion,
    }
}

fn change_of_adding(record: &Record) -> Change {
    if Proof::from_record(record).is_ok() { Change::Proof } else { Change::SetUp }
}

impl Study {
    pub fn can_undo(&self) -> bool {
        self.draft.as_ref().map_or(!self.history.done.is_empty(), |draft| draft.can_undo())
    }

    pub fn can_redo(&self) -> bool {
        self.draft.as_ref().map_or(!self.history.undone.is_empty(), |draft| draft.can_redo())
    }

    /// Takes the latest edit back, and shows where it was made.
    pub(in crate::desk) fn undo(&mut self) -> Result<Change, Refusal> {
        if let Some(draft) = &mut self.draft {
            return draft.undo().then_some(Change::SetUp).ok_or(Refusal::NothingToUndo);
        }
        let (undone, change) = match self.history.done.pop().ok_or(Refusal::NothingToUndo)? {
            Done::Edit { game, edit, undo } => {
                self.show_game(game);
                undo.apply(&mut self.record).expect("the edit was the record's latest");
                if let Some(lineage) = self.keeper.lineages.get_mut(&game) {
                    lineage.edits.pop();
                }
                self.after_edit();
                let change = change_of(&edit);
                (Undone::Edit { game, edit }, change)
            }
            Done::AddedGame { shown } => {
                self.show_game(shown);
                let added = self.games.pop().and_then(Result::ok).expect("the game was added last");
                let change = change_of_adding(&added);
                (Undone::NewGame(Box::new(added)), change)
            }
            Done::ReplacedBlank(rules) => {
                let added = self.replace_only_game(Record::new(rules));
                let change = change_of_adding(&added);
                (Undone::NewGame(Box::new(added)), change)
            }
        };
        self.history.undone.push(undone);
        Ok(change)
    }

    pub(in crate::desk) fn redo(&mut self) -> Result<Change, Refusal> {
        if let Some(draft) = &mut self.draft {
            return draft.redo().then_some(Change::SetUp).ok_or(Refusal::NothingToRedo);
        }
        match self.history.undone.pop().ok_or(Refusal::NothingToRedo)? {
            Undone::Edit { game, edit } => {
                self.show_game(game);
                let change = change_of(&edit);
                self.apply(edit).expect("the record is as it was before the edit");
                Ok(change)
            }
            Undone::NewGame(record) => {
                let change = change_of_adding(&record);
                self.add_game(*record);
                Ok(change)
            }
        }
    }

    /// Makes a new edit to the game that is shown.
    pub(super) fn edit(&mut self, edit: Edit) -> Result<(), EditError> {
        self.apply(edit)?;
        self.history.undone.clear();
        Ok(())
    }

    /// Makes a proof, or a position that was set up, a game of the study.
    pub(super) fn edit_by_adding(&mut self, record: Record) {
        self.history.undone.clear();
        self.add_game(record);
    }

    fn apply(&mut self, edit: Edit) -> Result<(), EditError> {
        self.prepare_lineage();
        let undo = edit.apply(&mut self.record)?;
        if let Some(lineage) = self.keeper.lineages.get_mut(&self.index) {
            lineage.edits.push(edit.clone());
        }
        self.history.done.push(Done::Edit { game: self.index, edit, undo });
        self.after_edit();
        Ok(())
    }

    fn add_game(&mut self, record: Record) {
        let is_blank = self.games.len() == 1 && self.record == Record::new(self.record.rules());
        // Earlier edits of a blank board, such as a deletion, need its own record to be undone.
        let done = if is_blank && self.history.done.is_empty() {
            Done::ReplacedBlank(self.replace_only_game(record).rules())
        } else {
            let shown = self.index;
            self.games.push(Ok(record));
            self.show_game(self.games.len() - 1);
            Done::AddedGame { shown }
        };
        self.history.done.push(done);
        if self.board().stones().next().is_some() {
            self.keep();
        }
    }

    /// Returns the game that was there.
    fn replace_only_game(&mut self, record: Record) -> Record {
        self.leave_game();
        let old = take_record(&mut self.record);
        self.games[0] = Ok(record);
        self.take_out(0);
        old
    }
}
