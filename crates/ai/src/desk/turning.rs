//! Turning from one activity to another, and what is carried over.

use std::path::{Path, PathBuf};

use rules::{Opening, Preset, Record, Rules};

use super::Desk;
use super::command::Activity;
use super::event::Event;
use super::files::document::Document;
use super::files::import::{FileRequest, Opened};
use super::files::progress::Progress;
use super::online::Link;
use super::online::ticket::Ticket;
use super::options::Options;
use super::refusal::Refusal;
use super::status::Status;
use super::trainer::Standing;
use super::wishes::Wishes;
use crate::text::Text;
use crate::{MoveReview, Slip};

impl Desk {
    pub(super) fn turn_to(&mut self, activity: Activity) {
        let before = std::mem::replace(&mut self.activity, activity);
        if before == activity {
            return;
        }
        if before == Activity::Playing {
            self.play.suspend();
        }
        self.what_if.stop();
        let before = if before == Activity::WhatIf { self.beneath_what_if } else { before };
        match activity {
            // A fault in this file was told with the welcome, or will be when it is next written.
            Activity::Choosing => {
                self.lobby.progress = Progress::load(&self.store).unwrap_or_default();
            }
            Activity::Training if before != activity => self.beneath_trainer = before,
            Activity::WhatIf => self.beneath_what_if = before,
            Activity::Playing | Activity::Studying | Activity::Training => {}
        }
    }

    /// Whether the study board is shown, or is where the trainer goes back to.
    pub(super) fn is_study_under_way(&self) -> bool {
        let main = self.main_activity();
        Activity::Studying == if main == Activity::Training { self.beneath_trainer } else { main }
    }

    /// The activity, or what the line that is shown was entered from.
    pub fn main_activity(&self) -> Activity {
        if self.activity == Activity::WhatIf { self.beneath_what_if } else { self.activity }
    }

    /// Those of the board, or on the first screen those of the next game.
    pub fn rules_shown(&self) -> Rules {
        let is_choosing = self.activity == Activity::Choosing;
        if is_choosing { self.lobby.planned.rules } else { self.board().rules() }
    }

    /// A game may borrow the puzzles of another, so this is not always the board's.
    pub fn game_shown(&self) -> Preset {
        let is_training = self.activity == Activity::Training;
        if is_training { self.trainer.game() } else { self.rules_shown().preset() }
    }

    pub(super) fn welcome(&mut self) {
        let (unfinished, damaged) = self.store.find_unfinished();
        self.lobby.unfinished = unfinished;
        self.events.extend(damaged.into_iter().map(Event::FileFault));
        self.read_progress();
    }

    pub(super) fn read_progress(&mut self) {
        self.lobby.progress = Progress::default();
        match Progress::load(&self.store) {
            Ok(progress) => self.lobby.progress = progress,
            Err(fault) => self.events.extend(self.store.news(fault).map(Event::FileFault)),
        }
    }

    pub(super) fn show(&mut self, activity: Activity) {
        match activity {
            Activity::Playing if !self.lobby.has_game => return self.turn_to(Activity::Choosing),
            Activity::WhatIf => return,
            Activity::Choosing | Activity::Playing => {}
            Activity::Studying => {
                if self.study.is_blank() && !self.study.can_undo() && !self.play.forbids_aids() {
                    self.put_game_on_study_board();
                }
            }
            Activity::Training => {
                if self.trainer.standing() == Standing::Solved || self.trainer.is_retry() {
                    self.trainer.begin_puzzles(self.game_shown());
                }
            }
        }
        self.turn_to(activity);
    }

    pub(super) fn close(&mut self) {
        match self.activity {
            Activity::Choosing | Activity::Playing => {}
            Activity::WhatIf => self.turn_to(self.beneath_what_if),
            Activity::Training if self.is_study_under_way() => self.turn_to(Activity::Studying),
            Activity::Training => self.show_game(),
            Activity::Studying => {
                self.study.open_record(Record::new(self.study.record().rules()));
                self.show_game();
            }
        }
    }

