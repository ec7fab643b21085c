//! Carries out actions.

use std::path::Path;

use ai::session::{Mode, Opened, Refusal, sentence};
use rules::{Board, Export, Game, Move, MoveError, Point, Record, Variant};

use super::{Action, App, Choice, DialogKind, Effect, Library, Screen, Setting, Status, Step};

/// Anything larger should be opened as a file.
const MAX_PASTED_BYTES: usize = 16 << 20;

impl App {
    pub(super) fn perform(&mut self, action: Action) {
        (self.notice, self.foul) = (None, None);
        let is_repeated = self.doomed.take() == Some(action);
        match action {
            Action::Tab(tab) => self.open_tab(tab),
            Action::Study(action) => {
                self.command_study(action, is_repeated).unwrap_or_else(|cause| self.refuse(&cause))
            }
            Action::Train(action) => self.command_trainer(action),
            Action::File(action) => self.command_files(action, is_repeated),
            Action::Step(step) if self.screen == Screen::Study => self.step_in_study(step),
            Action::Line(index) => self.place(self.lines().get(index).map(ai::Line::first)),
            Action::Choose(choice) => self.choose(choice),
            Action::Start => self.start(),
            Action::Resume => match self.unfinished.take() {
                Some(game) if !self.has_game => self.open(&game.path),
                _ => self.show_board(),
            },
            Action::NewGame => self.switch_to(Screen::Start),
            Action::Copy => self.copy(),
            Action::Paste => self.effects.push(Effect::Paste),
            Action::Toggle(setting) => self.toggle(setting),
            Action::Show(kind) => self.show(kind),
            Action::Close | Action::Backdrop => {
                if self.dialog == Some(DialogKind::Comment) {
                    self.study.set_comment(self.picker.field.text());
                }
                let opener = self.dialog.take().map(Action::Show);
                self.focus = self.focus.and(opener);
            }
            Action::Open(index) => match self.library.get(index) {
                Some(game) if game.is_study() || self.screen == Screen::Study => {
                    self.open_path(&game.path)
                }
                game => game.into_iter().for_each(|game| self.open(&game.path)),
            },
            Action::Delete(index) if is_repeated => self.delete(index),
            Action::Delete(_) => self.doomed = Some(action),
            Action::Page(rows) => {
                let last = self.library.count.saturating_sub(rows.unsigned_abs());
                self.library.top = self.library.top.min(last).saturating_add_signed(rows);
            }
            Action::Quit => self.effects.push(Effect::Quit),
            Action::Sheet | Action::Board => {}
            _ => {
                if let Err(refusal) = self.command_game(action) {
                    self.refuse(&refusal);
                }
            }
        }
    }

    fn command_game(&mut self, action: Action) -> Result<(), Refusal> {
        let session = &mut self.session;
        let shown = session.shown().moves().len();
        if action != Action::Hint {
            (self.arrival, self.list_top) = (None, None);
        }
        match action {
            Action::Undo => session.undo()?,
            Action::Redo => session.redo()?,
            Action::Hint if self.screen == Screen::Puzzles => self.trainer.request_hint()?,
            Action::Hint => session.request_hint()?,
            Action::Act(action) if self.screen == Screen::Study => self.study.play(action)?,
            Action::Act(_) if self.screen == Screen::Puzzles => self.trainer.play(Move::Pass)?,
            Action::Act(action) => session.play(action)?,
            Action::Decline => session.decline(),
            Action::TakeOver => session.dismiss_guest(),
            Action::Review => self.review_game()?,
            Action::Resign => session.resign()?,
            Action::Pause => session.set_paused(!session.is_paused()),
            Action::Rematch => session.rematch(),
            Action::PlayOn => session.play_on(),
            Action::View(moves) => session.view(moves),
            Action::Step(Step::First) => session.view(0),
            Action::Step(Step::Previous) => session.view(shown.saturating_sub(1)),
            Action::Step(Step::Next) => session.view(shown + 1),
            Action::Step(Step::Last) => session.view(usize::MAX),
            _ => {}
        }
        Ok(())
    }

