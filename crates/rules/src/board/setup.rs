use std::collections::BTreeMap;

use super::point::Point;
use super::rules::Rules;
use super::stone::Stone;

/// Stones placed freely, and the side to move. Nothing is checked until
/// [`Board::from_setup`](crate::Board::from_setup).
///
/// ```
/// use rules::{Board, Rules, Setup, Stone};
///
/// let setup = Setup::new(Rules::GOMOKU)
///     .with_stone("h8".parse()?, Stone::White)
///     .with_turn(Stone::White);
/// assert_eq!(Board::from_setup(&setup)?.turn(), Stone::White);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Setup {
    rules: Rules,
    stones: BTreeMap<Point, Stone>,
    turn: Stone,
}

/// Why a [`Setup`] is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A stone lies outside the board.
    #[error("{0} is off the board")]
    OffBoard(Point),
    /// Under gravity, a stone has an empty point below it.
    #[error("{0} has nothing under it")]
    Floating(Point),
    /// Each side has a winning line.
    #[error("both sides have a winning line")]
    TwoWinners,
}

impl Setup {
    /// An empty board with black to move.
    pub fn new(rules: Rules) -> Setup {
        Setup { rules, stones: BTreeMap::new(), turn: Stone::Black }
    }

    /// Puts a stone on a point, in place of any that was there.
    #[must_use]
    pub fn with_stone(mut self, point: Point, stone: Stone) -> Setup {
        self.stones.insert(point, stone);
        self
    }

    /// Empties a point.
    #[must_use]
    pub fn without_stone(mut self, point: Point) -> Setup {
        self.stones.remove(&point);
        self
    }

    /// Sets the side to move.
    #[must_use]
    pub fn with_turn(self, turn: Stone) -> Setup {
        Setup { turn, ..self }
    }

    /// The rules of the game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The side to move.
    pub fn turn(&self) -> Stone {
        self.turn
    }

    pub(crate) fn len(&self) -> usize {
        self.stones.len()
    }

    /// The stones, by column and then by row.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Stone)> {
        self.stones.iter().map(|(&point, &stone)| (point, stone))
    }
}
