//! Picks the fast board, and the evaluator, that suit the rules.

use rules::Board;

use super::network::Network;
use crate::board::five::{Five, rule};
use crate::board::gravity::{Gravity, Wide};
use crate::board::mnk::Mnk;
use crate::board::position::Position;

/// Work that can be done on any fast board.
pub(crate) trait Visitor {
    type Output;
    fn visit<P: Position>(self, position: P) -> Self::Output;
}

/// Hands `visitor` a fast copy of `board`, on which nobody may have won.
pub(crate) fn visit<V: Visitor>(board: &Board, visitor: V) -> V::Output {
    let rules = board.rules();
    if rules.has_gravity() {
        return match rules.width() * (rules.height() + 1) {
            ..=64 => visitor.visit(Gravity::<u64>::new(board)),
            65..=128 => visitor.visit(Gravity::<u128>::new(board)),
            _ => visitor.visit(Gravity::<Wide>::new(board)),
        };
    }
    let Some(rule) = rule::of(rules) else {
        return visitor.visit(Mnk::new(board));
    };
    let network = Network::embedded(rules.variant());
    match rule {
        rule::FREESTYLE => visitor.visit(Five::<{ rule::FREESTYLE }, _>::new(board, network)),
        rule::STANDARD => visitor.visit(Five::<{ rule::STANDARD }, _>::new(board, network)),
        rule::RENJU => visitor.visit(Five::<{ rule::RENJU }, _>::new(board, network)),
        rule::CARO.. => visitor.visit(Five::<{ rule::CARO }, _>::new(board, network)),
    }
}
