//! Carries out actions.

use std::path::Path;

use ai::session::{Opened, Refusal};
use ai::text::{Text, words};
use rules::{Board, Export, Game, Move, MoveError, Point, Record};

use super::{App, Dialog, Library, draft};
use crate::action::{Action, DialogKind, Effect, Screen, Setting, Sound, Step};
use crate::say;

/// Anything larger should be opened as a file.
const MAX_PASTED_BYTES: usize = 16 << 20;

impl App {
    pub(super) fn perform(&mut self, action: Action) {
        let is_repeated = self.notices.is_asking(action);
        self.notices.clear();
        match action {
            Action::Tab(tab) => self.open_tab(tab),
            Action::Study(action) => self
                .command_study(action, is_repeated)
                .unwrap_or_else(|cause| self.refuse(Text::verbatim(cause))),
            Action::Train(action) => self.command_trainer(action),
            Action::File(action) => self.command_files(action, is_repeated),
            Action::Step(step) if self.screen == Screen::Study => self.step_in_study(step),
            Action::Line(index) => self.place(self.lines().get(index).map(ai::Line::first)),
            Action::Choose(choice) => {
                if let Err(cause) = draft::choose(&mut self.draft, choice) {
                    self.notices.warn(words::sentence(Text::verbatim(cause)));
                }
            }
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
            Action::Close | Action::Backdrop => self.close_dialog(),
            Action::Open(index) => match self.listed_game(index) {
                Some(game) if game.is_study() || self.screen == Screen::Study => {
                    self.open_path(&game.path)
                }
                game => game.into_iter().for_each(|game| self.open(&game.path)),
            },
            Action::Delete(index) if is_repeated => self.delete(index),
            Action::Delete(_) => self.notices.ask(action),
            Action::Page(rows) => {
                if let Some(Dialog::Games(library)) = &mut self.dialog {
                    library.turn_page(rows);
                }
            }
            Action::Quit => self.effects.push(Effect::Quit),
            Action::Sheet | Action::Board => {}
            _ => {
                if let Err(refusal) = self.command_game(action) {
                    self.refuse(Text::verbatim(refusal));
                }
            }
        }
    }

    fn command_game(&mut self, action: Action) -> Result<(), Refusal> {
        let session = &mut self.session;
        let shown = session.shown().moves().len();
        if action != Action::Hint {
            self.animation.end();
            self.move_list_top = None;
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
        self.notices.clear();
        self.move_list_top = None;
        let Some(point) = point else {
            return self.refuse(say::off_the_board());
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
            Err(cause) => self.refuse(Text::verbatim(cause)),
            Ok(()) if !self.is_playing() => self.sound(Sound::Place),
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
            Refusal::Forbidden(point, _) => self.notices.mark_foul(*point),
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
            return self.refuse(say::clipboard_too_full());
        }
        let has_lines = self.dialog_kind() == Some(DialogKind::Comment);
        if let Some(field) = self.dialog.as_mut().and_then(Dialog::field_mut) {
            let text = text.replace("\r\n", "\n");
            field.insert(if has_lines { &text } else { text.lines().next().unwrap_or_default() });
            return self.follow_field();
        }
        let rules =
            if self.screen == Screen::Start { self.draft.rules } else { self.board().rules() };
        let as_file = || Opened::bytes(text.as_bytes(), &self.assumed.read_options());
        match Board::from_moves(rules, text) {
            Ok(board) if board.moves().is_empty() => self.refuse(say::clipboard_has_no_moves()),
            Ok(board) if self.screen == Screen::Study => {
                self.study.open_record(Record::from(&Game::from(board)))
            }
            Ok(board) => {
                if !self.is_playing() {
                    self.session.start(self.draft);
                }
                self.session.open_position(&Record::from(&Game::from(board)));
                self.show_board();
                self.notices.tell(say::pasted());
            }
            Err(error) => match as_file() {
                Ok(opened) => self.study_file(opened),
                Err(cause) if error.number == 1 => {
                    self.refuse(say::cannot_paste_file(Text::verbatim(cause)))
                }
                Err(_) => self.refuse(say::cannot_paste_move(Text::verbatim(error))),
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
            return self.refuse(say::nothing_to_copy());
        }
        self.effects.push(Effect::Copy(text));
        self.notices.tell(say::copied());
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

    fn listed_game(&self, index: usize) -> Option<ai::session::SavedGame> {
        let Some(Dialog::Games(library)) = &self.dialog else { return None };
        library.get(index)
    }

    fn open(&mut self, path: &Path) {
        match self.session.open(path) {
            Ok(_) => self.show_board(),
            Err(fault) => self.notices.warn(Text::verbatim(fault)),
        }
    }

    fn delete(&mut self, index: usize) {
        let Some(game) = self.listed_game(index) else { return };
        if self.session.file() == Some(&game.path) {
            // The game on the board goes with its file.
            self.session.start(self.draft);
            self.session.finish_saving();
            self.screen = Screen::Start;
            self.has_game = false;
            self.animation.end();
        }
        self.unfinished.take_if(|unfinished| unfinished.path == game.path);
        let store = self.session.store();
        if let Err(fault) = store.delete(&game.path) {
            self.notices.warn(Text::verbatim(fault));
        }
        if let Some(Dialog::Games(library)) = &mut self.dialog {
            *library = Library::new(store, library.top);
        }
    }

    fn toggle(&mut self, setting: Setting) {
        self.settings.toggle(setting);
        if setting == Setting::Sound && self.dialog.is_none() {
            self.notices.tell(if self.settings.muted { say::sound_off() } else { say::sound_on() });
        }
        self.apply_settings();
        self.save_settings();
    }

    fn save_settings(&mut self) {
        if let Err(fault) = self.settings_file.save(&self.settings) {
            self.notices.alert(Text::verbatim(fault));
        }
    }
}
