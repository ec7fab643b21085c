//! The study board: the games of a file, a place in one's tree, and the engine's view of it.
//!
//! The file itself changes only when it is saved over. An edited game is also
//! kept among the saved games as it changes, so that nothing is lost.

mod edit;
mod history;
mod keep;
mod proving;
mod review;
mod save;
mod setup;
mod walk;

use std::path::Path;
use std::time::Duration;

use rules::{Board, Game, NodeId, Proof, Record, Remark, Rules, Stone};

use self::history::History;
use self::keep::Keeper;
use self::proving::Proving;
pub use self::proving::conclusion_text;
use self::review::Reviewing;
pub use self::review::{keep_mistakes, line_to_review};
use self::save::StudyFiles;
use self::setup::Draft;
pub use self::walk::Entry;
use super::event::Event;
use super::files::error::FileError;
use super::files::import::Opened;
use super::files::store::Store;
use super::files::tags;
use super::options::Aids;
use super::ports::Ports;
use super::ports::job::{Job, Report, Task};
use super::ports::thinker::Lane;
use super::refusal::Refusal;
use super::thinking::live_analysis::LiveAnalysis;
use super::thinking::worker::Worker;
use crate::text::words;
use crate::{Analysis, Reader};

#[derive(Debug)]
pub struct Study {
    /// The game that is being studied has moved out to `record`.
    games: Vec<Result<Record, Remark>>,
    index: usize,
    record: Record,
    /// The game at the current node.
    game: Game,
    /// While a position is being set up.
    draft: Option<Draft>,
    /// What pointing at the board puts down then.
    tool: Option<Stone>,
    history: History,
    store: Store,
    files: StudyFiles,
    keeper: Keeper,
    worker: Worker,
    analysis: LiveAnalysis,
    reader: Reader,
    reviewing: Option<Reviewing>,
    proving: Option<Proving>,
    /// As the game had it when it was shown. The moves that a reader adds are no part of it.
    proof: Option<Proof>,
}

/// What front ends show.
impl Study {
    pub fn game_count(&self) -> usize {
        self.games.len()
    }

    /// Which of the file's games is shown, from 0.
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
        let wanted: Vec<String> = query.split_whitespace().map(str::to_lowercase).collect();
        let has_words = |index: usize| {
            let Some(Ok(record)) = self.game_of_file(index) else { return false };
            let heading = words::heading(record).to_string().to_lowercase();
            wanted.iter().all(|word| heading.contains(word))
        };
        let number: Option<usize> = query.trim().parse().ok();
        let matches =
            |&index: &usize| wanted.is_empty() || number == Some(index + 1) || has_words(index);
        (0..self.games.len()).filter(matches).collect()
    }

    /// The file that was opened; empty if there is none.
    pub fn path(&self) -> &Path {
        &self.files.path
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

    /// Whether there is no move, no stone and no other game.
    pub fn is_blank(&self) -> bool {
        let has_moves = self.record.children(NodeId::ROOT).next().is_some();
        self.games.len() == 1 && !has_moves && self.board().stones().next().is_none()
    }

    /// Whether live analysis has more to find out.
    pub fn is_analysing(&self) -> bool {
        self.draft.is_none() && self.analysis.is_due(self.board())
    }
}

impl Study {
    /// An empty board.
    pub(super) fn new(ports: &Ports, store: &Store, rules: Rules) -> Study {
        Study {
            games: vec![Ok(Record::new(rules))],
            index: 0,
            record: Record::new(rules),
            game: Game::new(rules),
            draft: None,
            tool: Some(Stone::Black),
            history: History::default(),
            store: store.clone(),
            files: StudyFiles::default(),
            keeper: Keeper::new(store),
            worker: Worker::new(&ports.thinker, Lane::Study),
            analysis: LiveAnalysis::default(),
            reader: Reader::default(),
            reviewing: None,
            proving: None,
            proof: None,
        }
    }

    /// Shows the game with this number, from 1, or else the first that can be read.
    pub(super) fn open(&mut self, opened: Opened, number: Option<usize>) -> Result<(), FileError> {
        let index = opened.choose(number)?;
        self.leave_game();
        self.files = StudyFiles::of(&opened);
        self.replace_games(opened.games, index);
        self.keeper.lineages = opened.lineages;
        if tags::is_study(&self.record) {
            self.keeper.autosave.continue_in(&opened.path, opened.fingerprint, &self.record);
        }
        Ok(())
    }

