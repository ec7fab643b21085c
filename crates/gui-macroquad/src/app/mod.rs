//! The state of the window, and what changes it.

mod aim;
mod animation;
mod commands;
mod dialog;
mod draft;
mod field;
mod file_list;
mod files;
mod input;
mod library;
mod notices;
mod settings;
mod shortcuts;
mod shown;
mod status;
mod studying;

use std::time::{Duration, Instant};

use ai::Level;
use ai::session::{
    Context, Document, Event, FileError, Options, PlayArgs, Progress, SavedGame, Session, Study,
    Trainer,
};
use ai::text::{Text, words};
use rules::{Point, Stone};

pub use self::aim::Aim;
pub use self::animation::Animation;
pub use self::dialog::{Dialog, GameSearch};
pub use self::field::Field;
pub use self::file_list::{Assumed, FileList, Folders};
pub use self::library::Library;
use self::notices::Notices;
pub use self::notices::Status;
pub use self::settings::Settings;
use self::settings::SettingsFile;
pub use self::shown::Shown;
use crate::action::{Action, DialogKind, Effect, FileAction, Input, Screen, Sound};
use crate::say;
use crate::scene::Scene;

pub struct App {
    session: Session,
    study: Study,
    trainer: Trainer,
    /// As of when the first screen was last shown.
    progress: Progress,
    /// Whether the session holds a game that the player chose, and can go back to.
    has_game: bool,
    unfinished: Option<SavedGame>,
    /// The answers on the first screen.
    draft: Options,
    settings: Settings,
    settings_file: SettingsFile,
    folders: Box<dyn Folders>,
    assumed: Assumed,
    screen: Screen,
    dialog: Option<Dialog>,
    aim: Aim,
    animation: Animation,
    notices: Notices,
    /// What a click puts down while a position is set up.
    tool: Option<Stone>,
    /// The first row of the move list, once the wheel has taken it off the current move.
    move_list_top: Option<usize>,
    effects: Vec<Effect>,
    now: Instant,
}

/// What the views read.
impl App {
    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn study(&self) -> &Study {
        &self.study
    }

    pub fn trainer(&self) -> &Trainer {
        &self.trainer
    }

    pub fn draft(&self) -> Options {
        self.draft
    }

    pub fn suggested_level(&self) -> Option<Level> {
        self.progress.suggested_level(self.draft.rules.preset())
    }

    pub fn can_resume(&self) -> bool {
        self.has_game || self.unfinished.is_some()
    }

    /// Whether this is the game on the board.
    pub fn is_open(&self, game: &SavedGame) -> bool {
        self.has_game && self.session.file() == Some(&game.path)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn assumed(&self) -> Assumed {
        self.assumed
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    fn dialog_kind(&self) -> Option<DialogKind> {
        self.dialog.as_ref().map(Dialog::kind)
    }

    pub fn aim(&self) -> &Aim {
        &self.aim
    }

    pub fn animation(&self) -> &Animation {
        &self.animation
    }

    pub fn has_notice(&self) -> bool {
        self.notices.said().is_some()
    }

    /// Whether the action has been asked for once, and will be carried out the second time.
    pub fn is_asking(&self, action: Action) -> bool {
        self.notices.is_asking(action)
    }

    /// The forbidden point that was last clicked.
    pub fn foul(&self) -> Option<Point> {
        self.notices.foul()
    }

    pub fn tool(&self) -> Option<Stone> {
        self.tool
    }

    pub fn move_list_top(&self) -> Option<usize> {
        self.move_list_top
    }
}

impl App {
    /// # Errors
    ///
    /// If the flags contradict each other.
    pub fn new(
        context: Context,
        folders: Box<dyn Folders>,
        args: &PlayArgs,
        now: Instant,
    ) -> Result<App, String> {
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
            folders,
            assumed: Assumed::default(),
            tool: Some(Stone::Black),
            session: Session::new(context, draft, now),
            settings,
            screen: if has_game { Screen::Play } else { Screen::Start },
            dialog: None,
            draft,
            has_game,
            unfinished: None,
            aim: Aim::default(),
            animation: Animation::default(),
            notices: Notices::default(),
            move_list_top: None,
            settings_file,
            effects: Vec::new(),
            now,
        };
        app.settings.coach |= args.coach;
        app.settings.ponder |= args.ponder;
        app.apply_settings();
        if let Some(path) = &args.load
            && let Some(remark) = app.session.load(path, args)?.first()
        {
            app.notices.warn(words::sentence(remark.clone()));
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
            app.notices.warn(Text::sentences(faults.iter().take(2).map(Text::verbatim)));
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
    pub fn close(&mut self) -> Option<Text> {
        self.close_dialog();
        self.study.finish_saving().map(Text::verbatim)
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
            self.handle(input, &build);
        }
        self.advance();
        let scene = build(self);
        // The board is drawn before the panel, yet previews the line that is pointed at there.
        if self.aim.hover(&scene) { build(self) } else { scene }
    }

    #[cfg(test)]
    pub fn wait_for_engine(&mut self) {
        self.session.wait(Duration::from_secs(30));
    }

    pub fn is_playing(&self) -> bool {
        self.screen == Screen::Play
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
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
            self.notices.alert(Text::verbatim(fault));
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
                Event::GuestFailed(text) => self.notices.alert(Text::verbatim(text)),
                Event::Finished if !self.animation.is_running() => self.sound(Sound::Finish),
                Event::Finished | Event::HintReady => {}
                Event::SaveFailed(fault) => {
                    self.notices.alert(say::save_failed(Text::verbatim(fault)))
                }
            }
        }
        if let Some(point) = self.animation.advance(self.now) {
            self.land(point);
        }
    }

    fn welcome(&mut self, point: Point) {
        if let Some(earlier) = self.animation.end() {
            self.land(earlier);
        }
        self.notices.give_way_to_move();
        if self.settings.reduced_motion || self.session.is_viewing() {
            self.sound(Sound::Place);
        } else {
            self.animation.begin(point, self.session.options().rules, self.now);
        }
    }

    /// The sounds that belong to the end of a piece's way.
    fn land(&mut self, point: Point) {
        self.sound(Sound::Place);
        let game = self.session.game();
        if game.outcome().is_some() && game.board().last_move() == Some(point) {
            self.sound(Sound::Finish);
        }
    }

    fn sound(&mut self, sound: Sound) {
        if !self.settings.muted {
            self.effects.push(Effect::Sound(sound));
        }
    }
}
