//! Moves and lines in each game's own words.

use rules::{Move, Point, Rules};

/// `h8`, `column 4` or `cell 5`.
pub(in crate::coach) fn place(rules: Rules, played: impl Into<Move>) -> String {
    match played.into() {
        Move::Pass => "passing".to_owned(),
        played if rules.has_gravity() => format!("column {}", rules.format_move(played)),
        played if rules.has_numbered_cells() => format!("cell {}", rules.format_move(played)),
        played => played.to_string(),
    }
}

/// `e5 and i9`, or `columns 1, 2 and 4`.
pub(in crate::coach) fn places(rules: Rules, points: &[Point]) -> String {
    let mut sorted = points.to_vec();
    sorted.sort_by_key(|&point| (rules.format_move(point).parse::<u8>().ok(), point));
    let names: Vec<String> = sorted.into_iter().map(|point| rules.format_move(point)).collect();
    let kind = if rules.has_gravity() {
        "columns "
    } else if rules.has_numbered_cells() {
        "cells "
    } else {
        ""
    };
    match (points, names.split_last()) {
        (&[point], _) => place(rules, point),
        (_, Some((last, others))) => format!("{kind}{} and {last}", others.join(", ")),
        _ => String::new(),
    }
}

/// A point keeps its small letter at the start of a sentence.
pub(in crate::coach) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    match (letters.next(), letters.clone().next()) {
        (Some(first), Some(second)) if !second.is_ascii_digit() => {
            first.to_uppercase().chain(letters).collect()
        }
        _ => text.to_owned(),
    }
}

/// The number of stones in a line that lacks so many, as a word.
pub(super) fn length(rules: Rules, missing: usize) -> String {
    const WORDS: [&str; 10] =
        ["none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let count = rules.connect().saturating_sub(missing);
    WORDS.get(count).map_or(count.to_string(), |&word| word.to_owned())
}

/// `f6-h8`, or `1-5-9`.
pub(super) fn span(rules: Rules, stones: &[Point]) -> String {
    let mut names: Vec<String> = stones.iter().map(|&point| rules.format_move(point)).collect();
    if rules.has_numbered_cells() {
        names.sort();
    } else if names.len() > 2 {
        names.drain(1..names.len() - 1);
    }
    names.join("-")
}

/// Under gravity: `the diagonal from column 2 to column 5`.
pub(super) fn gravity_line(line: &[Point]) -> String {
    let Some((first, last)) = line.first().zip(line.last()) else { return "a line".to_owned() };
    let (left, right) =
        (first.column().min(last.column()) + 1, first.column().max(last.column()) + 1);
    match (left == right, first.row() == last.row()) {
        (true, _) => format!("the stack in column {left}"),
        (_, true) => format!("the row from column {left} to column {right}"),
        _ => format!("the diagonal from column {left} to column {right}"),
    }
}

/// `move` or `5 moves`.
pub(in crate::coach) fn moves(count: usize) -> String {
    if count == 1 { "1 move".to_owned() } else { format!("{count} moves") }
}
