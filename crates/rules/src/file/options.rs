//! What a reader is told beside the file.

use super::size::Size;
use crate::Rules;

/// Supplies what a file does not record. What it does record always counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    pub(super) rules: Option<Rules>,
    size: Option<Size>,
    /// The number of the first column.
    pub(super) origin: Option<usize>,
    pub(super) encoding: Option<String>,
    pub(super) lines: Option<Lines>,
    pub(super) pairs: Option<Pairs>,
    pub(super) black_mark: Option<char>,
    pub(super) extension: Option<String>,
}

/// How the lines of a text divide into games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lines {
    /// All of them are one game.
    OneGame,
    /// Each is a game.
    GameEach,
}

/// What a pair of numbers in a text stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pairs {
    /// Steps right and down from the centre, as in Gomocup's lists of openings.
    Offsets,
    /// The row and the column, from 1 at the bottom left, as a move is typed.
    RowAndColumn,
    /// The column and the row, from 0 at the top left, as in the Gomocup protocol.
    Protocol,
}

impl ReadOptions {
    /// The game. Without it, the first rule under which every move is legal is taken.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> ReadOptions {
        ReadOptions { rules: Some(rules), ..self }
    }

    /// The width and height of the board. Without it, the usual size that holds every move is taken.
    #[must_use]
    pub fn with_size(self, width: usize, height: usize) -> ReadOptions {
        ReadOptions { size: Some(Size { width, height }), ..self }
    }

    /// Counts Connect Four columns from 0, even in a text that has no 0.
    #[must_use]
    pub fn with_columns_from_zero(self) -> ReadOptions {
        ReadOptions { origin: Some(0), ..self }
    }

    /// Counts Connect Four columns from 1, so that a 0 is a fault.
    #[must_use]
    pub fn with_columns_from_one(self) -> ReadOptions {
        ReadOptions { origin: Some(1), ..self }
    }

    /// The code page of text that is not Unicode, by a label such as `gbk` or `shift_jis`.
    #[must_use]
    pub fn with_encoding(self, label: &str) -> ReadOptions {
        ReadOptions { encoding: Some(label.to_owned()), ..self }
    }

    /// The label that [`with_encoding`](ReadOptions::with_encoding) gave.
    pub fn encoding(&self) -> Option<&str> {
        self.encoding.as_deref()
    }

    /// Whether the lines of a text are one game or several. Without it, their move numbers and lengths decide.
    #[must_use]
    pub fn with_lines(self, lines: Lines) -> ReadOptions {
        ReadOptions { lines: Some(lines), ..self }
    }

    /// Reads the numbers of a text as pairs of this kind.
    #[must_use]
    pub fn with_pairs(self, pairs: Pairs) -> ReadOptions {
        ReadOptions { pairs: Some(pairs), ..self }
    }

    /// The mark of black's stones in a diagram, `x` or `o`. Without it, the numbers of stones decide.
    #[must_use]
    pub fn with_black_mark(self, mark: char) -> ReadOptions {
        ReadOptions { black_mark: Some(mark.to_ascii_lowercase()), ..self }
    }

    /// The ending of the file's name, without its dot. A binary `.pos` has nothing else to be known by.
    #[must_use]
    pub fn with_extension(self, extension: &str) -> ReadOptions {
        ReadOptions { extension: Some(extension.to_ascii_lowercase()), ..self }
    }

    /// The size that was asked for, outright or through the rules. The usual 15x15 asks for nothing.
    pub(super) fn size(&self) -> Option<Size> {
        let of_rules = self.rules.map(Size::of).filter(|&size| size != Size::of(Rules::GOMOKU));
        self.size.or(of_rules)
    }
}
