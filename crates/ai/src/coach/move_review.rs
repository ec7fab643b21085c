use rules::{Move, Point, Stone};

use super::reason::Reason;
use super::say;
use super::slip::Slip;
use crate::text::Text;
use crate::{Reader, Score};

/// How good a move is. It prints as in JSON: `missed-win`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(feature = "desk", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Grade {
    /// The engine's move, or one that is proved as good.
    Best,
    /// It gives little or nothing away.
    Good,
    /// It is estimated to give something away, passes up a quick win and still wins,
    /// or makes a lost game much easier for the opponent.
    Inaccuracy,
    /// It is estimated to give much away, or in a lost game needlessly allows a win on the spot.
    Mistake,
    /// It passes up a proved win, and no win is found after it.
    MissedWin,
    /// It is proved to lose, in a position that was not.
    Blunder,
}

impl Grade {
    /// Its name for players.
    #[doc(hidden)]
    pub fn text(self) -> Text {
        match self {
            Grade::Best => say::grade_best(),
            Grade::Good => say::grade_good(),
            Grade::Inaccuracy => say::grade_inaccuracy(),
            Grade::Mistake => say::grade_mistake(),
            Grade::MissedWin => say::grade_missed_win(),
            Grade::Blunder => say::grade_blunder(),
        }
    }

    /// What annotators write after such a move.
    #[doc(hidden)]
    pub fn sign(self) -> &'static str {
        match self {
            Grade::Best | Grade::Good => "",
            Grade::Inaccuracy => "?!",
            Grade::Mistake => "?",
            Grade::MissedWin => "×",
            Grade::Blunder => "??",
        }
    }
}

/// One move, graded.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "desk", derive(serde::Serialize, serde::Deserialize))]
pub struct MoveReview {
    pub(super) reader: Reader,
    pub(super) ply: usize,
    pub(super) mover: Stone,
    pub(super) played: Move,
    pub(super) grade: Grade,
    pub(super) is_proved: bool,
    pub(super) best: Option<Move>,
    pub(super) before: Score,
    pub(super) after: Score,
    pub(super) reply: Option<Point>,
    pub(super) reason: Option<Reason>,
    pub(super) slip: Option<Slip>,
    pub(super) praise: Option<Reason>,
    pub(super) refutation: Option<Reason>,
}

impl MoveReview {
    /// The number of the move, from 1.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// Whom it is for.
    #[doc(hidden)]
    pub fn reader(&self) -> Reader {
        self.reader
    }

    /// The side that played it.
    pub fn mover(&self) -> Stone {
        self.mover
    }

    /// The move.
    pub fn played(&self) -> Move {
        self.played
    }

    /// How good it is.
    pub fn grade(&self) -> Grade {
        self.grade
    }

    /// Whether the grade rests on a proof and not on estimates.
    pub fn is_proved(&self) -> bool {
        self.is_proved
    }

    /// The best point to play instead, or this one if it is as good; `None` if a pass is best.
    pub fn best(&self) -> Option<Point> {
        self.best?.point()
    }

    /// The best move to play instead, which may be a pass, or this one if it is as good.
    pub fn best_move(&self) -> Option<Move> {
        self.best
    }

    /// How the mover stood before it.
    pub fn before(&self) -> Score {
        self.before
    }

    /// The score of the move itself, for the mover.
    pub fn after(&self) -> Score {
        self.after
    }

    /// The opponent's best answer; if it is lost, the most stubborn that was found.
    pub fn reply(&self) -> Option<Point> {
        self.reply
    }

    /// Why it is worse than good.
    pub fn reason(&self) -> Option<&Reason> {
        self.reason.as_ref()
    }

    /// The kind of error that the reason tells of.
    #[doc(hidden)]
    pub fn slip(&self) -> Option<Slip> {
        self.slip
    }

    /// What was well seen, if it found a win or met a threat.
    pub fn praise(&self) -> Option<&Reason> {
        self.praise.as_ref()
    }

    /// How the opponent wins after it, if that is proved. Unlike the reason, it names no better move.
    pub fn refutation(&self) -> Option<&Reason> {
        self.refutation.as_ref()
    }
}
