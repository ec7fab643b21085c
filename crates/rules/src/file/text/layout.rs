//! Which lines of a text belong to one game.

use std::collections::HashSet;

use super::dialect::{Dialect, Notation};
use super::item::Item;
use super::line::{Line, Shape, lines};
use crate::Point;
use crate::file::error::{Cause, Place};
use crate::file::{Lines, Reading, Remedy};

/// More lines than the longest game has. The rest of a file is taken to be like them.
const SAMPLE_LINES: usize = 1500;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// What the reader was told.
    pub(super) given: Option<Lines>,
    /// Whether a line without move numbers goes on with the game above it.
    pub(super) joins_bare_lines: bool,
    /// Whether the number at the start of a line counts games, and not moves.
    pub(super) is_list: bool,
    /// Whether moves have numbers.
    pub(super) is_numbered: bool,
}

/// One line of moves, in outline.
struct Row {
    place: Place,
    moves: usize,
    numbers: Vec<usize>,
    starts_with_number: bool,
    /// Whether a label, a result or a score shows that it is a game of its own.
    stands_alone: bool,
    is_run_together: bool,
    points: Vec<Point>,
}

impl Row {
    fn of(line: &Line<'_>, items: &[Item<'_>]) -> Row {
        let is_score = |item: &Item<'_>| matches!(item, Item::Score(_));
        Row {
            place: line.place,
            moves: items.iter().filter(|item| item.is_move()).count(),
            numbers: items.iter().filter_map(Item::number).collect(),
            starts_with_number: items.first().and_then(Item::number).is_some(),
            stands_alone: line.label.is_some()
                || (line.shape == Shape::Digits && items.iter().any(is_score)),
            is_run_together: line.body.len() == 1
                || line.body.windows(2).any(|two| {
                    two[0].end() == two[1].start
                        && two.iter().all(|token| token.digits().next().is_some())
                }),
            points: items.iter().filter_map(Item::point).collect(),
        }
    }
}

impl Layout {
    pub(super) fn of(text: &str, dialect: &Dialect, reading: &mut Reading<'_>) -> Layout {
        let sure = lines(text).filter(|line| !(line.is_doubtful && dialect.has_sure_line));
        let rows = sure.filter_map(|line| Some(Row::of(&line, &dialect.items(&line)?)));
        let rows: Vec<Row> = rows.filter(|row| row.moves > 0).take(SAMPLE_LINES).collect();
        let given = reading.options.lines;
        let is_list = is_list(&rows) && given != Some(Lines::OneGame);
        let is_bare = |row: &&Row| (row.numbers.is_empty() || is_list) && !row.stands_alone;
        let bare: Vec<&Row> = rows.iter().filter(is_bare).collect();

        let is_column = !is_list && bare.iter().all(|row| row.moves == 1);
        let mut seen: HashSet<Point> = HashSet::new();
        let could_be_one_game =
            bare.iter().flat_map(|row| &row.points).all(|&point| seen.insert(point));
        let is_in_rounds = bare.split_last().is_some_and(|(last, others)| {
            last.moves <= 2 && others.iter().all(|row| row.moves == 2 && !row.is_run_together)
        });
        let has_points = !matches!(dialect.notation, Notation::Columns(_));
        let joins_rounds = !is_list && is_in_rounds && could_be_one_game && has_points;
        // Any columns could be one game, but digits that run together are rarely wrapped.
        let may_be_wrapped = if has_points {
            could_be_one_game
        } else {
            bare.iter().all(|row| !row.is_run_together)
        };
        let doubt = if is_column || bare.len() < rows.len() {
            None
        } else if joins_rounds {
            Some(Cause::LinesAreRounds)
        } else {
            may_be_wrapped.then_some(Cause::LinesAreGames)
        };
        if let Some((doubt, second)) = doubt.zip(bare.get(1)).filter(|_| given.is_none()) {
            reading.note(second.place.remark(doubt).settled_by(Remedy::Lines));
        }
        let is_numbered = !is_list && rows.iter().any(|row| !row.numbers.is_empty());
        let has_column = is_column && !bare.is_empty();
        Layout { given, joins_bare_lines: has_column || joins_rounds, is_list, is_numbered }
    }
}

/// Whether lines like `2. h8i9j10` are the entries of a list, and not rows of one game.
fn is_list(rows: &[Row]) -> bool {
    let numbered: Vec<&Row> = rows.iter().filter(|row| !row.numbers.is_empty()).collect();
    let counts_moves = |per_number: usize| {
        let fits = |two: &[&Row]| {
            two[1].numbers[0]
                .checked_sub(two[0].numbers[0])
                .and_then(|step| step.checked_mul(per_number))
                == Some(two[0].moves)
        };
        numbered.len() > 1 && numbered.windows(2).all(fits) && numbered[0].moves > per_number
    };
    numbered.iter().all(|row| row.numbers.len() == 1 && row.starts_with_number)
        && numbered.iter().any(|row| row.moves > 2)
        && !counts_moves(1)
        && !counts_moves(2)
}
