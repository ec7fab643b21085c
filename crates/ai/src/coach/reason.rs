use std::fmt;

use rules::{Board, Point};

/// Why a move is good or bad. It prints as a few sentences for a beginner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub(crate) theme: Theme,
    pub(crate) text: String,
    pub(crate) board: Board,
    pub(crate) line: Vec<Point>,
    pub(crate) stones: Vec<Point>,
    pub(crate) only: Vec<Point>,
}

/// How a game is won. The names are Gomoku's, where a four lacks one stone and a three two.
///
/// It prints as a name for players: `double three`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Theme {
    /// One move completes a line.
    Line,
    /// An open three becomes a four with both ends free.
    OpenFour,
    /// One move makes fours on two lines.
    DoubleFour,
    /// One move makes a four and an open three.
    FourThree,
    /// One move makes two open threes.
    DoubleThree,
    /// Four after four, each with a forced answer.
    ContinuousFours,
    /// Fours and threes, each of which must be answered.
    ContinuousThreats,
    /// In Renju, black may not play the only block.
    ForbiddenDefence,
    /// In Renju, black played a forbidden point.
    Foul,
    /// In tic-tac-toe or under gravity, two places to win at once.
    Fork,
    /// Under gravity, a disc goes just below the place where the opponent wins.
    BelowThreat,
    /// Under gravity, two places to win, one on top of the other.
    StackedThreats,
    /// Under gravity, the loser runs out of moves and must play below a threat.
    Zugzwang,
    /// A proved win with no simpler name.
    ForcedWin,
    /// It is proved that neither side can force a win.
    Draw,
    /// Nothing is proved; the engine only likes another move better.
    Preference,
}

impl Reason {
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
    pub fn line(&self) -> &[Point] {
        &self.line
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
        formatter.write_str(&self.text)
    }
}

impl Theme {
    pub(crate) const NAMES: [(Theme, &str); 16] = [
        (Theme::Line, "complete a line"),
        (Theme::OpenFour, "open four"),
        (Theme::DoubleFour, "double four"),
        (Theme::FourThree, "four-three"),
        (Theme::DoubleThree, "double three"),
        (Theme::ContinuousFours, "continuous fours"),
        (Theme::ContinuousThreats, "continuous threats"),
        (Theme::ForbiddenDefence, "forbidden defence"),
        (Theme::Foul, "foul"),
        (Theme::Fork, "fork"),
        (Theme::BelowThreat, "below a threat"),
        (Theme::StackedThreats, "stacked threats"),
        (Theme::Zugzwang, "zugzwang"),
        (Theme::ForcedWin, "forced win"),
        (Theme::Draw, "draw"),
        (Theme::Preference, "preference"),
    ];
}

impl fmt::Display for Theme {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(Theme::NAMES[*self as usize].1)
    }
}
