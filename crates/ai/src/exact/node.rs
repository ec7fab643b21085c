//! A position of the solver, and what is known of it without search.
//!
//! A value is for the side to move: 0 for a draw, and for a win half the cells
//! that are empty before the last disc, rounded up. So a quicker win is worth more.

use rules::Board;

use super::shape::{Masks, Word};

/// From this many empty cells on, a position shares its entry with its mirror image.
const MIRRORED_FROM: i32 = 26;

/// What is known of a value: the least and the most that it can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Range {
    pub(super) least: i32,
    pub(super) most: i32,
}

impl Range {
    pub(super) fn exactly(value: i32) -> Range {
        Range { least: value, most: value }
    }

    pub(super) fn within(self, other: Range) -> Range {
        Range { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    /// The same range for the other side, if `is_flipped`.
    pub(super) fn flipped_if(self, is_flipped: bool) -> Range {
        if is_flipped { Range { least: -self.most, most: -self.least } } else { self }
    }
}

/// Inside the search, the side to move never has a win on the spot.
#[derive(Clone, Copy)]
pub(super) struct Node<W> {
    pub(super) own: W,
    pub(super) empty: W,
    /// The empty cells where the opponent would make four.
    pub(super) dangers: W,
    pub(super) empty_count: i32,
}

impl<W: Word> Node<W> {
    pub(super) fn new(board: &Board, masks: Masks<W>) -> Node<W> {
        let mut discs = [W::NONE; 2];
        for (point, stone) in board.stones() {
            let side = &mut discs[usize::from(stone != board.turn())];
            *side = *side | W::single(point.column() as u32 * masks.stride() + point.row() as u32);
        }
        let empty = masks.cells ^ discs[0] ^ discs[1];
        let dangers = masks.completions(discs[1]) & empty;
        Node { own: discs[0], empty, dangers, empty_count: board.empty_count() as i32 }
    }

    /// After digits from 1; `None` unless they are a legal game that is still open.
    #[cfg(feature = "host")]
    pub(super) fn from_digits(digits: &[u8], masks: Masks<W>) -> Option<Node<W>> {
        let mut own = W::NONE;
        let mut taken = W::NONE;
        for digit in digits {
            let column =
                Some(u32::from(digit.wrapping_sub(b'1'))).filter(|&column| column < masks.width)?;
            let cell = Some((taken + masks.bottom) & masks.column(column) & masks.cells)
                .filter(|cell| cell.any())?;
            own = own ^ taken;
            taken = taken | cell;
        }
        let empty = masks.cells ^ taken;
        let node = Node {
            own,
            empty,
            dangers: masks.completions(own ^ taken) & empty,
            empty_count: empty.count() as i32,
        };
        (empty.any() && !masks.has_four(own) && !masks.has_four(own ^ taken)).then_some(node)
    }

    pub(super) fn wins_at_once(self, masks: Masks<W>) -> bool {
        (masks.completions(self.own) & self.playable(masks)).any()
    }

    #[inline(always)]
    pub(super) fn after(self, cell: W, masks: Masks<W>) -> Node<W> {
        let empty = self.empty ^ cell;
        let dangers = masks.completions(self.own | cell) & empty;
        Node { own: self.other(masks), empty, dangers, empty_count: self.empty_count - 1 }
    }

    #[inline(always)]
    pub(super) fn playable(self, masks: Masks<W>) -> W {
        ((masks.cells ^ self.empty) + masks.bottom) & masks.cells
    }

    /// The moves after which the opponent cannot win on the spot.
    #[inline(always)]
    pub(super) fn safe_moves(self, masks: Masks<W>) -> W {
        let playable = self.playable(masks);
        let blocks = playable & self.dangers;
        let moves = if !blocks.any() {
            playable
        } else if blocks.count() == 1 {
            blocks
        } else {
            W::NONE
        };
        moves & !(self.dangers >> 1)
    }

    /// Plays on while there is one safe move. Returns where that ends, and what is known there.
    /// `beta` says which bounds are worth the work, and is for the side to move now.
    #[inline(always)]
    pub(super) fn settle(mut self, beta: i32, masks: Masks<W>) -> (Node<W>, Range) {
        let started = self.empty_count;
        loop {
            let safe = self.safe_moves(masks);
            let empty = self.empty_count;
            if !safe.any() {
                return (self, Range::exactly(-(empty / 2)));
            }
            if empty <= 2 {
                return (self, Range::exactly(0));
            }
            if safe.count() > 1 {
                let beta = if (started - empty) % 2 == 0 { beta } else { 1 - beta };
                let mut range = Range { least: -((empty - 2) / 2), most: (empty - 1) / 2 };
                if range.least < beta && beta <= range.most && (beta >= 0 || self.dangers.any()) {
                    range.most = self.follow_up_bound(masks).unwrap_or(range.most).max(range.least);
                }
                return (self, range);
            }
            self = self.after(safe, masks);
        }
    }

    /// The most that the side to move can get if the opponent answers each disc
    /// on top of it, provided that this leaves it no four.
    ///
    /// Cells are paired from the top of each column, and the mover gets the lower of each
    /// pair. A lone playable cell is answered with another. With an odd number of empty
    /// cells that fails, unless the opponent has a threat to pair one column from instead.
    /// Nothing above a threat that falls to the opponent is ever played.
    #[inline(always)]
    fn follow_up_bound(self, masks: Masks<W>) -> Option<i32> {
        let mut lower = masks.even_from_top;
        if self.empty_count % 2 == 1 {
            let column = (self.dangers & lower).lowest()? / masks.stride();
            lower = lower ^ masks.column(column);
        }
        let threats = self.dangers & !lower;
        let stops = threats | masks.bottom << masks.height;
        let reached = (stops - masks.bottom) ^ stops;
        let lone = self.playable(masks) & !lower;
        let certain = self.own | self.empty & lower & reached;
        if masks.has_four(certain | lone) {
            // Of two lone cells the mover gets only one.
            let first = W::single(lone.lowest().filter(|_| lone.count() == 2)?);
            if masks.has_four(certain | first) || masks.has_four(certain | (lone ^ first)) {
                return None;
            }
        }
        Some(if threats.any() {
            -((self.empty & !reached).count() as i32 / 2 + 1)
        } else {
            -i32::from(masks.has_four(self.other(masks) | self.empty & !lower & !lone))
        })
    }

    /// A number that two positions share only if they play alike.
    #[inline(always)]
    pub(super) fn key(self, masks: Masks<W>) -> W {
        let taken = masks.cells ^ self.empty;
        // Seen from an empty cell, a third disc matters only behind two of one colour.
        // The colour of a disc that matters to no empty cell is left out.
        let live = masks.in_any_direction(|step| {
            let up = self.empty << step & taken;
            let down = self.empty >> step & taken;
            let second_up = up << step & taken;
            let second_down = down >> step & taken;
            let third_up = (second_up & !(self.own ^ self.own << step)) << step;
            let third_down = (second_down & !(self.own ^ self.own >> step)) >> step;
            up | down | second_up | second_down | third_up | third_down
        });
        let key = (self.own & live) + taken;
        if self.empty_count >= MIRRORED_FROM { key.min(masks.mirror(key)) } else { key }
    }

    #[inline(always)]
    pub(super) fn other(self, masks: Masks<W>) -> W {
        masks.cells ^ self.empty ^ self.own
    }
}
