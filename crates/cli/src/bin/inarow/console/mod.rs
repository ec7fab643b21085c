//! Turns typed lines into changes of the game, and those into things to say.
//! The plain dialogue and the full screen differ only in how they show that.

mod command;
mod files;
mod game;
mod study;
mod training;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use ai::session::{
    Context, Document, Event, Marks, Options, Progress, Refusal, Session, Study, Trainer,
    place_name, sentence,
};
use rules::{Board, Move, Point, Rules, Stone};

use self::command::Command;
use self::files::saved_text;
use crate::menu::{Decision, Menu};

pub enum Output {
    Note(String),
    Problem(String),
    /// Several lines to read at leisure.
    Page(Vec<String>),
    /// The board, or the question, is not what was last shown.
    Changed,
}

/// What is said beside a board that is not the game's.
pub struct Caption {
    pub status: String,
    pub details: Vec<String>,
    pub tip: &'static str,
}

pub struct Console {
    pub session: Session,
    /// While this is open the session is not polled, so nothing moves.
    pub menu: Option<Menu>,
    /// The same holds while this is.
    study: Option<Study>,
    /// This lies over the study, which a second try goes back to.
    trainer: Option<Trainer>,
    /// Points that the last message is about.
    marked: Vec<Point>,
    pub has_quit: bool,
    /// The games that `load` last listed.
    listed: Vec<PathBuf>,
    output: Vec<Output>,
}

impl Console {
    pub fn new(context: Context, options: Options) -> Console {
        Console {
            session: Session::new(context, options, Instant::now()),
            menu: None,
            study: None,
            trainer: None,
            marked: Vec::new(),
            has_quit: false,
            listed: Vec::new(),
            output: Vec::new(),
        }
    }

    /// Asks what to play. A script's answers must not depend on what happens to be saved, so it may not resume.
    pub fn asking(context: Context, may_resume: bool) -> Console {
        let mut console = Console::new(context, Options::default());
        let (unfinished, damaged) = console.session.store().resumable();
        console.output.extend(damaged.iter().map(|fault| Output::Problem(fault.to_string())));
        let progress = Progress::load(console.session.store());
        let fault = console.session.store().news(progress.as_ref().err().cloned());
        console.output.extend(fault.map(|fault| Output::Problem(fault.to_string())));
        let progress = progress.ok().filter(|_| may_resume).unwrap_or_default();
        console.menu =
            Some(Menu::new(Options::default(), unfinished.filter(|_| may_resume), progress));
        console.output.push(Output::Changed);
        console
    }

    /// Whether the game is what is shown.
    pub fn is_playing(&self) -> bool {
        self.menu.is_none() && self.study.is_none() && self.trainer.is_none()
    }

    pub fn is_thinking(&self) -> bool {
        match (&self.trainer, &self.study) {
            (Some(trainer), _) => trainer.is_thinking(),
            (_, Some(study)) => study.is_reviewing(),
            _ => self.is_playing() && self.session.is_thinking(),
        }
    }

    /// Blocks until the engine has something for the next poll, or for `timeout` at most.
    pub fn wait(&mut self, timeout: Duration) {
        match (&mut self.trainer, &mut self.study) {
            (Some(trainer), _) => trainer.wait(timeout),
            (_, Some(study)) => study.wait(timeout),
            _ => self.session.wait(timeout),
        }
    }

    /// Turns to the trainer, which must then be given an exercise.
    pub fn train(&mut self) -> &mut Trainer {
        self.session.suspend();
        self.menu = None;
        self.output.push(Output::Changed);
        self.trainer.get_or_insert_with(|| Trainer::new(self.session.context()))
    }

    pub fn marks(&self) -> Marks {
        let mut marks = match (&self.trainer, &self.study) {
            (Some(trainer), _) => trainer.marks(),
            (_, Some(study)) => study.marks(),
            _ => self.session.marks(),
        };
        marks.rings.extend(&self.marked);
        marks
    }

    pub fn is_studying(&self) -> bool {
        self.study.is_some() && self.trainer.is_none()
    }

    pub fn is_over(&self) -> bool {
        self.is_playing() && self.session.game().outcome().is_some()
    }

    pub fn is_ticking(&self) -> bool {
        self.is_playing() && self.session.running_clock().is_some()
    }

    pub fn board(&self) -> &Board {
        let other =
            self.trainer.as_ref().map(Trainer::board).or(self.study.as_ref().map(Study::board));
        other.unwrap_or(self.session.game().board())
    }

    pub fn caption(&self) -> Option<Caption> {
        self.trainer
            .as_ref()
            .map(training::caption)
            .or_else(|| self.study.as_ref().map(study::caption))
    }

    /// What the opening rule or a failed engine asks of the person.
    pub fn guidance(&self) -> Option<String> {
        if self.is_playing() && self.session.is_stalled() {
            return Some(
                "Type retry to ask the engine again, or takeover to let inarow play for it."
                    .to_owned(),
            );
        }
        if let Some(offer) = self.session.offer_text().filter(|_| self.is_playing()) {
            return Some(format!("{offer} Type y or n."));
        }
        let step = self.session.guidance().filter(|_| self.is_playing())?;
        Some(
            command::choice_tip(self.session.game())
                .map_or(step.clone(), |tip| format!("{step} {tip}")),
        )
    }

    /// Lets the game go on, and returns what there is to show. A move is on disk before it is shown.
    pub fn poll(&mut self) -> Vec<Output> {
        self.advance();
        std::mem::take(&mut self.output)
    }

