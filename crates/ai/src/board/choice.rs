//! Picks the fast board that suits the rules.

use rules::{Board, Variant};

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
    match (rules.connect(), rules.variant()) {
        (5, Variant::Freestyle) => visitor.visit(Five::<{ rule::FREESTYLE }>::new(board)),
        (5, Variant::Exact) => visitor.visit(Five::<{ rule::STANDARD }>::new(board)),
        (5, Variant::Renju) => visitor.visit(Five::<{ rule::RENJU }>::new(board)),
        (5, Variant::Caro) => visitor.visit(Five::<{ rule::CARO }>::new(board)),
        (5, Variant::CaroExact) => visitor.visit(Five::<{ rule::CARO_EXACT }>::new(board)),
        _ => visitor.visit(Mnk::new(board)),
    }
}
