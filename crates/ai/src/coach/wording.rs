//! A review in words, as every front end and report shows it.

use rules::{Rules, Stone};

use super::move_review::MoveReview;
use super::review::Review;
use super::say;
use crate::Verdict;
use crate::text::{Text, words};

#[doc(hidden)]
impl MoveReview {
    /// `12. White h9`.
    pub fn move_text(&self, rules: Rules) -> Text {
        let side = words::side(rules, self.mover());
        say::numbered_move(self.ply(), side, words::place(rules, self.played()))
    }

    /// `Blunder (proved)`.
    pub fn grade_text(&self) -> Text {
        let grade = self.grade().text();
        if self.is_proved() { say::proved_grade(grade) } else { say::estimated_grade(grade) }
    }

    /// The grade, and the reason if there is one.
    pub fn comment_text(&self) -> Text {
        match self.reason() {
            Some(reason) => say::grade_and_reason(self.grade_text(), reason.text().clone()),
            None => self.grade_text(),
        }
    }

    /// `The line: i9 j10`, if the reason has a line of more than one move.
    pub fn line_text(&self) -> Option<Text> {
        let reason = self.reason().filter(|reason| reason.line().len() > 1)?;
        let rules = reason.board().rules();
        let moves: Vec<String> =
            reason.line().iter().map(|&point| rules.format_move(point)).collect();
        let moves = moves.join(" ");
        Some(if reason.is_proved() { say::proved_line(moves) } else { say::likely_line(moves) })
    }

    /// The first player's share of the point after the move, from 0 to 1, as graphs show it.
    pub fn first_players_share(&self) -> f32 {
        let own = self.after().chances() / 100.0;
        if self.mover() == Stone::Black { own } else { 1.0 - own }
    }
}

#[doc(hidden)]
impl Review {
    /// Which move decided the game, as a sentence.
    pub fn decisive_text(&self, rules: Rules) -> Text {
        match self.decisive() {
            Some(found) if found.after().verdict() == Some(Verdict::Loss) => {
                say::decided_at(found.move_text(rules))
            }
            Some(found) => say::biggest_slip(found.move_text(rules)),
            None => say::no_decisive_move(),
        }
    }
}
