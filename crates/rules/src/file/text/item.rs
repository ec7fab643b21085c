//! What a line says, once the file's dialect has given its digits a meaning.

use crate::file::error::Cause;
use crate::tokens::{Ending, Kind, Token};
use crate::{ParsePointError, Point, Stone};

/// A move as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spot {
    Point(Point),
    Pass,
    /// A column or a cell, by its number in the text.
    Numbered(usize),
}

#[derive(Clone, Debug)]
pub(super) enum Item<'a> {
    Number {
        value: usize,
        is_reply: bool,
    },
    Colour(Stone),
    Move(Spot, &'a str),
    /// Text in the place of a move, and why it is none.
    BadMove(&'a str, Box<Cause>),
    End(Ending),
    Comment(&'a str),
    /// A solver's verdict on the position.
    Score(&'a str),
    Tag(&'a str),
}

impl<'a> Item<'a> {
    /// The meaning of a token that has the same one in every dialect.
    pub(super) fn of(token: &Token<'a>) -> Option<Item<'a>> {
        Some(match token.kind {
            Kind::Point(Some(point)) => Item::Move(Spot::Point(point), token.text),
            Kind::Pass => Item::Move(Spot::Pass, token.text),
            Kind::Point(None) | Kind::Garbled => {
                Item::BadMove(token.text, Box::new(Cause::NotPoint { reason: ParsePointError }))
            }
            Kind::MoveNumber { value, is_reply } => Item::Number { value, is_reply },
            Kind::Colour(stone) => Item::Colour(stone),
            Kind::End(ending) => Item::End(ending),
            Kind::Remark | Kind::Word | Kind::Quantity => Item::Comment(token.text),
            Kind::Tag => Item::Tag(token.text),
            Kind::Number | Kind::Link(_) | Kind::Delimiter(_) | Kind::Colon => return None,
        })
    }

    pub(super) fn is_move(&self) -> bool {
        matches!(self, Item::Move(..) | Item::BadMove(..))
    }

    pub(super) fn number(&self) -> Option<usize> {
        let Item::Number { value, .. } = *self else { return None };
        Some(value)
    }

    pub(super) fn point(&self) -> Option<Point> {
        let Item::Move(Spot::Point(point), _) = *self else { return None };
        Some(point)
    }

    pub(super) fn colour(&self) -> Option<Stone> {
        let Item::Colour(stone) = *self else { return None };
        Some(stone)
    }
}
