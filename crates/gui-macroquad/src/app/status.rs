//! The one sentence that says how things stand.

use ai::session::{Mode, place_name, sentence};

use super::App;
use crate::sound::Sound;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub text: String,
    pub is_problem: bool,
    /// Whether it outlasts the computer's next move.
    pub is_lasting: bool,
}

impl Status {
    pub fn plain(text: String) -> Status {
        Status { text, ..Status::default() }
    }

    pub fn problem(text: String) -> Status {
        Status { text, is_problem: true, is_lasting: false }
    }

    pub fn lasting(text: String) -> Status {
        Status { is_lasting: true, ..Status::problem(text) }
    }
}

impl App {
    pub fn status(&self) -> Status {
        let usual =
            || Status::plain(if self.is_playing() { self.standing() } else { String::new() });
        self.notice.clone().unwrap_or_else(usual)
    }

    pub fn has_notice(&self) -> bool {
        self.notice.is_some()
    }

    /// Says why something was not done.
    pub(super) fn refuse(&mut self, reason: &impl ToString) {
        self.notice = Some(Status::problem(sentence(&reason.to_string())));
        self.sound(Sound::Refuse);
    }

    fn standing(&self) -> String {
        let session = &self.session;
        let (board, options) = (session.game().board(), session.options());
        let side = options.rules.name_of(board.turn());
        if session.is_viewing() {
            return format!(
                "Looking at move {} of {}.",
                session.shown().moves().len(),
                board.moves().len()
            );
        }
        if let Some(result) = session.result_text() {
            return format!("{result}. Play again, or step back through the game.");
        }
        let reply = board.last_move().map(|point| place_name(options.rules, point));
        match (session.is_thinking(), session.is_human(board.turn())) {
            _ if session.is_paused() => "Paused.".to_owned(),
            (true, true) => "Looking for a hint…".to_owned(),
            (true, false) | (false, false) => format!("{side} is thinking…"),
            (false, true) => session.hint_text().unwrap_or_else(|| match (options.mode, reply) {
                (Mode::Computer, Some(reply)) => format!("The computer played {reply}. Your move."),
                (Mode::Computer, None) => {
                    format!("Your move. Get {} in a row to win.", options.rules.connect())
                }
                _ => format!("{side} to move."),
            }),
        }
    }
}
