//! A review in words, as every front end and report shows it.

use rules::{Point, Rules, Stone};

use super::case::moves_to_lose;
use super::move_review::MoveReview;
use super::reason::Reason;
use super::review::Review;
use super::say;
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

    /// The grade, and the reason or the praise if there is one.
    pub fn comment_text(&self) -> Text {
        match self.reason().or(self.praise()) {
            Some(reason) => say::grade_and_reason(self.grade_text(), reason.text().clone()),
            None => self.grade_text(),
        }
    }

    /// `The line: i9 j10`, if the reason has a line of more than one move.
    pub fn line_text(&self) -> Option<Text> {
        self.reason().and_then(|reason| line_text(reason, reason.line()))
    }

    /// The same for all of the line, beyond the reader's horizon too.
    pub fn whole_line_text(&self) -> Option<Text> {
        self.reason().and_then(|reason| line_text(reason, reason.whole_line()))
    }

    /// The first player's share of the point after the move, from 0 to 1, as graphs show it.
    pub fn first_players_share(&self) -> f32 {
        let own = self.after().chances() / 100.0;
        if self.mover() == Stone::Black { own } else { 1.0 - own }
    }
}

#[doc(hidden)]
impl Review {
    /// What stands above the lessons.
    pub fn lessons_text(&self) -> Text {
        say::lessons(self.lessons().len())
    }

    /// Which move decided the game, as a sentence. It is `None` if the reader could not have seen that.
    pub fn decisive_text(&self, rules: Rules) -> Option<Text> {
        let Some(found) = self.decisive() else { return Some(say::no_decisive_move()) };
        let played = found.move_text(rules);
        match moves_to_lose(found.after()) {
            Some(moves) => found.reader.follows(moves).then(|| say::decided_at(played)),
            None => self.lessons().contains(&found).then(|| say::biggest_slip(played)),
        }
    }
}

fn line_text(reason: &Reason, line: &[Point]) -> Option<Text> {
    let rules = reason.board().rules();
    let moves: Vec<String> = line.iter().map(|&point| rules.format_move(point)).collect();
    let text = if reason.is_proved() { say::proved_line } else { say::likely_line };
    (line.len() > 1).then(|| text(moves.join(" ")))
}
