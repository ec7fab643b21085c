//! PlayOK writes the steps of an opening rule in the places of moves.
//!
//! The two columns are the two players. A colour is one player's choice, and `--` is a turn
//! that the player sat out. In Renju the two offered fifth moves come before the one that was kept.

use super::item::{Item, Spot};
use crate::Point;
use crate::file::error::Place;

/// After so many stones no opening rule has anything left to do, and `--` is a pass.
const OPENING_STONES: usize = 6;
/// The stones that stand when fifth moves are offered.
const BEFORE_OFFERS: usize = 4;

/// What the steps said.
#[derive(Default)]
pub(super) struct Opening {
    pub(super) is_renju: bool,
    /// Whether the player who began ended up with white.
    pub(super) is_swapped: bool,
    /// The fifth move that was offered and not kept.
    pub(super) refused_offer: Option<Point>,
}

/// Whether a record without tags has one colour in the place of a move, after the first three.
pub(super) fn has_choice(items: &[(Place, Item<'_>)]) -> bool {
    let is_colour = |(_, item): &&(Place, Item<'_>)| matches!(item, Item::Colour(_));
    let before =
        items.iter().take_while(|item| !is_colour(item)).filter(|(_, item)| item.is_move());
    let is_numbered = items.iter().any(|(_, item)| item.number().is_some());
    is_numbered && items.iter().filter(is_colour).count() == 1 && before.count() >= 3
}

/// Leaves only the moves that were played, and the comments.
pub(super) fn take_steps(items: &mut Vec<(Place, Item<'_>)>) -> Opening {
    let mut turns = items.iter().map(|(_, item)| item).filter(|item| item.is_move());
    let is_renju = matches!(turns.nth(1), Some(Item::Move(Spot::Pass, _)));
    let mut opening = Opening { is_renju, ..Opening::default() };
    opening.refused_offer = refused_offer(items).filter(|_| is_renju);
    let has_offers = opening.refused_offer.is_some();

    let mut turn = 0;
    let mut moves = 0;
    let mut offered = 0;
    items.retain(|(_, item)| {
        let is_step = match item {
            Item::Colour(_) => true,
            Item::Move(Spot::Pass, _) => moves < OPENING_STONES,
            Item::Move(..) if has_offers && moves == BEFORE_OFFERS && offered < 2 => {
                offered += 1;
                true
            }
            Item::Move(..) | Item::BadMove(..) => false,
            Item::Number { .. }
            | Item::End(_)
            | Item::Comment(_)
            | Item::Score(_)
            | Item::Tag(_) => return true,
        };
        if !is_step {
            // The kept fifth move stands in the column of the player who chose it.
            if moves >= 3 && !(has_offers && moves == BEFORE_OFFERS) {
                opening.is_swapped = turn % 2 != moves % 2;
            }
            moves += 1;
        }
        turn += 1;
        !is_step
    });
    opening
}

/// The offer that was not kept, if the seventh point repeats one of the two before it.
fn refused_offer(items: &[(Place, Item<'_>)]) -> Option<Point> {
    let points = items.iter().filter_map(|(_, item)| item.point());
    match points.skip(BEFORE_OFFERS).take(3).collect::<Vec<Point>>()[..] {
        [first, second, kept] if kept == first => Some(second),
        [first, second, kept] if kept == second => Some(first),
        _ => None,
    }
}
