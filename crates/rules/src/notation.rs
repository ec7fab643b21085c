//! Moves as people type and read them.

use crate::{Board, Move, MoveError, Point, Rules};

/// How much of a wrong move an error repeats.
const QUOTED_CHARS: usize = 20;

/// Why typed text is not a legal move. The message ends with the expected form.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMoveError {
    /// The text has no form that a move can have.
    #[error("\"{text}\" is not a move; expected {}", rules.move_form())]
    #[non_exhaustive]
    Unreadable {
        /// The start of the text, safe to print.
        text: String,
        /// The rules that it was read under.
        rules: Rules,
    },
    /// The text names a place that the board does not have.
    #[error("{place} is off the board; expected {}", rules.move_form())]
    #[non_exhaustive]
    OffBoard {
        /// The place, in words: `column 8`.
        place: String,
        /// The rules that it was read under.
        rules: Rules,
    },
    /// The text names a move that cannot be played now.
    #[error("{}; expected {}", rules.explain(*reason), rules.expected_after(*reason))]
    #[non_exhaustive]
    Illegal {
        /// Why it cannot be played.
        reason: MoveError,
        /// The rules that it was read under.
        rules: Rules,
    },
}

/// A wrong move in a list of moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} ({text}): {reason}")]
#[non_exhaustive]
pub struct MoveListError {
    /// The place of the move in the list, from 1.
    pub number: usize,
    /// The start of the move's text, safe to print.
    pub text: String,
    /// What is wrong with it.
    pub reason: ParseMoveError,
}

impl Rules {
    /// A move as players write it: a cell of 3x3, a column under gravity, a point or `pass`.
    pub fn format_move(self, played: impl Into<Move>) -> String {
        let Move::Place(point) = played.into() else { return Move::Pass.to_string() };
        if self.has_gravity() {
            (point.column() + 1).to_string()
        } else if self.has_numbered_cells() && self.contains(point) {
            ((2 - point.row()) * 3 + point.column() + 1).to_string()
        } else {
            point.to_string()
        }
    }

    /// Moves as one word that [`Board::from_moves`] reads: `4453`, `h8i9` or `10,3`. A pass is `--`.
    pub fn format_moves(self, moves: &[Move]) -> String {
        let separator = if self.has_gravity() && !self.digits_run_together() { "," } else { "" };
        let word =
            |played: &Move| played.point().map_or("--".to_owned(), |point| self.format_move(point));
        moves.iter().map(word).collect::<Vec<_>>().join(separator)
    }

    /// How a move is typed, in words: `a column from 1 to 7`.
    pub fn move_form(self) -> String {
        let centre = self.centre();
        if self.has_gravity() {
            format!("a column from 1 to {}", self.width())
        } else if self.has_numbered_cells() {
            format!("a cell from 1 to 9, or a point like {centre}")
        } else {
            let last = self.points().last().unwrap_or(centre);
            let (row, column) = (centre.row() + 1, centre.column() + 1);
            format!("a point from a1 to {last}, like {centre} or {row} {column} (row, then column)")
        }
    }

    /// Whether moves are the cells 1 to 9, by rows from the top left.
    pub const fn has_numbered_cells(self) -> bool {
        !self.has_gravity() && self.width() == 3 && self.height() == 3
    }

    pub(crate) fn digits_run_together(self) -> bool {
        self.has_numbered_cells() || (self.has_gravity() && self.width() <= 9)
    }

    fn explain(self, reason: MoveError) -> String {
        match reason {
            MoveError::Occupied(point) if self.has_numbered_cells() => {
                format!("cell {} ({point}) is occupied", self.format_move(point))
            }
            _ => reason.to_string(),
        }
    }

    fn expected_after(self, reason: MoveError) -> String {
        match reason {
            MoveError::GameOver => {
                format!("no further move (until the end, a move is {})", self.move_form())
            }
            _ => self.move_form(),
        }
    }
}

impl Board {
    /// Plays a list of moves from the empty board.
    ///
    /// Moves may run together (`h8i9`) or have spaces, commas or semicolons
    /// between them, and may be numbered (`1. h8 2. i9`). Digits run together only
    /// on 3x3 and, under gravity, on up to nine columns.
    ///
    /// # Errors
    ///
    /// At the first move that cannot be read or played.
    pub fn from_moves(rules: Rules, text: &str) -> Result<Board, MoveListError> {
        let mut board = Board::new(rules);
        for (index, word) in split_moves(rules, text, 0).enumerate() {
            let played = board.parse_move(word).and_then(|played| {
                board.play(played).map_err(|reason| ParseMoveError::Illegal { reason, rules })
            });
            played.map_err(|reason| MoveListError {
                number: index + 1,
                text: quote(word),
                reason,
            })?;
        }
        Ok(board)
    }

