//! Black's fouls in Renju. The tables mark suspects, and only a double three needs more than they say.

use rules::Stone;

use super::Five;
use super::evaluator::Evaluator;
use super::lines::{self, Alignment, Slot, Window};
use super::pattern::Pattern;
use super::rule::{self, Rule};
use super::shape::threat;
use crate::board::position::{Candidate, Cell, retain_from};

/// Black stones that are imagined on the board, latest first.
#[derive(Clone, Copy)]
struct Imagined<'a> {
    cell: Cell,
    earlier: Option<&'a Imagined<'a>>,
}

#[derive(PartialEq)]
enum Judgement {
    Five,
    Foul,
    Plain,
}

impl<const RULE: Rule, E: Evaluator> Five<RULE, E> {
    /// Whether the side to move may not play this empty point.
    #[inline]
    pub(super) fn is_forbidden(&self, cell: Cell) -> bool {
        rule::has_fouls(RULE, self.turn)
            && self.has_at(cell, Stone::Black, threat::SUSPECT)
            && self.judge(cell, None) == Judgement::Foul
    }

    /// Removes the forbidden moves from `start` on.
    #[inline]
    pub(super) fn drop_fouls(&self, list: &mut Vec<Candidate>, start: usize) {
        if rule::has_fouls(RULE, self.turn) && self.has(Stone::Black, threat::SUSPECT) {
            retain_from(list, start, |cell| !self.is_forbidden(cell));
        }
    }

    /// Whether, after black plays `cell`, each straight four of its three is beyond
    /// suspicion. No white stone can then turn one of them into a foul.
    pub(super) fn has_sound_three(&self, cell: Cell) -> bool {
        let shape = self.shape(cell, Stone::Black);
        let mut threes = (0..4).filter(|&way| Pattern::of(shape.along(way)).is_open_three());
        threes.any(|direction| {
            self.straight_fours(self.lines.window(cell, direction)).all(|point| {
                let shape =
                    self.shape(point, Stone::Black).with(direction, Pattern::OpenFour as u8);
                self.worth[0].of(shape).threats() & threat::SUSPECT == 0
            })
        })
    }

    fn judge(&self, cell: Cell, imagined: Option<&Imagined<'_>>) -> Judgement {
        let mut windows = [0, 1, 2, 3].map(|direction| self.lines.window::<RULE>(cell, direction));
        for stone in std::iter::successors(imagined, |stone| stone.earlier) {
            if let Some(Alignment { direction, slot }) =
                lines::alignment(cell, stone.cell, rule::reach(RULE))
            {
                windows[direction] = windows[direction].with(slot, Stone::Black);
            }
        }
        let patterns =
            windows.map(|window| Pattern::of(self.pattern(window, Slot::CENTRE, Stone::Black)));
        if patterns.contains(&Pattern::Five) {
            return Judgement::Five;
        }
        if Pattern::is_certain_foul(patterns) {
            return Judgement::Foul;
        }
        let threes =
            || windows.into_iter().zip(patterns).filter(|(_, pattern)| pattern.is_open_three());
        let imagined = Imagined { cell, earlier: imagined };
        let is_real = |&(window, _): &(Window<RULE>, Pattern)| {
            self.straight_fours(window)
                .any(|point| self.judge(point, Some(&imagined)) == Judgement::Plain)
        };
        let is_double = threes().nth(1).is_some() && threes().filter(is_real).nth(1).is_some();
        if is_double { Judgement::Foul } else { Judgement::Plain }
    }

    /// The points that would make a straight four with a black stone at the centre.
    fn straight_fours(&self, window: Window<RULE>) -> impl Iterator<Item = Cell> {
        let makes_one = move |&slot: &Slot| {
            self.pattern(window.with(slot, Stone::Black), Slot::CENTRE, Stone::Black)
                == Pattern::OpenFour as u8
        };
        window.empty_neighbours().filter(makes_one).map(move |slot| window.cell(slot))
    }
}
