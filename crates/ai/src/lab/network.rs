//! The network as its trainer needs it.

use rules::{Board, Point};

use crate::board::five::Five;
use crate::board::five::rule::{self, Rule};
use crate::board::position::{Position, Status};
use crate::eval::network::Network;
pub use crate::eval::network::layout;

/// The networks of a file. They stay in memory until the program ends.
#[derive(Clone, Copy)]
pub struct Weights([&'static Network; 2]);

/// What the engine makes of a position.
#[derive(Clone, Debug)]
pub struct Reading {
    /// Black's and white's class for each point of the board, in the order of `Rules::points`.
    pub classes: Vec<[u16; 2]>,
    pub value: i32,
    /// The moves that a search would consider, with their priorities.
    pub moves: Vec<(Point, i32)>,
}

impl Weights {
    pub fn embedded() -> Weights {
        Weights([false, true].map(Network::embedded))
    }

    pub fn parse(file: &[u8]) -> Option<Weights> {
        let parse = |is_renju: bool| Some(&*Box::leak(Box::new(Network::parse(file, is_renju)?)));
        Some(Weights([parse(false)?, parse(true)?]))
    }

    /// For five in a row. It is `None` where the board knows what follows, without an estimate.
    pub fn read(self, board: &Board) -> Option<Reading> {
        match rule::of(board.rules())? {
            rule::FREESTYLE => self.read_under::<{ rule::FREESTYLE }>(board),
            rule::STANDARD => self.read_under::<{ rule::STANDARD }>(board),
            rule::RENJU => self.read_under::<{ rule::RENJU }>(board),
            rule::CARO.. => self.read_under::<{ rule::CARO }>(board),
        }
    }

    fn read_under<const RULE: Rule>(self, board: &Board) -> Option<Reading> {
        let five = Five::<RULE, _>::new(board, self.0[usize::from(RULE == rule::RENJU)]);
        (five.status() == Status::Open).then(|| {
            let mut list = Vec::new();
            five.list_moves(&mut list);
            Reading {
                classes: board.rules().points().map(|point| five.classes(point.into())).collect(),
                value: five.evaluate(),
                moves: list
                    .iter()
                    .map(|listed| (listed.cell().point(), listed.priority()))
                    .collect(),
            }
        })
    }
}

impl std::fmt::Debug for Weights {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Weights").finish_non_exhaustive()
    }
}
