use std::time::Duration;

use rules::{Board, Point, Proof};

/// With no more empty points than this, a search of every move is usually quick.
const SMALL_BOARD: usize = 30;

/// Which moves the winner may use in a proof. Each kind includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[cfg_attr(feature = "desk", derive(serde::Serialize, serde::Deserialize))]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = ParseMethodError, parse_err_fn = ParseMethodError::of)]
#[non_exhaustive]
pub enum Method {
    /// Moves after which the next one would complete a line. This is known as VCF.
    Fours,
    /// Moves after which fours would win if the opponent did nothing. This is known as VCT.
    /// Under gravity, where having to move can itself lose, every move counts.
    Threats,
    /// Every move.
    Any,
}

/// The text names no [`Method`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected fours, threats or any")]
#[non_exhaustive]
pub struct ParseMethodError;

impl ParseMethodError {
    fn of(_: &str) -> ParseMethodError {
        ParseMethodError
    }
}

impl Method {
    /// [`Any`](Method::Any) under gravity or with few points left, and else [`Threats`](Method::Threats).
    pub fn usual(board: &Board) -> Method {
        let is_small = board.rules().has_gravity() || board.empty_count() <= SMALL_BOARD;
        if is_small { Method::Any } else { Method::Threats }
    }
}

/// What a search for a win has shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "desk", derive(serde::Serialize, serde::Deserialize))]
pub enum Conclusion {
    /// The side to move wins. A quicker win may exist.
    Win {
        /// The first move.
        first: Point,
        /// The most plies that it takes, of both sides.
        plies: usize,
    },
    /// Every move of this [`Method`] has been tried, and none wins.
    NoWin,
    /// The limits ended the search first.
    Unsettled,
}

/// The result of [`Engine::prove`](crate::Engine::prove).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub(crate) conclusion: Conclusion,
    pub(crate) proof: Option<Proof>,
    pub(crate) nodes: u64,
    pub(crate) elapsed: Duration,
}

impl Attempt {
    /// Whether there is a win.
    pub fn conclusion(&self) -> Conclusion {
        self.conclusion
    }

    /// The tree of the win. A win has none while the search goes on, or if it is too large for the limits.
    pub fn proof(&self) -> Option<&Proof> {
        self.proof.as_ref()
    }

    /// The positions visited by all threads.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// How long it took.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }
}
