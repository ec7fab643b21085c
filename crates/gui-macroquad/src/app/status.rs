//! The one sentence that says how things stand.

use ai::session::{Mode, Standing, place_name};
use ai::text::{Text, words};

use super::{App, Status};
use crate::action::{Screen, Sound};

impl App {
    pub fn status(&self) -> Status {
        let usual = || match self.screen {
            Screen::Start => Status::default(),
            Screen::Play => Status {
                is_problem: self.session.offer().is_some(),
                ..Status::plain(Text::Verbatim(self.standing()))
            },
            Screen::Study => Status::plain(Text::Verbatim(self.study_standing())),
            Screen::Puzzles if self.trainer.is_thinking() => {
                Status::plain(Text::verbatim("Thinking…"))
            }
            Screen::Puzzles => Status {
                is_problem: self.trainer.standing() == Standing::Refuted,
                ..Status::plain(Text::verbatim(self.trainer.feedback()))
            },
        };
        self.notices.said().cloned().unwrap_or_else(usual)
    }

    /// Says, in a clause, why something was not done.
    pub(super) fn refuse(&mut self, reason: Text) {
        self.notices.warn(words::sentence(reason));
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
            return format!("{result}. Play again, or review the game.");
        }
        if let Some(words) =
            session.offer_text().or(session.hint().map(|hint| hint.text())).or(session.guidance())
        {
            return words;
        }
        match (session.is_thinking(), session.is_humans_turn(), options.mode) {
            _ if session.is_stalled() => "The engine has failed, and the game is kept.".to_owned(),
            _ if session.is_paused() => "Paused.".to_owned(),
            (true, true, _) => "Thinking…".to_owned(),
            (_, false, _) => {
                format!("{} is thinking…", options.rules.name_of(session.game().actor()))
            }
            (_, _, Mode::Computer) => self.computers_last_words(),
            _ if board.moves().last() == Some(&rules::Move::Pass) => {
                format!("{side} to move, after a pass.")
            }
            _ => format!("{side} to move."),
        }
    }

    /// What the computer did last, with its choice of a colour if it has only just made one.
    fn computers_last_words(&self) -> String {
        let (session, rules) = (&self.session, self.session.options().rules);
        let choice = |action: rules::Action| format!("{}. ", session.choice_text(1, action));
        let is_own = |stone: rules::Stone| session.is_human(stone);
        match *session.game().played() {
            [] => format!("Your move. Get {} in a row to win.", rules.connect()),
            [.., taken @ rules::Action::Take(stone)] if !is_own(stone) => {
                format!("{}Your move.", choice(taken))
            }
            [.., rules::Action::Take(_)] => "Your move.".to_owned(),
            [.., taken @ rules::Action::Take(stone), rules::Action::Place(point)]
                if !is_own(stone) =>
            {
                format!("{}It played {point}. Your move.", choice(taken))
            }
            [.., rules::Action::Place(point)] => {
                format!("The computer played {}. Your move.", place_name(rules, point))
            }
            _ => "The computer passed. Your move.".to_owned(),
        }
    }

    fn study_standing(&self) -> String {
        let (study, board) = (&self.study, self.study.board());
        let graded = study.graded(study.node());
        let is_decisive =
            graded.is_some() && study.review().and_then(|(review, _)| review.decisive()) == graded;
        let reason = graded
            .and_then(|graded| graded.reason())
            .map(|reason| format!("{}{reason}", if is_decisive { "The key move. " } else { "" }));
        let progress = study.is_reviewing().then(|| {
            format!(
                "Reviewing… {} moves done.",
                study.review().map_or(0, |(review, _)| review.moves().len())
            )
        });
        let comment = Some(study.comment().trim())
            .filter(|comment| !comment.is_empty())
            .map(|comment| comment[..comment.floor_char_boundary(6000)].to_owned());
        let parts: Vec<String> = [progress, reason, comment].into_iter().flatten().collect();
        match board.outcome() {
            _ if !parts.is_empty() => parts.join("\n"),
            Some(_) => "The game is over.".to_owned(),
            None if study.line().is_empty() && board.stones().next().is_none() => {
                "Open a file with the folder button, paste a game, or play moves for both sides."
                    .to_owned()
            }
            None => format!("{} to move.", board.rules().name_of(board.turn())),
        }
    }
}
