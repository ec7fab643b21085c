//! Carries out actions.

use std::path::Path;

use ai::session::{Mode, Refusal, sentence};
use rules::{Board, MoveError, Point};

use super::{Action, App, Choice, DialogKind, Effect, Library, Screen, Setting, Status, Step};

/// No game's moves come near this, even with spaces.
const MAX_PASTED_BYTES: usize = 1 << 16;

impl App {
    pub(super) fn perform(&mut self, action: Action) {
        self.notice = None;
        let doomed = self.library.doomed.take();
        match action {
            Action::Choose(choice) => self.choose(choice),
            Action::Start => self.start(),
            Action::Resume => match self.unfinished.take() {
                Some(game) if !self.has_game => self.open(&game.path),
                _ => self.show_board(),
            },
            Action::NewGame => {
                self.session.suspend();
                (self.screen, self.arrival, self.focus) = (Screen::Start, None, None);
            }
            Action::Copy => self.copy(),
            Action::Paste => self.effects.push(Effect::Paste),
            Action::Toggle(setting) => self.toggle(setting),
            Action::Show(kind) => self.show(kind),
            Action::Close | Action::Backdrop => {
                let opener = self.dialog.take().map(Action::Show);
                self.focus = self.focus.and(opener);
            }
            Action::Open(index) => {
                self.library.get(index).into_iter().for_each(|game| self.open(&game.path))
            }
            Action::Delete(index) if doomed == Some(index) => self.delete(index),
            Action::Delete(index) => self.library.doomed = Some(index),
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
            Action::Hint => session.request_hint()?,
            Action::Resign => session.resign()?,
            Action::Pause => session.set_paused(!session.is_paused()),
            Action::Rematch => session.rematch(),
            Action::PlayOn => session.play_on(),
            Action::View(moves) => session.view(moves),
            Action::Step(Step::First) => session.view(0),
            Action::Step(Step::Previous) => session.view(shown.saturating_sub(1)),
            Action::Step(Step::Next) => session.view(shown + 1),
            Action::Step(Step::Last) => session.view(usize::MAX),
            Action::Line(index) => {
                let line = session.analysis().and_then(|analysis| analysis.lines().get(index));
                line.map(ai::Line::first).map_or(Ok(()), |point| session.play(point))?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Plays on a point, or under gravity in its column. `None` is off the board.
    pub(super) fn place(&mut self, point: Option<Point>) {
        (self.notice, self.list_top) = (None, None);
        let board = self.session.game().board();
        let Some(point) = point else {
            return self.refuse(&"that is off the board");
        };
        let landing = board.landing(point.column()).filter(|_| board.rules().has_gravity());
        match self.session.play(landing.unwrap_or(point)) {
            Err(Refusal::Illegal(MoveError::Occupied(_)))
                if self.session.options().rules.has_numbered_cells() =>
            {
                self.refuse(&"that cell is occupied");
            }
            Err(refusal) => self.refuse(&refusal),
            Ok(()) => {}
        }
    }

    /// Starts a new game from move text. The old one stays saved.
    pub fn paste(&mut self, text: &str) {
        let rules = if self.is_playing() { self.session.options().rules } else { self.draft.rules };
        if text.len() > MAX_PASTED_BYTES {
            return self.refuse(&"the clipboard holds too much to be a game");
        }
        match Board::from_moves(rules, text) {
            Ok(board) if board.moves().is_empty() => self.refuse(&"the clipboard holds no moves"),
            Ok(board) => {
                if !self.is_playing() {
                    self.session.start(self.draft);
                }
                self.session.open_position(&rules::Record::from(&rules::Game::from(board)));
                self.show_board();
                self.notice = Some(Status::plain("Pasted the moves as a new game.".to_owned()));
            }
            Err(error) => self.refuse(&format!("cannot paste {error}")),
        }
    }

    fn copy(&mut self) {
        let board = self.session.shown();
        if board.setup().stones().next().is_some() {
            return self
                .refuse(&"this game starts from set-up stones, which move text cannot hold");
        }
        let text = board.rules().format_moves(board.moves());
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
            Choice::Variant(variant) => rules.with_variant(variant),
            _ => Ok(rules),
        };
        draft.rules = changed.unwrap_or(rules);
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

    fn show_board(&mut self) {
        (self.screen, self.has_game, self.dialog) = (Screen::Play, true, None);
        (self.focus, self.cursor, self.arrival, self.list_top) = (None, None, None, None);
    }

    fn show(&mut self, kind: DialogKind) {
        if kind == DialogKind::Games {
            self.session.finish_saving();
            self.library = Library::new(self.session.store(), 0);
        }
        self.dialog = Some(kind);
        self.focus = self.focus.and(Some(Action::Close));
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
            Setting::KeepRedrawing => &mut settings.keep_redrawing,
        } ^= true;
        if setting == Setting::Sound && self.dialog.is_none() {
            let text = if settings.muted { "Sound is off." } else { "Sound is on." };
            self.notice = Some(Status::plain(text.to_owned()));
        }
        self.session.set_analysis(self.settings.analysis);
        self.save_settings();
    }

    fn save_settings(&mut self) {
        if let Err(fault) = self.settings_file.save(&self.settings) {
            self.notice = Some(Status::lasting(fault.to_string()));
        }
    }
}
