//! Where a proof fails.

use crate::board::Move;

/// Why a [`Proof`](crate::Proof) does not hold. Each kind has the moves from the proof's position
/// to the one that is at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// The move cannot be played.
    #[error("the last move of {} is illegal", names(.0))]
    Illegal(Vec<Move>),
    /// The winner's own move ends the game without a win: it is a foul, or fills the board.
    #[error("the game ends without a win after {}", names(.0))]
    NoWin(Vec<Move>),
    /// The reply has no refutation, and the threat does not beat it.
    #[error("the last move of {} is not refuted", names(.0))]
    Unrefuted(Vec<Move>),
    /// The threat against this reply leaves so many others open that checking it was given up.
    #[error("the threat after {} is not forcing enough to check", names(.0))]
    SlowThreat(Vec<Move>),
}

impl Flaw {
    /// The moves from the proof's position. The last is the one at fault.
    pub fn line(&self) -> &[Move] {
        let (Flaw::Illegal(line)
        | Flaw::NoWin(line)
        | Flaw::Unrefuted(line)
        | Flaw::SlowThreat(line)) = self;
        line
    }
}

fn names(line: &[Move]) -> String {
    line.iter().map(Move::to_string).collect::<Vec<String>>().join(" ")
}
