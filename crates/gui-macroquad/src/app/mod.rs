//! The state of the window, and what changes it.

mod action;
mod commands;
mod field;
mod files;
mod input;
mod library;
mod shown;
mod status;
mod studying;
#[cfg(test)]
pub mod tests;

use std::time::{Duration, Instant};

use ai::session::{
    Context, Document, Event, FileError, Options, PlayArgs, Progress, SavedGame, Session, Study,
    Trainer, sentence,
};
use macroquad::math::Vec2;
use rules::{Point, Stone};

pub use self::action::{
    Action, Choice, DialogKind, FileAction, GameCard, Setting, Step, StudyAction, TrainAction,
};
use self::field::Field;
use self::files::Picker;
pub use self::input::{Input, Key};
pub use self::library::Library;
pub use self::shown::Shown;
pub use self::status::Status;
use crate::scene::Scene;
use crate::settings::{Settings, SettingsFile};
use crate::sound::Sound;

const FALL_PER_ROOT_ROW: Duration = Duration::from_millis(130);
const SETTLE: Duration = Duration::from_millis(130);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Start,
    Play,
    /// The Review tab.
    Study,
    Puzzles,
}

/// What only the real window can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Sound(Sound),
    Copy(String),
    Paste,
    /// Show the system's dialog for opening a file.
    Browse,
    Quit,
}

/// A piece on its way to its point.
#[derive(Clone, Copy, Debug)]
struct Arrival {
    point: Point,
    began: Instant,
    duration: Duration,
}

pub struct App {
    pub session: Session,
    pub study: Study,
    pub trainer: Trainer,
    /// As of when the first screen was last shown.
    pub progress: Progress,
    pub picker: Picker,
    pub tool: Option<Stone>,
    /// An action that destroys something, and has been asked for once.
    pub doomed: Option<Action>,
    /// The forbidden point that was last clicked.
    pub foul: Option<Point>,
    pub settings: Settings,
    pub screen: Screen,
    pub dialog: Option<DialogKind>,
    /// The answers on the first screen.
    pub draft: Options,
    /// Whether the session holds a game that the player chose, and can go back to.
    pub has_game: bool,
    pub unfinished: Option<SavedGame>,
    pub library: Library,
    /// In pixels. The keyboard hides it until it moves again.
    pub pointer: Option<Vec2>,
    /// What the pointer was on in the last frame.
    pub hovered: Option<Action>,
    pub focus: Option<Action>,
    pub cursor: Option<Point>,
    /// The first row of the move list, once the wheel has taken it off the current move.
    pub list_top: Option<usize>,
    /// Said in place of the usual status, until the next action.
    notice: Option<Status>,
    arrival: Option<Arrival>,
    /// Where and when a click last changed the screen.
    last_switch: Option<(Vec2, Instant)>,
    settings_file: SettingsFile,
    effects: Vec<Effect>,
    now: Instant,
}

impl App {
    /// # Errors
    ///
    /// If the flags contradict each other.
    pub fn new(context: Context, args: &PlayArgs, now: Instant) -> Result<App, String> {
        let (settings_file, settings) = SettingsFile::open(&context.store);
        let mut faults: Vec<FileError> = settings.clone().err().into_iter().collect();
        let settings = settings.unwrap_or_default();
        // With --game the flags mean what they mean in the terminal, whatever was played last.
        let has_game = args.game.game.is_some() || args.load.is_some() || args.engine.is_some();
        let draft =
            args.apply_to(settings.last_options().filter(|_| !has_game).unwrap_or_default())?;
        let progress = Progress::load(&context.store);
        faults.extend(context.store.news(progress.as_ref().err().cloned()));
        let mut app = App {
            study: Study::new(&context, draft.rules),
            trainer: Trainer::new(&context),
            progress: progress.unwrap_or_default(),
            picker: Picker::default(),
            tool: Some(Stone::Black),
            doomed: None,
            foul: None,
            session: Session::new(context, draft, now),
            settings,
            screen: if has_game { Screen::Play } else { Screen::Start },
            dialog: None,
            draft,
            has_game,
            unfinished: None,
            library: Library::default(),
            pointer: None,
            hovered: None,
            focus: None,
            cursor: None,
            list_top: None,
            notice: None,
            arrival: None,
            last_switch: None,
            settings_file,
            effects: Vec::new(),
            now,
        };
        app.settings.coach |= args.coach;
        app.settings.ponder |= args.ponder;
        app.apply_settings();
        if let Some(path) = &args.load {
            app.notice = app
                .session
                .load(path, args)?
                .first()
                .map(|remark| Status::problem(sentence(&remark.to_string())));
        }
        if !has_game {
            let (unfinished, damaged) = app.session.store().resumable();
            faults.extend(damaged);
            app.unfinished = unfinished;
            // A game that was left for a later one is only offered.
            let latest = app.session.store().games().find(|game| game.record.is_ok());
            let is_latest = latest
                .zip(app.unfinished.as_ref())
                .is_some_and(|(latest, game)| latest.path == game.path);
            if is_latest && *args == (PlayArgs { threads: args.threads, ..PlayArgs::default() }) {
                app.perform(Action::Resume);
            }
        }
        faults.dedup();
        if !faults.is_empty() {
            let sentences: Vec<String> = faults.iter().take(2).map(FileError::to_string).collect();
            app.notice = Some(Status::problem(sentences.join(" ")));
        }
        Ok(app)
    }

