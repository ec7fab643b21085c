//! The commands of a game in progress.

use ai::session::{Document, Progress, Refusal, Session, action_name};
use rules::MoveError;

use super::command::{self, Command};
use super::{Console, Output};
use crate::menu::Menu;

impl Console {
    pub(super) fn obey(&mut self, command: Command<'_>) -> Result<(), String> {
        match command {
            Command::Move(text) => return self.play(text),
            Command::Undo => self.step(Session::undo, "Took back").map_err(Refusal::sentence)?,
            Command::Redo => self.step(Session::redo, "Played again").map_err(Refusal::sentence)?,
            Command::Hint => self.session.request_hint().map_err(Refusal::sentence)?,
            Command::Resign => self.session.resign().map_err(Refusal::sentence)?,
            Command::New | Command::Rematch => {
                if command == Command::New {
                    self.session.restart()
                } else {
                    self.session.rematch()
                }
                self.introduce(&[]);
            }
            Command::Menu => {
                self.session.suspend();
                self.menu = Some(Menu::new(
                    self.session.options(),
                    None,
                    Progress::load(self.session.store()).unwrap_or_default(),
                ));
                self.output.push(Output::Changed);
            }
            Command::Pause => {
                let was_paused = self.session.is_paused();
                self.session.set_paused(!was_paused);
                if self.session.is_paused() == was_paused {
                    return Err("Only a game between computers can be paused.".to_owned());
                }
            }
            Command::Retry | Command::TakeOver if !self.session.is_stalled() => {
                return Err("No engine has failed.".to_owned());
            }
            Command::Coach => {
                self.session.set_coach(!self.session.has_coach());
                self.note(format!(
                    "The coach is {}.",
                    if self.session.has_coach() { "on" } else { "off" }
                ));
            }
            Command::Retry => self.session.set_paused(false),
            Command::TakeOver => self.session.dismiss_guest(),
            Command::Save { name, may_replace } => {
                self.save(name, may_replace).map_err(|fault| fault.to_string())?
            }
            Command::Board => self.output.push(Output::Changed),
            Command::Help => self.output.push(Output::Page(command::help(self.rules()))),
            Command::Load(_)
            | Command::Study(_)
            | Command::Review
            | Command::Puzzle(_)
            | Command::Lesson(_)
            | Command::Quit => {
                unreachable!("these work in the menu too")
            }
        }
        Ok(())
    }

    fn play(&mut self, text: &str) -> Result<(), String> {
        match text.to_lowercase().as_str() {
            "" => return Ok(()),
            "y" | "yes" if self.session.offer().is_some() => return self.obey(Command::Undo),
            "n" | "no" if self.session.offer().is_some() => {
                self.session.decline();
                return Ok(());
            }
            "y" | "yes" if self.is_over() => return self.obey(Command::Rematch),
            "n" | "no" if self.is_over() => {
                self.has_quit = true;
                return Ok(());
            }
            _ => {}
        }
        self.session.check_turn().map_err(|refusal| match refusal {
            Refusal::Illegal(MoveError::GameOver) => {
                "The game is over. Type rematch, review, undo or quit.".to_owned()
            }
            _ => refusal.sentence(),
        })?;
        self.session.play(command::read_action(self.session.game(), text)?).map_err(|refusal| {
            if let Refusal::Forbidden(_, foul) = &refusal {
                self.marked = foul.lines().concat();
                self.output.push(Output::Changed);
            }
            refusal.sentence()
        })
    }

    /// Undoes or redoes, and says which moves that covered.
    fn step(
        &mut self,
        change: fn(&mut Session) -> Result<(), Refusal>,
        verb: &str,
    ) -> Result<(), Refusal> {
        let before = self.session.game().played().to_vec();
        change(&mut self.session)?;
        let after = self.session.game().played();
        let covered = before.get(after.len()..).unwrap_or_else(|| &after[before.len()..]);
        let name = |&action: &rules::Action| match action_name(self.rules(), action) {
            name if action.as_move().is_some() || action.ending().is_some() => name,
            name => format!("\"{name}\""),
        };
        self.note(format!(
            "{verb} {}.",
            covered.iter().map(name).collect::<Vec<String>>().join(" and ")
        ));
        self.output.push(Output::Changed);
        Ok(())
    }
}
