//! The first question, the progress page and its profiles.

use ai::desk::{Command, ProfileCommand, Scorecard};
use rules::Preset;

use super::{App, Dialog};
use crate::action::{Action, DialogKind, PersonAction};
use crate::say;

impl App {
    pub(super) fn perform_for_person(&mut self, action: PersonAction, is_repeated: bool) {
        match action {
            PersonAction::Introduce(reader) => {
                self.dialog = None;
                self.send(Command::Profile(ProfileCommand::Introduce(reader)));
            }
            PersonAction::Reader(reader) => {
                self.send(Command::Profile(ProfileCommand::SetReader(reader)))
            }
            PersonAction::Profile(number) => self.change_profile(ProfileCommand::Choose(number)),
            PersonAction::Remove if is_repeated => self.change_profile(ProfileCommand::Remove),
            PersonAction::Remove => {
                self.notices.ask(action.into());
                self.notices.warn(say::remove_again());
            }
            PersonAction::Game(game) => self.load_progress(game),
            PersonAction::Practise(game, slip) => {
                self.dialog = None;
                self.send(Command::Practise(game, slip));
            }
            PersonAction::Course(game) => {
                self.dialog = None;
                self.send(Command::Lesson(Some(game)));
            }
        }
    }

    pub(super) fn show_progress(&mut self, game: Preset) {
        self.load_progress(game);
        self.aim.pass_focus(Some(Action::Close));
    }

    /// If the name is refused, its dialog stays open to show why.
    pub(super) fn name_profile(&mut self, command: ProfileCommand) {
        let is_new = matches!(command, ProfileCommand::Add(_));
        match self.obey(Command::Profile(command)) {
            Ok(()) if is_new => self.show(DialogKind::Welcome),
            Ok(()) => self.show(DialogKind::Progress),
            Err(refusal) => self.present_refusal(&refusal),
        }
    }

    fn change_profile(&mut self, command: ProfileCommand) {
        self.send(Command::Profile(command));
        if let Some(Dialog::Progress(card)) = &self.dialog {
            self.load_progress(card.game);
        }
    }

    fn load_progress(&mut self, game: Preset) {
        match Scorecard::load(self.desk.store(), game) {
            Ok(card) => self.dialog = Some(Dialog::Progress(card)),
            Err(fault) => {
                self.dialog = None;
                self.refuse((&fault).into());
            }
        }
    }
}