    /// Plays on a point, or under gravity in its column. `None` is off the board.
    pub(super) fn place(&mut self, point: Option<Point>) {
        (self.notice, self.list_top, self.foul, self.doomed) = (None, None, None, None);
        let Some(point) = point else {
            return self.refuse(&"that is off the board");
        };
        let landed = self.landed(point);
        let played = match self.screen {
            Screen::Study => self.place_in_study(point),
            Screen::Puzzles => self.trainer.play(landed).map_err(|refusal| self.explain(&refusal)),
            Screen::Start | Screen::Play => {
                self.session.play(landed).map_err(|refusal| self.explain(&refusal))
            }
        };
        match played {
            Err(cause) => self.refuse(&cause),
            Ok(()) if !self.is_playing() => self.sound(crate::sound::Sound::Place),
            Ok(()) => {}
        }
    }

    pub(super) fn landed(&self, point: Point) -> Point {
        self.board()
            .landing(point.column())
            .filter(|_| self.board().rules().has_gravity())
            .unwrap_or(point)
    }

    /// Why a click was refused. A foul is also drawn.
    pub(super) fn explain(&mut self, refusal: &Refusal) -> String {
        match refusal {
            Refusal::Forbidden(point, _) => self.foul = Some(*point),
            Refusal::Illegal(MoveError::Occupied(_))
                if self.board().rules().has_numbered_cells() =>
            {
                return "that cell is occupied".to_owned();
            }
            _ => {}
        }
        refusal.to_string()
    }

    /// Types into a field. Else moves start a new game, and a whole file or a link goes to the study board.
    pub fn paste(&mut self, text: &str) {
        if text.len() > MAX_PASTED_BYTES {
            return self.refuse(&"the clipboard holds too much; open it as a file");
        }
        if let Some(kind) = self.dialog.filter(|kind| kind.has_field()) {
            let text = text.replace("\r\n", "\n");
            self.picker.field.insert(if kind == DialogKind::Comment {
                &text
            } else {
                text.lines().next().unwrap_or_default()
            });
            return self.follow_field();
        }
        let rules =
            if self.screen == Screen::Start { self.draft.rules } else { self.board().rules() };
        let as_file = || Opened::bytes(text.as_bytes(), &self.picker.read_options());
        match Board::from_moves(rules, text) {
            Ok(board) if board.moves().is_empty() => self.refuse(&"the clipboard holds no moves"),
            Ok(board) if self.screen == Screen::Study => {
                self.study.open_record(Record::from(&Game::from(board)))
            }
            Ok(board) => {
                if !self.is_playing() {
                    self.session.start(self.draft);
                }
                self.session.open_position(&Record::from(&Game::from(board)));
                self.show_board();
                self.notice = Some(Status::plain("Pasted the moves as a new game.".to_owned()));
            }
            Err(error) => match as_file() {
                Ok(opened) => self.study_file(opened),
                Err(cause) if error.number == 1 => {
                    self.refuse(&format!("cannot paste that: {cause}"))
                }
                Err(_) => self.refuse(&format!("cannot paste {error}")),
            },
        }
    }

    /// Set-up stones do not fit move text, and go as SGF.
    fn copy(&mut self) {
        let board = self.board();
        let text = match board.setup().stones().next() {
            Some(_) => Export::sgf([&Record::from(&Game::from(board.clone()))]).text().to_owned(),
            None => board.rules().format_moves(board.moves()),
        };
        if text.is_empty() {
            return self.refuse(&"there are no moves to copy");
        }
        self.effects.push(Effect::Copy(text));
        self.notice = Some(Status::plain(sentence("copied the moves")));
    }