    /// Opens a file on the Review tab, as the command line asks.
    ///
    /// # Errors
    ///
    /// If it cannot be read.
    pub fn open_at_start(&mut self, path: &std::path::Path, args: &PlayArgs) -> Result<(), String> {
        let opened = ai::session::Opened::file(path, &args.file.read_options(&args.game)?)
            .map_err(|fault| fault.to_string())?;
        let index = opened.choose(args.file.number).map_err(|fault| fault.to_string())?;
        self.study_file(opened);
        if args.file.number.is_some() {
            self.perform(Action::File(FileAction::Pick(index)));
        }
        Ok(())
    }

    /// Before the window goes: keeps a comment that is being typed, and says if an edit was not kept.
    pub fn close(&mut self) -> Option<FileError> {
        if self.dialog == Some(DialogKind::Comment) {
            self.perform(Action::Close);
        }
        self.study.finish_saving()
    }

    fn apply_settings(&mut self) {
        self.session.set_analysis(self.settings.analysis);
        self.session.set_coach(self.settings.coach);
        self.session.set_ponder(self.settings.ponder);
        self.study.set_analysis(self.settings.analysis);
    }

    /// Lets time pass, takes the inputs and returns what to draw. Each input
    /// meets the scene that the one before it left.
    pub fn frame(
        &mut self,
        now: Instant,
        inputs: Vec<Input>,
        build: impl Fn(&App) -> Scene,
    ) -> Scene {
        self.now = now;
        // Input goes first, so that undo beats a move that has just been found.
        if self.is_playing() {
            self.session.tick(now);
        }
        for input in inputs {
            match input {
                Input::Point(at) => self.point_at(at),
                _ => self.handle(input, &build(self)),
            }
        }
        self.advance();
        let scene = build(self);
        let hovered = self.pointer.and_then(|at| scene.action_at(at));
        // The board is drawn before the panel, yet previews the line that is pointed at there.
        if std::mem::replace(&mut self.hovered, hovered) == hovered { scene } else { build(self) }
    }

    pub fn is_playing(&self) -> bool {
        self.screen == Screen::Play
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn is_animating(&self) -> bool {
        self.arrival.is_some()
    }

    /// How far a piece has come, from 0 to 1.
    pub fn progress_of(&self, point: Point) -> f32 {
        let arrival = self.arrival.filter(|arrival| arrival.point == point);
        arrival.map_or(1.0, |arrival| {
            (self.now - arrival.began).div_duration_f32(arrival.duration).min(1.0)
        })
    }

    /// How soon the next frame is needed without any input.
    pub fn poll_interval(&self) -> Option<Duration> {
        if self.study.is_reviewing()
            || self.study.is_saving()
            || (self.screen == Screen::Study && self.study.is_active())
            || self.trainer.is_thinking()
        {
            Some(Duration::from_millis(50))
        } else if self.is_playing() && self.session.is_active() {
            Some(Duration::from_millis(if self.session.is_thinking() { 40 } else { 100 }))
        } else {
            let is_ticking = self.is_playing() && self.session.running_clock().is_some();
            (is_ticking || self.settings.keep_redrawing).then_some(Duration::from_millis(100))
        }
    }

    fn advance(&mut self) {
        let was_solved = self.trainer.standing() == ai::session::Standing::Solved;
        let is_studying =
            self.screen == Screen::Study || self.study.is_reviewing() || self.study.is_saving();
        let faults = [
            is_studying.then(|| self.study.poll()),
            (self.screen == Screen::Puzzles || self.trainer.is_thinking())
                .then(|| self.trainer.poll()),
        ];
        if let Some(fault) = faults.into_iter().flatten().flatten().next() {
            self.notice = Some(Status::lasting(fault.to_string()));
        }
        if !was_solved && self.trainer.standing() == ai::session::Standing::Solved {
            self.sound(Sound::Finish);
        }
        let events = if self.is_playing() { self.session.poll(self.now) } else { Vec::new() };
        for event in events {
            match event {
                Event::Moved(_, rules::Move::Place(point)) => self.welcome(point),
                Event::Moved(..) | Event::Chose(..) => self.sound(Sound::Place),
                Event::Offer => self.sound(Sound::Refuse),
                Event::GuestFailed(text) => self.notice = Some(Status::lasting(text)),
                Event::Finished if self.arrival.is_none() => self.sound(Sound::Finish),
                Event::Finished | Event::HintReady => {}
                Event::SaveFailed(fault) => {
                    self.notice = Some(Status::lasting(format!("{fault} Play goes on.")))
                }
            }
        }
        if self.arrival.is_some_and(|arrival| self.progress_of(arrival.point) >= 1.0) {
            self.land();
        }
    }

    fn welcome(&mut self, point: Point) {
        self.land();
        self.notice.take_if(|notice| !notice.is_lasting);
        let rules = self.session.options().rules;
        if self.settings.reduced_motion || self.session.is_viewing() {
            return self.sound(Sound::Place);
        }
        let rows = (rules.height() - point.row()) as f32;
        let duration = if rules.has_gravity() {
            FALL_PER_ROOT_ROW.mul_f32(rows.sqrt().min(3.0))
        } else {
            SETTLE
        };
        self.arrival = Some(Arrival { point, began: self.now, duration });
    }

    /// Ends the animation, with the sound that belongs to its end.
    fn land(&mut self) {
        if let Some(arrival) = self.arrival.take() {
            self.sound(Sound::Place);
            let game = self.session.game();
            if game.outcome().is_some() && game.board().last_move() == Some(arrival.point) {
                self.sound(Sound::Finish);
            }
        }
    }

    fn sound(&mut self, sound: Sound) {
        if !self.settings.muted {
            self.effects.push(Effect::Sound(sound));
        }
    }
}