    /// Shows one game, such as the one just played.
    pub(super) fn open_record(&mut self, record: Record) {
        self.leave_game();
        self.files = StudyFiles::default();
        self.replace_games(vec![Ok(record)], 0);
    }

    /// Changes to another game of the file.
    pub(super) fn select(&mut self, index: usize) -> Result<(), Refusal> {
        match self.games.get(index) {
            None => return Err(Refusal::NoSuchGame { count: self.games.len() }),
            Some(Err(fault)) => return Err(Refusal::UnreadGame(fault.clone())),
            Some(Ok(_)) => {}
        }
        self.draft = None;
        self.show_game(index);
        Ok(())
    }

    /// A review for another reader is made again.
    pub(super) fn set_aids(&mut self, aids: Aids) {
        self.analysis.set_wanted(aids.analysis, &mut self.worker);
        if std::mem::replace(&mut self.reader, aids.reader) != aids.reader {
            self.restart_review();
        }
    }

    pub(super) fn analysis(&self) -> Option<&Analysis> {
        self.analysis.latest()
    }

    /// Takes what the engine has found and sets it to work. Only a review or a proof goes on unseen.
    pub(super) fn advance(&mut self, is_shown: bool) -> Option<Event> {
        let mut news = None;
        while let Some(report) = self.worker.take() {
            match report {
                Report::Analysing(so_far) => self.analysis.update(so_far),
                Report::Analysed(last) => self.analysis.complete(last),
                Report::Reviewing(so_far) => self.update_review(so_far),
                Report::Reviewed(whole) => self.complete_review(whole),
                Report::Proving { seconds } => self.update_proving(seconds),
                Report::Proved(conclusion, saved) => {
                    news = self.complete_proving(conclusion, saved.as_deref())
                }
                Report::Move(_)
                | Report::GuestFailed(_)
                | Report::Hint(_)
                | Report::Judged(_)
                | Report::Pondered => {}
            }
        }
        self.assign_work(is_shown);
        news
    }

    /// Blocks until the engine has something for the next poll, or for `timeout` at most.
    pub(super) fn wait(&mut self, is_shown: bool, timeout: Duration) {
        self.assign_work(is_shown);
        self.worker.wait(timeout);
    }

    fn assign_work(&mut self, is_shown: bool) {
        if !is_shown {
            self.worker.cancel_task(Task::Analyse);
        }
        if self.worker.task().is_some() {
            return;
        }
        if let Some(job) = self.review_job().or_else(|| self.proving_job()) {
            self.worker.start(job);
        } else if is_shown && self.is_analysing() {
            let effort = LiveAnalysis::effort(self.record.rules());
            self.worker.start(Job {
                task: Task::Analyse,
                game: self.game.clone(),
                effort,
                seed: 0,
                reader: self.reader,
            });
        }
    }

    fn replace_games(&mut self, games: Vec<Result<Record, Remark>>, index: usize) {
        self.games = games;
        self.history = History::default();
        self.keeper.lineages.clear();
        self.take_out(index);
    }

    /// Turns to a game that could be read, unless it is shown already.
    fn show_game(&mut self, index: usize) {
        if index != self.index {
            self.leave_game();
            self.games[self.index] = Ok(take_record(&mut self.record));
            self.take_out(index);
        }
    }

    fn take_out(&mut self, index: usize) {
        if let Ok(record) = &mut self.games[index] {
            self.record = take_record(record);
        }
        self.index = index;
        self.draft = None;
        self.reviewing = None;
        self.proving = None;
        self.proof = Proof::from_record(&self.record).ok();
        self.worker.cancel();
        self.refresh();
        self.step_back_from_ending();
    }

    /// Brings the game up to the record's current node.
    fn refresh(&mut self) {
        let game = self.record.game();
        if game.board() != self.game.board() {
            self.analysis.forget(&mut self.worker);
        }
        self.game = game;
    }
}

/// Moves a tree, which may be too large to copy, and leaves an empty one.
fn take_record(record: &mut Record) -> Record {
    std::mem::replace(record, Record::new(Rules::GOMOKU))
}

impl Drop for Study {
    fn drop(&mut self) {
        self.worker.cancel();
        // Every edit is kept already, so a fault here loses nothing.
        self.leave_game();
    }
}
