//! Moves like `h8`, beside which a number can only count them.

use super::item::Item;
use super::line::Line;
use crate::file::Remark;
use crate::file::draft::Draft;
use crate::file::error::{Cause, Place};
use crate::file::limits::MOST_MOVES;
use crate::tokens::{Kind, Token, Tokens};
use crate::{Action, ParsePointError};

pub(super) fn items<'a>(line: &Line<'a>) -> Vec<Item<'a>> {
    let mut items: Vec<Item<'a>> = Vec::with_capacity(line.body.len());
    let mut last_number: Option<usize> = None;
    for (index, token) in line.body.iter().enumerate() {
        if token.kind != Kind::Number {
            items.extend(Item::of(token));
            continue;
        }
        let is_gap = |token: &&Token<'_>| matches!(token.kind, Kind::Delimiter(_) | Kind::Colon);
        let next = line.body[index + 1..].iter().find(|next| !is_gap(next)).map(|next| next.kind);
        let value = token.magnitude();
        let comes_before_move =
            matches!(next, Some(Kind::Point(_) | Kind::Pass | Kind::Garbled | Kind::Colour(_)));
        let is_due = last_number.is_some_and(|last| (last + 1..=last + 2).contains(&value));
        let counts = if token.has_sign() {
            false
        } else if next.is_none() && is_due {
            // A line may be wrapped between a number and its move.
            !is_gap(&&line.body[index - 1])
        } else {
            comes_before_move || items.is_empty()
        };
        if counts {
            last_number = Some(value.min(MOST_MOVES));
            items.push(Item::Number { value, is_reply: false });
        } else {
            items.push(Item::Score(token.text));
        }
    }
    items
}

/// Appends the moves of a field that holds nothing else, like `h8 i9 -- j10`.
pub(in crate::file) fn read_points(
    text: &str,
    place: Place,
    draft: &mut Draft,
) -> Result<(), Remark> {
    for token in text.lines().flat_map(Tokens::among_moves) {
        let action = match token.kind {
            Kind::Point(Some(point)) => Action::Place(point),
            Kind::Pass => Action::Pass,
            Kind::Delimiter(_) | Kind::MoveNumber { .. } => continue,
            Kind::Point(None)
            | Kind::Number
            | Kind::Garbled
            | Kind::Colour(_)
            | Kind::End(_)
            | Kind::Quantity
            | Kind::Word
            | Kind::Remark
            | Kind::Tag
            | Kind::Link(_)
            | Kind::Colon => {
                let reason = Cause::NotPoint { reason: ParsePointError };
                return Err(place.remark(Cause::bad_move(draft.len() + 1, token.text, reason)));
            }
        };
        if draft.len() > MOST_MOVES {
            break;
        }
        draft.extend(action, place);
    }
    Ok(())
}
