//! The names of moves and lines, which the coach's sentences take as arguments.

use rules::{FoulKind, Move, Point, Rules};

use crate::coach::say;
use crate::runtime::sort_by_key;
use crate::text::Text;

/// `h8`, `column 4` or `cell 5`.
pub(in crate::coach) fn place(rules: Rules, played: impl Into<Move>) -> Text {
    match played.into().point() {
        None => say::passing(),
        Some(point) if rules.has_gravity() => say::column(rules.format_move(point)),
        Some(point) if rules.has_numbered_cells() => say::cell(rules.format_move(point)),
        Some(point) => Text::verbatim(point),
    }
}

/// `e5 and i9`, or `columns 1, 2 and 4`.
pub(in crate::coach) fn places(rules: Rules, points: &[Point]) -> Text {
    if let &[point] = points {
        return place(rules, point);
    }
    let mut sorted = points.to_vec();
    sort_by_key(&mut sorted, |&point| point);
    // Columns and cells go by their numbers.
    sort_by_key(&mut sorted, |&point| rules.format_move(point).parse::<u8>().ok());
    let mut names: Vec<Text> =
        sorted.into_iter().map(|point| Text::verbatim(rules.format_move(point))).collect();
    let Some(last) = names.pop() else { return Text::EMPTY };
    let others = Text::List(names);
    if rules.has_gravity() {
        say::columns(others, last)
    } else if rules.has_numbered_cells() {
        say::cells(others, last)
    } else {
        say::points(others, last)
    }
}

/// `f6-h8`, or `1-5-9`.
pub(super) fn span(rules: Rules, stones: &[Point]) -> Text {
    let mut names: Vec<String> = stones.iter().map(|&point| rules.format_move(point)).collect();
    if rules.has_numbered_cells() {
        sort_by_key(&mut names, String::clone);
    } else if names.len() > 2 {
        names.drain(1..names.len() - 1);
    }
    Text::verbatim(names.join("-"))
}

/// Under gravity: `the diagonal from column 2 to column 5`.
pub(super) fn gravity_line(line: &[Point]) -> Text {
    let Some((first, last)) = line.first().zip(line.last()) else { return say::some_line() };
    let left = first.column().min(last.column()) + 1;
    let right = first.column().max(last.column()) + 1;
    if left == right {
        say::stack(left)
    } else if first.row() == last.row() {
        say::row(left, right)
    } else {
        say::diagonal(left, right)
    }
}

/// What the catalogue selects a foul's name by.
pub(super) fn foul_key(kind: FoulKind) -> String {
    kind.to_string().replace(' ', "-")
}
