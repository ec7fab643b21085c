//! The winning rules as numbers, so that the board can be compiled for each.

use rules::{Rules, Stone, Variant};

pub(crate) type Rule = u8;

pub(crate) const FREESTYLE: Rule = 0;
pub(crate) const STANDARD: Rule = 1;
pub(crate) const RENJU: Rule = 2;
pub(crate) const CARO: Rule = 3;
/// Only its patterns differ from those of `CARO`, so one compiled board serves both.
pub(crate) const CARO_EXACT: Rule = 4;
pub(super) const COUNT: usize = 5;

/// `None` unless the game is five in a row on a flat board.
pub(crate) fn of(rules: Rules) -> Option<Rule> {
    /// In the order of their numbers.
    const VARIANTS: [Variant; COUNT] =
        [Variant::Freestyle, Variant::Exact, Variant::Renju, Variant::Caro, Variant::CaroExact];
    if rules.connect() != 5 || rules.has_gravity() {
        return None;
    }
    let number = VARIANTS.iter().position(|&variant| variant == rules.variant())?;
    Some(number as Rule)
}

/// How many cells on each side decide a pattern. An overline or a blocking stone shows only in the fifth.
pub(super) const fn reach(rule: Rule) -> usize {
    if rule == FREESTYLE { 4 } else { 5 }
}

/// Whether enemy stones at both ends spoil a five. Then a four may have several answers.
pub(super) const fn is_caro(rule: Rule) -> bool {
    matches!(rule, CARO | CARO_EXACT)
}

pub(super) const fn has_fouls(rule: Rule, stone: Stone) -> bool {
    matches!((rule, stone), (RENJU, Stone::Black))
}

pub(super) const fn overline_wins(rule: Rule, stone: Stone) -> bool {
    matches!((rule, stone), (FREESTYLE | CARO, _) | (RENJU, Stone::White))
}