    fn choose(&mut self, choice: Choice) {
        let draft = &mut self.draft;
        let rules = draft.rules;
        let (width, height) = (rules.width(), rules.height());
        let changed = match choice {
            Choice::Game(card) => Ok(card.rules()),
            Choice::Width(by) => rules.with_size(width.saturating_add_signed(by), height),
            Choice::Height(by) => rules.with_size(width, height.saturating_add_signed(by)),
            Choice::Connect(by) => rules.with_connect(rules.connect().saturating_add_signed(by)),
            Choice::Variant(variant) => rules
                .with_passes(variant == Variant::Renju)
                .and_then(|rules| rules.with_variant(variant)),
            Choice::Opening(opening) => rules.with_opening(opening),
            _ => Ok(rules),
        };
        draft.rules = changed.clone().unwrap_or(rules);
        self.notice = changed.err().map(|cause| Status::problem(sentence(&cause.to_string())));
        let mode = match choice {
            Choice::Mode(mode) => mode,
            Choice::Level(_) if draft.mode == Mode::Friend => Mode::Computer,
            _ => draft.mode,
        };
        if mode != draft.mode {
            (draft.mode, draft.first) = (mode, mode.usual_first());
        }
        match choice {
            Choice::Level(level) => draft.level = level,
            Choice::First(first) => draft.first = first,
            Choice::Clock(clock) => draft.clock = clock,
            _ => {}
        }
    }

    fn start(&mut self) {
        self.session.start(self.draft);
        self.show_board();
        self.settings.remember(self.draft);
        self.save_settings();
    }

    pub(super) fn show_board(&mut self) {
        self.has_game = true;
        self.switch_to(Screen::Play);
    }

    pub(super) fn show(&mut self, kind: DialogKind) {
        if kind == DialogKind::Games {
            self.session.finish_saving();
            self.library = Library::new(self.session.store(), 0);
        }
        self.dialog = Some(kind);
        self.focus = self.focus.and(Some(Action::Close)).filter(|_| !kind.has_field());
        if kind.has_field() {
            self.prepare_picker(kind);
        }
    }

    fn open(&mut self, path: &Path) {
        match self.session.open(path) {
            Ok(_) => self.show_board(),
            Err(fault) => self.notice = Some(Status::problem(fault.to_string())),
        }
    }

    fn delete(&mut self, index: usize) {
        let Some(game) = self.library.get(index) else { return };
        if self.session.file() == Some(&game.path) {
            // The game on the board goes with its file.
            self.session.start(self.draft);
            self.session.finish_saving();
            (self.screen, self.has_game, self.arrival) = (Screen::Start, false, None);
        }
        self.unfinished.take_if(|unfinished| unfinished.path == game.path);
        let store = self.session.store();
        self.notice =
            store.delete(&game.path).err().map(|fault| Status::problem(fault.to_string()));
        self.library = Library::new(store, self.library.top);
    }

    fn toggle(&mut self, setting: Setting) {
        let settings = &mut self.settings;
        *match setting {
            Setting::LightTheme => &mut settings.light_theme,
            Setting::Sound => &mut settings.muted,
            Setting::ReducedMotion => &mut settings.reduced_motion,
            Setting::MoveNumbers => &mut settings.move_numbers,
            Setting::Analysis => &mut settings.analysis,
            Setting::Coach => &mut settings.coach,
            Setting::Ponder => &mut settings.ponder,
            Setting::KeepRedrawing => &mut settings.keep_redrawing,
        } ^= true;
        if setting == Setting::Sound && self.dialog.is_none() {
            let text = if settings.muted { "Sound is off." } else { "Sound is on." };
            self.notice = Some(Status::plain(text.to_owned()));
        }
        self.apply_settings();
        self.save_settings();
    }

    fn save_settings(&mut self) {
        if let Err(fault) = self.settings_file.save(&self.settings) {
            self.notice = Some(Status::lasting(fault.to_string()));
        }
    }
}
