//! Which moments of a game teach its reader most.

use std::cmp::Reverse;

use super::case::{moves_to_lose, moves_to_win};
use super::move_review::{Grade, MoveReview};
use super::reason::Reason;
use super::review::Review;
use super::slip::Slip;
use crate::Reader;

const MOST_FOR_A_SIDE: usize = 3;

/// How much a weak move teaches, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    /// It still wins, or the game was past saving.
    Slight,
    /// It is judged by an estimate, or by a proof that the reader cannot follow.
    Hidden,
    /// Its punishment, or the win that it passed up, was there to be seen.
    Visible,
    /// For an expert, the move that decided the game.
    Decisive,
    /// It gave the game away on the spot.
    Fatal,
}

impl Review {
    /// The weak moves that teach the reader most, and the most telling first. There are at most
    /// three for each side. An error whose punishment is short comes before one that only a long proof shows.
    pub fn lessons(&self) -> Vec<&MoveReview> {
        let mut weak: Vec<&MoveReview> =
            self.moves().iter().filter(|graded| graded.reason().is_some()).collect();
        let loser = self.loser();
        weak.sort_by_cached_key(|graded| {
            let fall = (graded.before().chances() - graded.after().chances()) as i32;
            let worth = self.worth(graded);
            // Of errors that could not be seen, the largest counts, and not the shortest.
            let length = graded.length().filter(|_| worth >= Worth::Visible);
            let is_losers = Some(graded.mover()) == loser;
            (Reverse(worth), !is_losers, length, -fall, Reverse(graded.ply()))
        });
        let mut lessons: Vec<&MoveReview> = Vec::new();
        for graded in weak {
            if self.adds_to(&lessons, graded) {
                lessons.push(graded);
            }
        }
        lessons
    }

    fn adds_to(&self, lessons: &[&MoveReview], graded: &MoveReview) -> bool {
        let own: Vec<&&MoveReview> =
            lessons.iter().filter(|lesson| lesson.mover() == graded.mover()).collect();
        // One threat may be overlooked for several turns.
        let repeats = |lesson: &&&MoveReview| {
            lesson.slip == graded.slip
                && lesson.reason().map(Reason::stones) == graded.reason().map(Reason::stones)
        };
        let is_vague = |lesson: &MoveReview| self.worth(lesson) <= Worth::Hidden;
        let has_vague = own.iter().any(|lesson| is_vague(lesson));
        let is_filler = match self.worth(graded) {
            Worth::Slight => !own.is_empty(),
            Worth::Hidden => has_vague && graded.reader == Reader::Beginner,
            Worth::Visible | Worth::Decisive | Worth::Fatal => false,
        };
        own.len() < MOST_FOR_A_SIDE && !is_filler && !own.iter().any(repeats)
    }

    fn worth(&self, graded: &MoveReview) -> Worth {
        let is_still_won = moves_to_win(graded.after()).is_some();
        let is_visible = graded.length().is_some_and(|moves| graded.reader.follows(moves));
        if graded.slip == Some(Slip::GaveUp) {
            Worth::Slight
        } else if self.ends_game(graded) {
            Worth::Fatal
        } else if is_still_won && graded.length() != Some(1) {
            Worth::Slight
        } else if graded.reader == Reader::Expert && self.decisive() == Some(graded) {
            Worth::Decisive
        } else if is_visible {
            Worth::Visible
        } else {
            Worth::Hidden
        }
    }

    /// Whether it allowed a win on the spot, and the game went no further than that.
    fn ends_game(&self, graded: &MoveReview) -> bool {
        let is_gift = moves_to_lose(graded.after()).is_some_and(|moves| moves <= 1);
        let is_last_own = self.moves().last().is_some_and(|last| last.ply() <= graded.ply() + 1);
        is_gift && is_last_own && self.loser() == Some(graded.mover())
    }
}

impl MoveReview {
    /// The winner's moves in the shorter of the win that it passed up and the win that it allows.
    fn length(&self) -> Option<usize> {
        let lengths = [moves_to_win(self.before), moves_to_lose(self.after)];
        lengths.into_iter().flatten().min().filter(|_| self.slip != Some(Slip::UnevenOpening))
    }

    /// Whether it loses within the reader's horizon, and another move would not.
    fn is_avoidable_loss(&self) -> bool {
        let is_in_sight =
            |score| moves_to_lose(score).is_some_and(|moves| self.reader.follows(moves));
        self.reason.is_some()
            && self.refutation.is_some()
            && is_in_sight(self.after)
            && !is_in_sight(self.before)
    }

    /// Whether a coach should offer to take it back. A beginner's first move is left alone.
    #[doc(hidden)]
    pub fn deserves_warning(&self) -> bool {
        let is_beginners_first = self.reader == Reader::Beginner && self.ply <= 2;
        self.is_avoidable_loss() && !is_beginners_first
    }

    /// Whether the position before it has a solution that the reader can find.
    #[doc(hidden)]
    pub fn makes_puzzle(&self) -> bool {
        (self.grade == Grade::MissedWin && self.had_visible_win()) || self.is_avoidable_loss()
    }

    /// Whether it solves such a position: it keeps a win that could be seen, and allows no loss that could.
    #[doc(hidden)]
    pub fn is_sound(&self) -> bool {
        if self.had_visible_win() {
            moves_to_win(self.after).is_some()
        } else {
            !self.is_avoidable_loss()
        }
    }

    /// Whether the opponent then wins within so many moves.
    #[doc(hidden)]
    pub fn loses_within(&self, moves: usize) -> bool {
        moves_to_lose(self.after).is_some_and(|needed| needed <= moves)
    }

    fn had_visible_win(&self) -> bool {
        moves_to_win(self.before).is_some_and(|moves| self.reader.follows(moves))
    }
}