    pub(super) fn start(&mut self, options: Options) {
        self.lobby.planned = options;
        self.joining = None;
        self.play.start(options);
        self.show_game();
    }

    pub(super) fn resume(&mut self) -> Result<(), Refusal> {
        match self.lobby.unfinished.take() {
            Some(unfinished) if !self.lobby.has_game => self.load_game(unfinished.game.path),
            Some(_) | None => {
                self.show_game();
                Ok(())
            }
        }
    }

    pub(super) fn show_game(&mut self) {
        self.lobby.has_game = true;
        self.turn_to(Activity::Playing);
        // These would be taken for moves of the game that is shown now.
        self.events.retain(|event| !matches!(event, Event::Moved { .. } | Event::Chose { .. }));
        self.events.push(Event::GameShown);
        let rules = self.play.options().rules;
        if rules.connect() > rules.width().max(rules.height()) {
            self.events.push(Event::NoLineFits);
        }
    }

    pub(super) fn study_game(&mut self) -> Result<(), Refusal> {
        if !self.is_study_under_way() {
            self.play.refuse_aids()?;
            self.put_game_on_study_board();
        }
        self.turn_to(Activity::Studying);
        Ok(())
    }

    fn put_game_on_study_board(&mut self) {
        let game = self.play.game();
        let is_empty = game.played().is_empty() && game.board().stones().next().is_none();
        let record = if !self.lobby.has_game {
            Record::new(self.lobby.planned.rules)
        } else if is_empty {
            Record::new(game.board().rules())
        } else {
            self.play.record()
        };
        self.study.open_record(record);
    }

    pub(super) fn review(&mut self) -> Result<(), Refusal> {
        if !self.is_study_under_way() {
            self.play.refuse_aids()?;
            if !self.lobby.has_game || self.play.game().board().moves().is_empty() {
                return Err(Refusal::NothingToReview);
            }
            self.put_game_on_study_board();
        }
        self.study.start_review()?;
        self.turn_to(Activity::Studying);
        Ok(())
    }

    pub(super) fn play_on(&mut self) -> Result<(), Refusal> {
        match self.activity {
            Activity::Choosing | Activity::Training | Activity::WhatIf => {
                return Err(Refusal::NotHere);
            }
            Activity::Playing => {
                self.play.refuse_online()?;
                self.play.play_on();
            }
            Activity::Studying => {
                self.seat_planned_players();
                self.play.open_position(self.study.record());
                self.show_game();
            }
        }
        Ok(())
    }

    /// Before a position from elsewhere is played: it needs players, and the game on the board may have none.
    pub(super) fn seat_planned_players(&mut self) {
        if !self.lobby.has_game || self.activity == Activity::Choosing {
            self.play.start(self.lobby.planned);
        }
    }

    pub(super) fn try_again(&mut self) -> Result<(), Refusal> {
        self.require(Activity::Studying)?;
        let (graded, before) = self.study.mistake().ok_or(Refusal::NoMistakeHere)?;
        self.trainer.begin_retry(before, graded);
        self.turn_to(Activity::Training);
        Ok(())
    }

    /// A second try that is right goes on against the engine, and then returns to the review.
    pub(super) fn play_on_after_retry(&mut self) {
        if self.activity != Activity::Training {
            return;
        }
        let mut before = self.trainer.board().clone();
        if self.trainer.is_retry()
            && self.trainer.standing() == Standing::Solved
            && let Some(played) = before.undo()
        {
            self.activity = Activity::Studying;
            self.turn_to(Activity::WhatIf);
            self.what_if.begin_at(before, self.trainer.task().clone());
            let praise = self.trainer.feedback();
            self.what_if.play_with_words(played, praise).expect("the trainer took the move");
        }
    }