    /// Reads one move in the form that [`Rules::move_form`] describes, in either
    /// letter case. A pass is `pass` or `--`.
    ///
    /// # Errors
    ///
    /// If the text is not a move, or not a legal one.
    pub fn parse_move(&self, text: &str) -> Result<Move, ParseMoveError> {
        let rules = self.rules();
        let text = text.trim_matches(is_separator);
        let played = if pass_length(text) == Some(text.len()) {
            Move::Pass
        } else {
            let place = Place::read(rules, text)
                .ok_or_else(|| ParseMoveError::Unreadable { text: quote(text), rules })?;
            let off_board = || ParseMoveError::OffBoard { place: place.name(text), rules };
            Move::Place(place.locate(self).ok_or_else(off_board)?)
        };
        self.check(played).map_err(|reason| ParseMoveError::Illegal { reason, rules })?;
        Ok(played)
    }
}

/// What a typed move names. Numbers count from 1, as typed.
#[derive(Clone, Copy)]
enum Place {
    Column(usize),
    Cell(usize),
    Point { column: usize, row: usize },
    RowAndColumn { row: usize, column: usize },
}

impl Place {
    fn read(rules: Rules, text: &str) -> Option<Place> {
        let first = text.chars().next()?;
        if first.is_ascii_alphabetic() {
            let column = usize::from(first.to_ascii_lowercase() as u8 - b'a') + 1;
            return Some(Place::Point { column, row: number(text[1..].trim_start())? });
        }
        if let Some(column) = number(text).filter(|_| rules.has_gravity()) {
            return Some(Place::Column(column));
        }
        let mut numbers = text.split(is_separator).filter(|word| !word.is_empty()).map(number);
        match (numbers.next()??, numbers.next(), numbers.next()) {
            (cell, None, _) if rules.has_numbered_cells() => Some(Place::Cell(cell)),
            (row, Some(column), None) if !rules.has_gravity() => {
                Some(Place::RowAndColumn { row, column: column? })
            }
            _ => None,
        }
    }

    fn locate(self, board: &Board) -> Option<Point> {
        let rules = board.rules();
        match self {
            Place::Column(number) => {
                let column = number.checked_sub(1)?;
                // A full column gives its top point, so that the board can say why it is refused.
                board.landing(column).or(rules.point(column, rules.height() - 1))
            }
            Place::Cell(number) => {
                let index = number.checked_sub(1)?;
                rules.point(index % 3, 2_usize.checked_sub(index / 3)?)
            }
            Place::Point { column, row } | Place::RowAndColumn { row, column } => {
                rules.point(column.checked_sub(1)?, row.checked_sub(1)?)
            }
        }
    }

    fn name(self, text: &str) -> String {
        match self {
            Place::Column(_) => format!("column {}", quote(text)),
            Place::Cell(_) => format!("cell {}", quote(text)),
            Place::Point { .. } => quote(text),
            Place::RowAndColumn { row, column } => format!("row {row}, column {column}"),
        }
    }
}

/// A run of digits. One too long for `usize` is still a number, and off the board.
fn number(text: &str) -> Option<usize> {
    let all_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    all_digits.then(|| text.parse().unwrap_or(usize::MAX))
}

pub(crate) fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | ';' | '_' | '\u{feff}')
}

/// The length of the word for a pass, if `text` starts with one.
pub(crate) fn pass_length(text: &str) -> Option<usize> {
    let starts_with =
        |word: &&str| text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    ["--", "pass"].into_iter().find(starts_with).map(str::len)
}

/// A move number such as `12.` at the start of `text`, and what follows it.
pub(crate) fn move_number(text: &str) -> Option<(usize, &str)> {
    let digits = text.bytes().take(4).take_while(u8::is_ascii_digit).count();
    let rest = text[digits..].strip_prefix(['.', ')', ':'])?.trim_start_matches('.');
    Some((text[..digits].parse().ok()?, rest.trim_start_matches(is_separator)))
}

/// Cuts a list into words that should each be one move. `numbered` is the last move number before it.
pub(crate) fn split_moves(
    rules: Rules,
    text: &str,
    mut numbered: usize,
) -> impl Iterator<Item = &str> {
    // Numbers count moves or rounds, and go up from 1. Any other is no number, but a fault.
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_separator);
        if let Some((number, after)) = move_number(rest)
            && (numbered.max(1)..=numbered + 1 + usize::from(numbered > 0)).contains(&number)
        {
            (numbered, rest) = (number, after);
        }
        let first = rest.chars().next()?;
        let after_first = &rest[first.len_utf8()..];
        let digits = after_first.bytes().take_while(u8::is_ascii_digit).count();
        let tail = if first.is_ascii_digit() {
            if rules.digits_run_together() { 0 } else { digits }
        } else if let Some(length) = pass_length(rest) {
            length - 1
        } else if first.is_ascii_alphabetic() && digits > 0 {
            if rules.has_numbered_cells() { 1 } else { digits }
        } else {
            after_first.find(is_separator).unwrap_or(after_first.len())
        };
        let word;
        (word, rest) = rest.split_at(first.len_utf8() + tail);
        Some(word)
    })
}

/// The start of someone's text, with control characters made visible.
pub(crate) fn quote(text: &str) -> String {
    let mut quoted: String = text.chars().take(QUOTED_CHARS).flat_map(char::escape_debug).collect();
    if text.chars().nth(QUOTED_CHARS).is_some() {
        quoted.push_str("...");
    }
    quoted
}
