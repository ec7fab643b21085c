//! Finds the games among the lines of a text, and drops what people write around moves.

use crate::Rules;
use crate::file::{Collection, ReadError, find_ignoring_case};
use crate::notation::{is_separator, move_number, pass_length, split_moves};

/// Words that may stand before moves.
const LABELS: [&str; 7] = ["history()", "moves", "position", "pos", "opening", "game", "line"];
/// Words that may stand after them.
const RESULTS: [&str; 8] = ["1-0", "0-1", "1/2-1/2", "½-½", "*", "b+", "w+", "draw"];

/// A line with moves on it.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) number: usize,
    /// The move number that it starts with, or 0, and what follows that.
    pub(super) numbered: usize,
    pub(super) moves: &'a str,
    /// Whether the line shows that its columns count from 0, or from 1.
    pub(super) origin: Option<usize>,
}

impl Line<'_> {
    /// Whether it starts like `h8`, rather than with a number.
    pub(super) fn has_points(self) -> bool {
        starts_with_point(self.moves)
    }

    pub(super) fn count(self) -> usize {
        split_moves(Rules::CONNECT4, self.moves, self.numbered).take(3).count()
    }

    /// Whether its number counts moves, rather than the games of a list.
    fn numbers_moves(self) -> bool {
        self.numbered > 0 && (self.count() <= 2 || self.moves.contains(['.', ')', ':']))
    }
}

#[derive(Default)]
pub(super) struct Lines<'a> {
    pub(super) title: Option<&'a str>,
    pub(super) moves: Vec<Line<'a>>,
    /// The first line of other text below the first game.
    pub(super) skipped: Option<usize>,
}

impl<'a> Lines<'a> {
    pub(super) fn of(text: &'a str) -> Result<Lines<'a>, ReadError> {
        let all =
            (1..).zip(text.lines()).map(|(number, line)| (number, line.trim_matches(is_separator)));
        let mut all = all
            .filter(|(_, line)| {
                !line.is_empty() && !line.starts_with('#') && !line.starts_with("//")
            })
            .peekable();
        let mut lines = Lines::default();
        while let Some((number, text)) = all.next() {
            let may_be_title = lines.moves.is_empty() && all.peek().is_some();
            match read_line(number, text).filter(|line| !(may_be_title && is_wordy(line.moves))) {
                Some(_) if lines.moves.len() == Collection::MAX_GAMES => {
                    return Err(ReadError::TooManyGames);
                }
                Some(line) => lines.moves.push(line),
                None if lines.moves.is_empty() => lines.title = lines.title.or(Some(text)),
                None => lines.skipped = lines.skipped.or(Some(number)),
            }
        }
        Ok(lines)
    }

    /// A game is a line, unless each line has one move, or move numbers run on.
    pub(super) fn games(&self) -> impl Iterator<Item = &[Line<'a>]> {
        let is_column = self.moves.iter().all(|line| line.count() == 1);
        self.moves.chunk_by(move |one, next| match one.numbers_moves() && next.numbers_moves() {
            true => next.numbered > one.numbered,
            false => is_column,
        })
    }
}

fn read_line(number: usize, text: &str) -> Option<Line<'_>> {
    let (mut moves, mut origin) = (text, None);
    if text.contains("://") || text.contains("?pos=") {
        let start = find_ignoring_case(text, "pos=")
            .map(|at| at + 4)
            .or(text.rfind('/').map(|at| at + 1))?;
        (moves, origin) =
            (text[start..].split(|letter: char| !letter.is_ascii_alphanumeric()).next()?, Some(1));
        if moves.is_empty() && text[..start].ends_with('=') {
            return Some(Line { number, numbered: 0, moves, origin });
        }
    } else if let Some((label, rest)) = text.split('#').next()?.split_once([':', '='])
        && let Some(known) =
            LABELS.iter().position(|known| find_ignoring_case(label, known) == Some(0))
        && !is_wordy(rest)
    {
        (moves, origin) = (rest, (known == 0).then_some(0));
    }
    moves = moves
        .split('#')
        .next()?
        .trim_matches(|letter: char| is_separator(letter) || "[]\"'".contains(letter));
    if let Some((rest, last)) = moves.rsplit_once(char::is_whitespace)
        && RESULTS.iter().any(|result| result.eq_ignore_ascii_case(last))
    {
        moves = rest;
    }
    // In a table, the moves are the first field, unless each has a field of its own.
    moves = moves
        .split_once('\t')
        .filter(|(first, _)| first.len() > 4 && !first.ends_with('.'))
        .map_or(moves, |(first, _)| first);
    let (numbered, moves) = move_number(moves).unwrap_or((0, moves));
    let moves = moves.trim_end_matches('.');
    let is_number = moves
        .strip_prefix(['-', '+'])
        .unwrap_or(moves)
        .starts_with(|first: char| first.is_ascii_digit());
    let points = split_moves(Rules::GOMOKU, moves, numbered)
        .take(8)
        .filter(|word| starts_with_point(word))
        .count();
    (is_number || starts_with_point(moves) || points >= 4).then_some(Line {
        number,
        numbered,
        moves,
        origin,
    })
}

fn starts_with_point(text: &str) -> bool {
    match text.as_bytes() {
        [letter, digit, ..] if letter.is_ascii_alphabetic() && digit.is_ascii_digit() => true,
        _ => pass_length(text)
            .is_some_and(|length| text[length..].is_empty() || starts_with_move(&text[length..])),
    }
}

fn starts_with_move(text: &str) -> bool {
    matches!(text.trim_start_matches(is_separator).as_bytes(), [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..] | [b'0'..=b'9', ..])
}

/// Whether it has a word or a date, as a title does.
fn is_wordy(text: &str) -> bool {
    let is_word = |word: &str| (word.len() >= 3 || !word.is_ascii()) && pass_length(word).is_none();
    let is_date = matches!(text.as_bytes(), [_, _, _, _, b'-' | b'/', b'0'..=b'9', ..])
        && !text.contains(',');
    is_date || text.split(|letter: char| !letter.is_alphabetic()).any(is_word)
}
