use rules::{Board, Stone};

/// Estimates below this read as an even game, and from the second on as a clear lead.
const SLIGHT_LEAD: i32 = 100;
const CLEAR_LEAD: i32 = 300;

/// A lead of this much multiplies the odds of winning by e.
pub(crate) const ODDS_SCALE: i32 = 300;

/// A proved result, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "desk", derive(serde::Serialize, serde::Deserialize))]
pub enum Verdict {
    /// It wins against every defence.
    Win,
    /// Neither side can force a win.
    Draw,
    /// It loses whatever it plays.
    Loss,
}

/// How a position stands for the side to move: a proved result or an estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "desk", derive(serde::Serialize, serde::Deserialize))]
pub struct Score(Standing);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "desk", derive(serde::Serialize, serde::Deserialize))]
enum Standing {
    Proved { verdict: Verdict, plies: usize },
    Estimated(i32),
}

impl Score {
    pub(crate) const fn proved(verdict: Verdict, plies: usize) -> Score {
        Score(Standing::Proved { verdict, plies })
    }

    pub(crate) const fn estimated(value: i32) -> Score {
        Score(Standing::Estimated(value))
    }

    /// The result, if it is proved.
    pub const fn verdict(self) -> Option<Verdict> {
        match self.0 {
            Standing::Proved { verdict, .. } => Some(verdict),
            Standing::Estimated(_) => None,
        }
    }

    /// For a proved result, the moves of both sides until the game ends.
    /// A win takes at most this many; a quicker one may exist.
    pub const fn plies(self) -> Option<usize> {
        match self.0 {
            Standing::Proved { plies, .. } => Some(plies),
            Standing::Estimated(_) => None,
        }
    }

    /// Where nothing is proved, how far ahead the side to move seems to be.
    /// About 100 is a slight lead and 300 a clear one.
    pub const fn estimate(self) -> Option<i32> {
        match self.0 {
            Standing::Proved { .. } => None,
            Standing::Estimated(value) => Some(value),
        }
    }

    /// The share of the point that the side to move may expect, in percent. Only a proof gives 0 or 100.
    pub fn chances(self) -> f32 {
        match self.0 {
            Standing::Proved { verdict: Verdict::Win, .. } => 100.0,
            Standing::Proved { verdict: Verdict::Draw, .. } => 50.0,
            Standing::Proved { verdict: Verdict::Loss, .. } => 0.0,
            Standing::Estimated(value) => {
                (100.0 / (1.0 + (-value as f32 / ODDS_SCALE as f32).exp())).clamp(2.0, 98.0)
            }
        }
    }

    /// The score of the move that led here, for the side that played it.
    pub(crate) const fn before_move(self) -> Score {
        match self.0 {
            Standing::Proved { verdict: Verdict::Win, plies } => {
                Score::proved(Verdict::Loss, plies + 1)
            }
            Standing::Proved { verdict: Verdict::Draw, plies } => {
                Score::proved(Verdict::Draw, plies + 1)
            }
            Standing::Proved { verdict: Verdict::Loss, plies } => {
                Score::proved(Verdict::Win, plies + 1)
            }
            Standing::Estimated(value) => Score::estimated(-value),
        }
    }

    /// For the opponent after the best move, if this score is proved.
    pub(crate) fn after_best_move(self) -> Option<Score> {
        let verdict = match self.verdict()? {
            Verdict::Win => Verdict::Loss,
            Verdict::Draw => Verdict::Draw,
            Verdict::Loss => Verdict::Win,
        };
        Some(Score::proved(verdict, self.plies()?.checked_sub(1)?))
    }

    /// Whether one side seems far ahead, though nothing is proved.
    pub(crate) fn is_clear_lead(self) -> bool {
        self.estimate().is_some_and(|value| value.abs() >= CLEAR_LEAD)
    }

    /// A number that orders scores: any win above any estimate, and a quicker win above a slower.
    pub(crate) fn merit(self) -> i32 {
        const PROVED: i32 = 1_000_000;
        match self.0 {
            Standing::Proved { verdict: Verdict::Win, plies } => PROVED - plies as i32,
            Standing::Proved { verdict: Verdict::Loss, plies } => plies as i32 - PROVED,
            Standing::Proved { verdict: Verdict::Draw, .. } => 0,
            Standing::Estimated(value) => value,
        }
    }

    /// The side that wins or is ahead on `board`.
    pub(crate) fn leader(self, board: &Board) -> Option<Stone> {
        let is_mover = match self.0 {
            Standing::Proved { verdict: Verdict::Draw, .. } => return None,
            Standing::Proved { verdict, .. } => verdict == Verdict::Win,
            Standing::Estimated(value) if value.abs() < SLIGHT_LEAD => return None,
            Standing::Estimated(value) => value > 0,
        };
        Some(if is_mover { board.turn() } else { board.turn().opponent() })
    }
}