    pub(super) fn begin_what_if(&mut self) -> Result<(), Refusal> {
        let reason = match self.activity {
            Activity::Playing => self.play.offer().and_then(MoveReview::refutation),
            Activity::Studying => self.study.mistake().and_then(|(graded, _)| graded.reason()),
            Activity::Training => self.trainer.refutation(),
            Activity::Choosing | Activity::WhatIf => return Err(Refusal::NotHere),
        };
        // In a game or an exercise, the engine's own line would give the move away.
        let is_open = self.status() == Status::Refuted
            || (self.activity == Activity::Studying && !self.study.is_setting_up());
        match reason {
            Some(reason) => self.what_if.begin_with(reason),
            None if is_open => {
                let shown = self.marks().board.unwrap_or_else(|| self.board().clone());
                self.what_if.begin_at(shown, Text::EMPTY);
                if let Some(proof) =
                    self.study.proof().filter(|_| self.activity == Activity::Studying)
                {
                    self.what_if.go_by(proof.clone());
                }
            }
            None => return Err(Refusal::NoLine),
        }
        self.turn_to(Activity::WhatIf);
        Ok(())
    }

    pub(super) fn practise(&mut self, game: Preset, slip: Slip) {
        // Only a game can show how to offer an opening.
        if slip == Slip::UnevenOpening
            && let Ok(rules) = game.rules().with_opening(Opening::Swap2)
        {
            let level = self.lobby.planned.level;
            return self.start(Options { rules, level, ..Options::default() });
        }
        self.trainer.practise(game, slip);
        self.turn_to(Activity::Training);
    }

    pub(super) fn load_game(&mut self, path: PathBuf) -> Result<(), Refusal> {
        let remarks = self.open_game(&FileRequest::of(&path), Wishes::default())?;
        self.events.push(Event::Loaded(path));
        self.events.extend(remarks);
        self.show_game();
        Ok(())
    }

    pub(super) fn play_file(
        &mut self,
        request: &FileRequest,
        wishes: Wishes,
    ) -> Result<(), Refusal> {
        let remarks = self.open_game(request, wishes)?;
        self.events.extend(remarks);
        self.show_game();
        Ok(())
    }

    /// Returns the reader's remarks.
    fn open_game(&mut self, request: &FileRequest, wishes: Wishes) -> Result<Vec<Event>, Refusal> {
        self.study.finish_saving();
        Ok(self.play.open(request, wishes)?.into_iter().map(Event::Remark).collect())
    }

    pub(super) fn study_file(&mut self, request: &FileRequest) -> Result<(), Refusal> {
        if let Some(link) = request.path.to_str().filter(|name| Link::is_meant(name)) {
            return self.join(link);
        }
        // The file may be one that is being written.
        self.finish_saving();
        // While it can be played, an online game is not for study.
        if Ticket::of_unfinished(&self.store, &request.path).is_some() {
            return self.play_file(request, Wishes::default());
        }
        if self.store.holds_backup(&request.path) {
            let imported = self.store.import_all(&request.path)?;
            self.read_progress();
            self.events.push(Event::Imported(imported));
            return Ok(());
        }
        let opened = Opened::file(&self.store, &request.path, &request.options)?;
        self.study_opened(opened, request.number)
    }

    pub(super) fn study_opened(
        &mut self,
        mut opened: Opened,
        number: Option<usize>,
    ) -> Result<(), Refusal> {
        let remarks = std::mem::take(&mut opened.remarks);
        self.study.open(opened, number)?;
        self.events.extend(remarks.into_iter().map(Event::Remark));
        self.turn_to(Activity::Studying);
        Ok(())
    }

    pub(super) fn delete_saved(&mut self, path: &Path) -> Result<(), Refusal> {
        if self.play.file() == Some(path) {
            self.play.start(self.lobby.planned);
            self.play.finish_saving();
            self.lobby.has_game = false;
            if self.activity == Activity::Playing {
                self.turn_to(Activity::Choosing);
            }
        }
        self.lobby.unfinished.take_if(|unfinished| unfinished.game.path == path);
        Ok(self.store.delete(path)?)
    }
}
