use std::fmt;

use rules::{Board, Point};

use super::theme::Theme;
use crate::text::Text;

/// Why a move is good or bad. It prints as a few sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "desk", derive(serde::Serialize, serde::Deserialize))]
pub struct Reason {
    pub(super) theme: Theme,
    pub(super) text: Text,
    pub(super) board: Board,
    pub(super) line: Vec<Point>,
    pub(super) proof: Vec<Point>,
    /// How soon the side to move wins along the proof, if it does.
    pub(super) plies: Option<usize>,
    pub(super) stones: Vec<Point>,
    pub(super) only: Vec<Point>,
}

impl Reason {
    /// Words about a position, with no line and no stones to show.
    pub(super) fn new(theme: Theme, text: Text, board: Board) -> Reason {
        Reason {
            theme,
            text,
            board,
            line: Vec::new(),
            proof: Vec::new(),
            plies: None,
            stones: Vec::new(),
            only: Vec::new(),
        }
    }

    /// The same, with one more sentence at its end.
    pub(super) fn followed_by(self, sentence: Text) -> Reason {
        Reason { text: Text::sentences([self.text, sentence]), ..self }
    }

    /// Its sentences, for any language.
    #[doc(hidden)]
    pub fn text(&self) -> &Text {
        &self.text
    }

    /// The kind of win that it is about.
    pub fn theme(&self) -> Theme {
        self.theme
    }

    /// Whether it rests on a proof and not an estimate.
    pub fn is_proved(&self) -> bool {
        self.theme != Theme::Preference
    }

    /// The position where [`line`](Reason::line) starts: after a move that it refutes, or before one that it improves on.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The play that shows it. In a proof, each of the winner's moves keeps the win; the line may stop before the end.
    /// It goes no further than the [`Reader`](crate::Reader) can follow, and may be empty.
    pub fn line(&self) -> &[Point] {
        &self.line
    }

    /// The same line as far as it is known, for a reader who asks for it.
    pub fn whole_line(&self) -> &[Point] {
        &self.proof
    }

    /// The points concerned, to highlight.
    pub fn stones(&self) -> &[Point] {
        &self.stones
    }

    /// The only defences, if all other moves are proved to lose; else empty.
    pub fn only(&self) -> &[Point] {
        &self.only
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text.to_string())
    }
}
