//! What a reason or a hint draws on the board.

use rules::{Board, Move, Point};

use super::place_name;
use crate::{Hint, Reason};

#[derive(Clone, Debug, Default)]
pub struct Marks {
    /// The position to draw in place of the usual one.
    pub board: Option<Board>,
    /// The points that the words are about.
    pub rings: Vec<Point>,
    /// Moves to number from 1, as yet unplayed.
    pub line: Vec<Point>,
    /// The move that was played where `line` is better.
    pub cross: Option<Point>,
    /// Where to look, or with one point what to play.
    pub hint: Vec<Point>,
}

impl Marks {
    pub fn of_reason(reason: &Reason, played: Move) -> Marks {
        let (board, line) = (reason.board(), reason.line());
        let is_free = |point: &Point| board.stone_at(*point).is_none() && !line.contains(point);
        Marks {
            board: Some(board.clone()),
            rings: reason.stones().to_vec(),
            line: line.to_vec(),
            cross: played.point().filter(is_free),
            hint: Vec::new(),
        }
    }
}

/// A hint, and how much of it has been given.
#[derive(Clone, Debug)]
pub struct Hinting {
    hint: Hint,
    stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Nudge,
    Area,
    Answer,
}

impl Hinting {
    /// Where there is nothing to find, the advice comes at once.
    pub(super) fn new(hint: Hint) -> Hinting {
        Hinting { stage: if hint.nudge().is_some() { Stage::Nudge } else { Stage::Answer }, hint }
    }

    pub(super) fn advance(&mut self) {
        let has_area = self.stage == Stage::Nudge && self.hint.area().len() > 1;
        self.stage = if has_area { Stage::Area } else { Stage::Answer };
    }

    pub fn text(&self) -> String {
        let (rules, nudge) =
            (self.hint.reason().board().rules(), self.hint.nudge().unwrap_or_default());
        match (self.stage, self.hint.area()) {
            (Stage::Area, [first, .., last]) => {
                let (first, last) = (place_name(rules, *first), place_name(rules, *last));
                format!("Hint: {nudge} Look from {first} to {last}. Ask again for the move.")
            }
            (Stage::Nudge | Stage::Area, _) => format!("Hint: {nudge} Ask again for more."),
            (Stage::Answer, _) => {
                format!(
                    "Hint: try {}. {}",
                    place_name(rules, self.hint.best_move()),
                    self.hint.reason()
                )
            }
        }
    }

    pub fn marks(&self) -> Marks {
        match self.stage {
            Stage::Nudge => Marks::default(),
            Stage::Area => Marks { hint: self.hint.area().to_vec(), ..Marks::default() },
            Stage::Answer => {
                let reason = self.hint.reason();
                let rings = reason
                    .stones()
                    .iter()
                    .copied()
                    .filter(|&point| reason.board().stone_at(point).is_some());
                let hint = self.hint.best_move().point().into_iter().collect();
                Marks { hint, rings: rings.collect(), ..Marks::default() }
            }
        }
    }
}
