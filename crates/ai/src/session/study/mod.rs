//! The study board: the games of a file, a place in one's tree, and the engine's view of it.
//!
//! The file itself changes only when it is saved over. An edited game is also
//! kept among the saved games as it changes, so that nothing is lost.

mod edit;
mod history;
mod keep;
mod review;
mod save;
mod setup;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rules::{Action, Board, Game, NodeId, ReadOptions, Record, Remark, Rules};

pub use self::history::Change;
use self::history::History;
use self::review::Reviewing;
pub use self::review::{keep_mistakes, line_to_review};
use self::setup::Draft;
use super::autosave::Autosave;
use super::fingerprint::Fingerprint;
use super::large_study::Lineage;
use super::replace::{Consent, Losses};
use super::tags::is_study;
use super::worker::{Report, Task, Worker, analysis_limits};
use super::{Context, FileError, Opened, remark_text, wording};
use crate::Analysis;

#[derive(Debug)]
pub struct Study {
    /// The game that is being studied has moved out to `record`.
    games: Vec<Result<Record, Remark>>,
    index: usize,
    record: Record,
    path: PathBuf,
    /// The game at the current node.
    game: Game,
    /// While a position is being set up.
    draft: Option<Draft>,
    worker: Worker,
    analysis: Option<Analysis>,
    wants_analysis: bool,
    is_analysis_complete: bool,
    autosave: Autosave,
    /// Whether the game that is shown has been edited since it was turned to.
    is_edited: bool,
    history: History,
    /// By index: the games that are too large to write after each edit.
    lineages: HashMap<usize, Lineage>,
    /// What the file was read with.
    options: ReadOptions,
    /// The files that the games were read from or written to, and what else each holds.
    known_files: Vec<(Fingerprint, Losses)>,
    consent: Consent,
    reviewing: Option<Reviewing>,
    fault: Option<FileError>,
}

/// A move of the line that is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub node: NodeId,
    pub action: Action,
    /// The moves on the board up to here. They count afresh from stones that are set up.
    pub ply: usize,
    pub has_alternatives: bool,
    pub has_comment: bool,
}

impl Study {
    /// An empty board.
    pub fn new(context: &Context, rules: Rules) -> Study {
        Study {
            games: vec![Ok(Record::new(rules))],
            index: 0,
            record: Record::new(rules),
            path: PathBuf::new(),
            game: Game::new(rules),
            draft: None,
            worker: Worker::new(context.threads, None),
            analysis: None,
            wants_analysis: false,
            is_analysis_complete: false,
            autosave: Autosave::new(context.store.clone()),
            is_edited: false,
            history: History::default(),
            lineages: HashMap::new(),
            options: ReadOptions::default(),
            known_files: Vec::new(),
            consent: Consent::default(),
            reviewing: None,
            fault: None,
        }
    }

    /// Shows the game with this number, from 1, or else the first that can be read.
    pub fn open(&mut self, opened: Opened, number: Option<usize>) -> Result<(), FileError> {
        let index = opened.choose(number)?;
        self.leave_game();
        self.known_files = vec![(opened.fingerprint, opened.left_out())];
        self.options = opened.options;
        self.path = opened.path;
        self.replace_games(opened.games, index);
        self.lineages = opened.lineages;
        self.autosave.continue_in(
            &self.path,
            opened.fingerprint,
            &self.record,
            is_study(&self.record),
        );
        Ok(())
    }

    /// Shows one game, such as the one just played.
    pub fn open_record(&mut self, record: Record) {
        self.leave_game();
        self.known_files.clear();
        self.options = ReadOptions::default();
        self.path = PathBuf::new();
        self.replace_games(vec![Ok(record)], 0);
    }

    fn replace_games(&mut self, games: Vec<Result<Record, Remark>>, index: usize) {
        self.games = games;
        self.history = History::default();
        self.lineages.clear();
        self.take_out(index);
    }

    /// Changes to another game of the file. The error is a clause.
    pub fn select(&mut self, index: usize) -> Result<(), String> {
        match self.games.get(index) {
            None => return Err(format!("the games are numbered from 1 to {}", self.games.len())),
            Some(Err(fault)) => return Err(remark_text(fault).to_string()),
            Some(Ok(_)) => {}
        }
        self.draft = None;
        self.show_game(index);
        Ok(())
    }

    /// Turns to a game that could be read, unless it is shown already.
    fn show_game(&mut self, index: usize) {
        if index != self.index {
            self.leave_game();
            self.games[self.index] =
                Ok(std::mem::replace(&mut self.record, Record::new(Rules::GOMOKU)));
            self.take_out(index);
        }
    }