    fn advance(&mut self) {
        let fault =
            self.trainer.as_mut().and_then(Trainer::poll).or_else(|| self.study.as_mut()?.poll());
        self.output.extend(fault.map(|fault| Output::Problem(fault.to_string())));
        if !self.is_playing() {
            return;
        }
        let mut events = self.session.poll(Instant::now());
        self.session.finish_saving();
        events.extend(self.session.poll(Instant::now()));
        for event in events {
            match event {
                Event::Moved(stone, played) => self.announce(stone, played),
                Event::Chose(seat, choice) => {
                    self.note(self.session.choice_text(seat, choice));
                    self.output.push(Output::Changed);
                }
                Event::GuestFailed(text) => self.output.push(Output::Problem(text)),
                Event::Finished => self.output.push(Output::Changed),
                Event::HintReady => {
                    self.output.extend(self.session.hint().map(|hint| Output::Note(hint.text())));
                    self.output
                        .extend((self.session.marks().hint.len() > 1).then_some(Output::Changed));
                }
                Event::Offer => self.output.push(Output::Changed),
                Event::SaveFailed(fault) => {
                    self.output.push(Output::Problem(format!("{fault} Play goes on.")))
                }
            }
        }
    }

    pub fn enter(&mut self, line: &str) {
        self.advance();
        self.marked.clear();
        let result = match Command::parse(line) {
            Command::Quit => {
                self.has_quit = true;
                Ok(())
            }
            Command::Load(name) => self.load(name).map_err(|fault| fault.to_string()),
            Command::Study(name) => self.study(name).map_err(|fault| fault.to_string()),
            Command::Puzzle(name) => training::game_named(name, self.board().rules().preset())
                .map(|game| self.train().next_puzzle(game)),
            Command::Lesson(name) => training::game_named(name, self.board().rules().preset())
                .map(|game| self.train().begin_lesson(game, 0)),
            Command::Review => self.review(),
            _ if self.trainer.is_some() => self.obey_in_training(line),
            _ if self.study.is_some() => self.obey_in_study(line),
            _ if self.menu.is_some() => self.answer(line),
            command => self.obey(command),
        };
        self.output.extend(result.err().map(Output::Problem));
    }

    fn answer(&mut self, line: &str) -> Result<(), String> {
        let decision = self.menu.as_mut().map_or(Ok(None), |menu| menu.answer(line))?;
        match decision {
            Some(Decision::Start(options)) => {
                self.session.start(options);
                self.introduce(&[]);
            }
            Some(Decision::Resume(path)) => {
                self.output.push(Output::Changed);
                self.open(&path).map_err(|fault| fault.to_string())?;
            }
            None => self.output.push(Output::Changed),
        }
        Ok(())
    }

    fn review(&mut self) -> Result<(), String> {
        if self.study.is_none() && self.session.game().board().moves().is_empty() {
            return Err(Refusal::NothingToReview.sentence());
        }
        self.study("").map_err(|fault| fault.to_string())?;
        self.output.push(Output::Changed);
        self.study.as_mut().map_or(Ok(()), Study::start_review).map_err(Refusal::sentence)
    }

    fn obey_in_training(&mut self, line: &str) -> Result<(), String> {
        match &mut self.trainer {
            Some(trainer) if !line.trim().eq_ignore_ascii_case("close") => {
                self.output.push(training::obey(trainer, line)?)
            }
            _ if self.study.is_none() => self.introduce(&[]),
            _ => {
                self.trainer = None;
                self.output.push(Output::Changed);
            }
        }
        Ok(())
    }

    fn obey_in_study(&mut self, line: &str) -> Result<(), String> {
        match (line.trim().to_lowercase().as_str(), &mut self.study) {
            ("play", Some(study)) => self.session.open_position(study.record()),
            ("try", Some(study)) => {
                let mistake = study.mistake().map(|(graded, before)| (graded.clone(), before));
                let (graded, before) =
                    mistake.ok_or("This is no weak move; mistake goes to one.")?;
                self.train().begin_retry(before, &graded);
                return Ok(());
            }
            ("close", _) | (_, None) => {}
            (_, Some(study)) => {
                self.output.extend(study::obey(study, line, self.session.store())?);
                // An edit is on disk, or known not to be, before it is shown.
                let fault = study.finish_saving();
                self.output.extend(fault.map(|fault| Output::Problem(fault.to_string())));
                return Ok(());
            }
        }
        self.introduce(&[]);
        Ok(())
    }

    /// Turns to the game, with what its file's reader had to say.
    pub fn introduce(&mut self, remarks: &[ai::text::Text]) {
        (self.menu, self.study, self.trainer) = (None, None, None);
        self.output
            .extend(remarks.iter().map(|remark| Output::Problem(sentence(&remark.to_string()))));
        let rules = self.rules();
        let [black, white] = Stone::BOTH
            .map(|stone| format!("{}: {}.", rules.name_of(stone), self.session.player_name(stone)));
        self.note(format!("{rules}. {black} {white}"));
        if rules.connect() > rules.width().max(rules.height()) {
            self.note(format!(
                "No line of {} fits this board; --connect sets a shorter one.",
                rules.connect()
            ));
        }
        self.output.push(Output::Changed);
    }

    fn announce(&mut self, stone: Stone, played: Move) {
        let (rules, side) = (self.rules(), self.rules().name_of(stone));
        self.note(played.point().map_or(format!("{side} passes"), |point| {
            format!("{side} plays {}", place_name(rules, point))
        }));
        self.output.push(Output::Changed);
    }

    fn note(&mut self, text: String) {
        self.output.push(Output::Note(text));
    }

    fn rules(&self) -> Rules {
        self.session.options().rules
    }
}
