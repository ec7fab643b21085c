//! A line that is played out a move at a time, and the engine's answer to a move that leaves it.

use rules::{Board, Point};

use super::explain::words::place;
use super::explain::{self, Win, contrast};
use super::purse::{is_solvable, patiently};
use super::reason::Reason;
use super::say;
use crate::text::Text;
use crate::text::words::side;
use crate::{Analysis, Engine, Limits, Reader, Score, Verdict};

/// A first look takes this part of the limits. It finds any win that a person can follow.
const FIRST_LOOK_PARTS: u32 = 16;
/// With lower chances than this for either side, in percent, a closer look may find a proof.
const ONE_SIDED: f32 = 25.0;

/// Moves that are still to come.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sequel {
    moves: Vec<Point>,
    /// For the side to move, if the moves are a proof.
    score: Option<Score>,
}

/// What a move does, and the stones concerned.
#[derive(Clone, Debug, Default)]
pub(crate) struct Narration {
    pub(crate) text: Text,
    pub(crate) stones: Vec<Point>,
}

impl Sequel {
    pub(crate) fn of_reason(reason: &Reason) -> Sequel {
        let score = reason.plies.map(|plies| Score::proved(Verdict::Win, plies));
        Sequel { moves: reason.proof.clone(), score }
    }

    /// Of an estimate, only the first move is worth showing.
    pub(crate) fn of_analysis(analysis: &Analysis) -> Sequel {
        let Some(line) = analysis.lines().first() else { return Sequel::default() };
        if line.score().verdict().is_none() {
            return Sequel::of_move(line.first());
        }
        Sequel { moves: line.moves().to_vec(), score: Some(line.score()) }
    }

    /// One move, of which nothing is proved.
    pub(crate) fn of_move(point: Point) -> Sequel {
        Sequel { moves: vec![point], score: None }
    }

    pub(crate) fn first(&self) -> Option<Point> {
        self.moves.first().copied()
    }

    /// What is left after the first move.
    pub(crate) fn rest(&self) -> Sequel {
        let moves = self.moves.iter().skip(1).copied().collect();
        Sequel { moves, score: self.score.and_then(Score::after_best_move) }
    }

    /// Tells of the first move, which is to be made on `board`.
    pub(crate) fn narrate(&self, board: &Board, reader: Reader) -> Narration {
        let Some(point) = self.first() else { return Narration::default() };
        let rules = board.rules();
        let win = self.win(board);
        if let Some(win) = win.filter(|win| reader.follows(win.moves())) {
            let reason = explain::winning_move(win, reader);
            return Narration { text: reason.text, stones: reason.stones };
        }
        let mover = side(rules, board.turn());
        let played = match win {
            Some(win) => say::plays_towards_win(mover, place(rules, point), win.moves()),
            None => say::plays(mover, place(rules, point)),
        };
        let (merit, stones) = contrast::merit(board, point).unwrap_or_default();
        Narration { text: Text::sentences([played, merit]), stones }
    }

    fn win<'a>(&'a self, board: &'a Board) -> Option<Win<'a>> {
        let score = self.score.filter(|score| score.verdict() == Some(Verdict::Win))?;
        Some(Win { board, line: &self.moves, plies: score.plies()? })
    }
}

impl Engine {
    /// The answer to a move that the reader tries. It takes all of `limits` only where a long proof is likely.
    #[doc(hidden)]
    pub fn answer(&mut self, board: &Board, limits: &Limits) -> Analysis {
        let first = self.analyze(board, &limits.share(board, FIRST_LOOK_PARTS));
        let chances = first.score().chances();
        if first.score().verdict().is_some() {
            first
        } else if is_solvable(board) {
            self.analyze(board, &patiently(limits))
        } else if chances.min(100.0 - chances) < ONE_SIDED {
            self.analyze(board, limits)
        } else {
            first
        }
    }
}