    pub fn game_count(&self) -> usize {
        self.games.len()
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn game_of_file(&self, index: usize) -> Option<Result<&Record, &Remark>> {
        if index == self.index {
            Some(Ok(&self.record))
        } else {
            self.games.get(index).map(Result::as_ref)
        }
    }

    /// The games whose number is `query`, or whose names or event have every word of it.
    pub fn find(&self, query: &str) -> Vec<usize> {
        let words: Vec<String> = query.split_whitespace().map(str::to_lowercase).collect();
        let matches = |&index: &usize| {
            words.is_empty() || query.trim().parse() == Ok(index + 1) || {
                let text = self
                    .game_of_file(index)
                    .and_then(Result::ok)
                    .map(|record| wording::heading(record).to_lowercase());
                text.is_some_and(|text| words.iter().all(|word| text.contains(word)))
            }
        };
        (0..self.games.len()).filter(matches).collect()
    }

    /// The file that was opened; empty if there is none.
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The position to draw.
    pub fn board(&self) -> &Board {
        self.draft.as_ref().map_or(self.game.board(), Draft::board)
    }

    pub fn node(&self) -> NodeId {
        self.record.current()
    }

    pub fn comment(&self) -> &str {
        self.record.comment(self.node())
    }

    /// The line through the current node, without a resignation at its end.
    pub fn line(&self) -> Vec<Entry> {
        let mut ply = 0;
        let entry = |node: NodeId| {
            let action = self.record.action(node).filter(|action| action.ending().is_none())?;
            ply = if action == Action::SetUp {
                0
            } else {
                ply + usize::from(action.as_move().is_some())
            };
            let has_alternatives = self.choices_at(self.record.parent(node)?).nth(1).is_some();
            Some(Entry {
                node,
                action,
                ply,
                has_alternatives,
                has_comment: !self.record.comment(node).is_empty(),
            })
        };
        self.record.line_through(self.node()).into_iter().filter_map(entry).collect()
    }

    /// What the tree has next, main line first.
    pub fn continuations(&self) -> impl Iterator<Item = (NodeId, Action)> {
        self.choices_at(self.node())
    }

    pub fn go_to(&mut self, node: NodeId) {
        if self.draft.is_none() && self.record.set_current(node).is_ok() {
            self.refresh();
        }
    }

    /// Goes so many steps on or back along the line, as far as it goes. Returns whether it moved.
    pub fn step(&mut self, steps: isize) -> bool {
        let from = self.node();
        let mut node = from;
        for _ in 0..steps.unsigned_abs() {
            let next = if steps < 0 {
                self.record.parent(node)
            } else {
                self.choices_at(node).next().map(|(next, _)| next)
            };
            let Some(next) = next else { break };
            node = next;
        }
        self.go_to(node);
        self.node() != from
    }

    /// Changes to the next alternative to the latest move that has one.
    pub fn next_variation(&mut self) -> bool {
        let ancestors = std::iter::successors(Some(self.node()), |&node| self.record.parent(node));
        let next = ancestors.into_iter().find_map(|node| {
            let siblings: Vec<NodeId> =
                self.choices_at(self.record.parent(node)?).map(|(sibling, _)| sibling).collect();
            let place = siblings
                .iter()
                .position(|&sibling| sibling == node)
                .filter(|_| siblings.len() > 1)?;
            Some(siblings[(place + 1) % siblings.len()])
        });
        next.inspect(|&node| self.go_to(node)).is_some()
    }

    pub fn set_analysis(&mut self, is_wanted: bool) {
        if std::mem::replace(&mut self.wants_analysis, is_wanted) != is_wanted {
            self.forget_analysis();
        }
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref()
    }

    /// Takes what the engine has found and sets it to work. It never waits. Returns a new fault in saving.
    pub fn poll(&mut self) -> Option<FileError> {
        self.poll_engine();
        self.autosave.store.news(self.fault.take()).or_else(|| self.autosave.new_fault())
    }

    pub fn poll_engine(&mut self) {
        while let Some(report) = self.worker.take() {
            match report {
                Report::Progress(analysis) => self.analysis = Some(analysis),
                Report::Analysed(analysis) => {
                    (self.analysis, self.is_analysis_complete) = (Some(analysis), true)
                }
                Report::Reviewing(review) => self.take_review(review, false),
                Report::Reviewed(review) => self.take_review(review, true),
                _ => {}
            }
        }
        self.run_review();
        if self.is_analysing() && self.worker.task().is_none() {
            self.worker.start(Task::Analyse, &self.game, analysis_limits(self.record.rules()), 0);
        }
    }

    /// Blocks until the engine has something for the next poll, or for `timeout` at most.
    pub fn wait(&mut self, timeout: Duration) {
        self.worker.wait(timeout);
    }

    pub fn is_analysing(&self) -> bool {
        self.wants_analysis
            && !self.is_analysis_complete
            && self.draft.is_none()
            && self.board().outcome().is_none()
    }

    /// Whether something will change without a command, so that polling must go on.
    pub fn is_active(&self) -> bool {
        self.is_analysing() || self.is_reviewing() || self.autosave.is_writing()
    }

    /// Stops live analysis until the next poll. A review goes on.
    pub fn suspend(&mut self) {
        if self.worker.task() == Some(Task::Analyse) {
            self.worker.cancel();
        }
    }

    fn choices_at(&self, node: NodeId) -> impl Iterator<Item = (NodeId, Action)> {
        let children = self
            .record
            .children(node)
            .filter_map(|child| Some((child, self.record.action(child)?)));
        children.filter(|(_, action)| action.ending().is_none())
    }

    fn take_out(&mut self, index: usize) {
        if let Ok(record) = &mut self.games[index] {
            self.record = std::mem::replace(record, Record::new(Rules::GOMOKU));
        }
        (self.index, self.draft, self.reviewing) = (index, None, None);
        self.worker.cancel();
        self.refresh();
        self.step_back_from_ending();
    }

    fn step_back_from_ending(&mut self) {
        if self.record.action(self.node()).is_some_and(|action| action.ending().is_some()) {
            self.step(-1);
        }
    }

    fn refresh(&mut self) {
        let game = self.record.game();
        if game.board() != self.game.board() {
            self.forget_analysis();
        }
        self.game = game;
    }

    fn forget_analysis(&mut self) {
        self.suspend();
        (self.analysis, self.is_analysis_complete) = (None, false);
    }
}

impl Drop for Study {
    fn drop(&mut self) {
        // Every edit is kept already, so a fault here loses nothing.
        self.leave_game();
    }
}
