//! What the moves of a file are written as. One file has one dialect.

use super::columns::ColumnDialect;
use super::item::Item;
use super::line::{Line, Shape, is_point, lines};
use super::pairs::{PairDialect, looks_paired};
use super::points;
use crate::Rules;
use crate::file::size::Size;
use crate::file::{Collection, Lines, ReadError, Reading};
use crate::tokens::{Kind, LONGEST_MOVE_NUMBER};

const USUAL_SIDES: [usize; 2] = [15, 20];

pub(super) struct Dialect {
    pub(super) notation: Notation,
    /// Whether any line is surely moves. If none is, the doubtful ones are all there is.
    pub(super) has_sure_line: bool,
}

pub(super) enum Notation {
    Points(Size),
    Pairs(PairDialect),
    Columns(ColumnDialect),
}

/// How many lines are of each notation.
#[derive(Clone, Copy, Default)]
struct Votes {
    points: usize,
    digits: usize,
}

impl Dialect {
    pub(super) fn of(text: &str, reading: &mut Reading<'_>) -> Result<Dialect, ReadError> {
        let mut sure = Votes::default();
        let mut doubtful = Votes::default();
        let mut extent = 0;
        let mut moves = 0;
        let mut has_pairs = false;
        let mut games = 0;
        for line in lines(text).filter(Line::has_moves) {
            let votes = if line.is_doubtful { &mut doubtful } else { &mut sure };
            votes.points += usize::from(line.shape == Shape::Points);
            votes.digits += usize::from(line.shape == Shape::Digits);
            has_pairs = has_pairs || (line.shape == Shape::Digits && looks_paired(&line));
            // The `U12` of a title must not make the board larger.
            for token in line.body.iter().filter(|_| !line.is_doubtful) {
                if let Kind::Point(Some(point)) = token.kind {
                    moves += 1;
                    extent = extent.max(point.column().max(point.row()) + 1);
                }
            }
            if moves.max(sure.digits) > Collection::MAX_NODES {
                return Err(ReadError::TooManyNodes);
            }
            if reading.options.lines != Some(Lines::OneGame) && surely_starts_game(&line) {
                games += 1;
                reading.allow_games(games)?;
            }
        }
        let has_sure_line = sure.points + sure.digits > 0;
        let votes = if has_sure_line { sure } else { doubtful };
        let has_digits = |rules: Rules| rules.has_gravity() || rules.has_numbered_cells();
        let is_paired = reading.options.pairs.is_some()
            || reading.options.rules.map_or(has_pairs, |rules| !has_digits(rules));
        let notation = if votes.points >= votes.digits {
            Notation::Points(reading.guess_size(extent, &USUAL_SIDES))
        } else if is_paired {
            Notation::Pairs(PairDialect::of(text, reading))
        } else {
            Notation::Columns(ColumnDialect::of(text, reading).map_err(ReadError::Damaged)?)
        };
        Ok(Dialect { notation, has_sure_line })
    }

    pub(super) fn size(&self) -> Size {
        match &self.notation {
            Notation::Points(size) => *size,
            Notation::Pairs(pairs) => pairs.size,
            Notation::Columns(columns) => Size::of(columns.rules),
        }
    }

    /// What a line says; `None` if it is words, or numbers among points.
    pub(super) fn items<'a>(&self, line: &Line<'a>) -> Option<Vec<Item<'a>>> {
        match (line.shape, &self.notation) {
            (Shape::Blank | Shape::Header | Shape::Prose, _) => None,
            (Shape::Digits, Notation::Points(_))
                if line.site().is_none() && !is_move_number(line) =>
            {
                None
            }
            (_, Notation::Points(_)) => Some(points::items(line)),
            (_, Notation::Pairs(pairs)) => Some(pairs.items(line)),
            (_, Notation::Columns(columns)) => Some(columns.items(line)),
        }
    }
}

/// Whether a line starts a game in any dialect and layout, so that games can be counted early.
fn surely_starts_game(line: &Line<'_>) -> bool {
    let Some(first) = line.body.first().filter(|_| !line.is_doubtful) else { return false };
    let is_first_move = first.kind == Kind::MoveNumber { value: 1, is_reply: false };
    let is_columns = first.kind == Kind::Number && first.digits().count() > LONGEST_MOVE_NUMBER;
    let is_points = line.body.len() > 2 && line.body.iter().all(is_point);
    is_first_move || is_columns || is_points
}

/// Whether a line of digits among points is a numbered move that has lost its letter, or a row
/// that has its number and no move yet.
fn is_move_number(line: &Line<'_>) -> bool {
    let is_delimiter = |kind: Kind| matches!(kind, Kind::Delimiter(_));
    match &line.body[..] {
        [first, rest @ ..] if first.kind == Kind::Number => {
            !rest.is_empty() && rest.iter().all(|token| is_delimiter(token.kind))
        }
        [first, ..] => matches!(first.kind, Kind::MoveNumber { .. }),
        [] => false,
    }
}
