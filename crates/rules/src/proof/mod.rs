//! The proof of a win, as a tree that anyone can check.

mod flaw;
mod record;
mod verify;
mod walk;

pub use self::flaw::Flaw;
pub use self::record::ProofError;
use crate::board::{Board, Move, Point};

/// A claim that the side to move wins, with its answer to every defence.
/// It holds only if [`verify`](Proof::verify) says so.
///
/// ```
/// use rules::{Attack, Board, Proof, Rules};
///
/// // X has two corners, and the third makes two threats at once.
/// let board = Board::from_moves(Rules::TICTACTOE, "a1b2c3a3")?;
/// let attack = Attack { point: "c1".parse()?, threat: vec![], defences: vec![] };
/// assert_eq!(Proof { board, attack }.verify(), Ok(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The position, with the winner to move.
    pub board: Board,
    /// The winner's first move, and all that follows it.
    pub attack: Attack,
}

/// A move of the winner's, and what beats each reply to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attack {
    /// The move.
    pub point: Point,
    /// The winner's next moves after any reply that is not among the defences. It plays them in
    /// order whatever happens, and completes a line as soon as it can. So a four needs none.
    pub threat: Vec<Point>,
    /// The replies that stop the threat.
    pub defences: Vec<Defence>,
}

/// A reply that needs an answer of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Defence {
    /// The move.
    pub reply: Move,
    /// `None` if the tree has reached the same position before, by another order of moves.
    pub refutation: Option<Attack>,
}

impl Proof {
    /// How many moves the tree has, of both sides.
    pub fn size(&self) -> usize {
        self.attack.size()
    }
}

impl Attack {
    fn size(&self) -> usize {
        let refutations = self.defences.iter().filter_map(|defence| defence.refutation.as_ref());
        1 + self.defences.len() + refutations.map(Attack::size).sum::<usize>()
    }
}
