//! What the first move of a win does. Each deed is one message of the catalogue.
//!
//! A four lacks one stone and a three two, however long a winning line is.

use rules::{FoulKind, Move, Point, Rules};

use super::win::Win;
use super::words::{foul_key, gravity_line, place, places, span};
use crate::Reader;
use crate::coach::theme::Theme;
use crate::text::{Argument, Text, words};

#[derive(Clone, Debug, strum::IntoStaticStr, strum::EnumCount)]
#[strum(prefix = "deed-", serialize_all = "kebab-case")]
pub(super) enum Deed {
    CompletesRow {
        line: Vec<Point>,
    },
    ForbiddenBlock {
        four: Vec<Point>,
        block: Point,
        foul: FoulKind,
    },
    Fork {
        threats: Vec<Point>,
    },
    OpenFour {
        four: Vec<Point>,
    },
    DoubleFour {
        fours: [Vec<Point>; 2],
    },
    FourThree {
        four: Vec<Point>,
        three: Vec<Point>,
    },
    DoubleThree {
        threes: [Vec<Point>; 2],
    },
    ForcesBlock {
        finish: Option<Finish>,
    },
    ChainOfFours {
        four: Vec<Point>,
        finish: Option<Finish>,
    },
    ChainFromFour {
        four: Vec<Point>,
        finish: Option<Finish>,
    },
    ChainFromThree {
        three: Vec<Point>,
        finish: Option<Finish>,
    },
    Quiet {
        finish: Option<Finish>,
    },
    /// This and the next three are for gravity.
    CompletesLine {
        line: Vec<Point>,
    },
    TwoThreats {
        threats: Vec<Point>,
    },
    StackedThreats {
        lower: Point,
    },
    Zugzwang {
        threat: Point,
    },
    /// Nothing more is known of how the win goes.
    Wins,
}

/// The move that decides a longer win.
#[derive(Clone, Copy, Debug)]
pub(super) struct Finish {
    pub(super) blow: Blow,
    pub(super) point: Point,
}

#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Blow {
    ForbiddenBlock,
    Fork,
    OpenFour,
    DoubleFour,
    FourThree,
    DoubleThree,
}

/// Why a deed is told, which decides how its sentence is built.
#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Occasion {
    /// The side to move can play it.
    Chance,
    /// This move has just made it possible.
    AllowedBy(Move),
    /// It carries out a threat that was left standing.
    Sequel,
    /// The opponent will play it, unless that is stopped.
    Threat,
}

type Arguments = Vec<(&'static str, Argument)>;

impl Deed {
    pub(super) fn theme(&self) -> Theme {
        match self {
            Deed::CompletesRow { .. } | Deed::CompletesLine { .. } => Theme::Line,
            Deed::ForbiddenBlock { .. } => Theme::ForbiddenDefence,
            Deed::Fork { .. } | Deed::ForcesBlock { .. } | Deed::TwoThreats { .. } => Theme::Fork,
            Deed::OpenFour { .. } => Theme::OpenFour,
            Deed::DoubleFour { .. } => Theme::DoubleFour,
            Deed::FourThree { .. } => Theme::FourThree,
            Deed::DoubleThree { .. } => Theme::DoubleThree,
            Deed::ChainOfFours { .. } => Theme::ContinuousFours,
            Deed::ChainFromFour { .. } | Deed::ChainFromThree { .. } => Theme::ContinuousThreats,
            Deed::StackedThreats { .. } => Theme::StackedThreats,
            Deed::Zugzwang { .. } => Theme::Zugzwang,
            Deed::Quiet { .. } | Deed::Wins => Theme::ForcedWin,
        }
    }

    /// The blow that it is, if it decides the game without completing a line.
    pub(super) fn blow(&self) -> Option<Blow> {
        match self {
            Deed::ForbiddenBlock { .. } => Some(Blow::ForbiddenBlock),
            Deed::Fork { .. } | Deed::ForcesBlock { .. } => Some(Blow::Fork),
            Deed::OpenFour { .. } => Some(Blow::OpenFour),
            Deed::DoubleFour { .. } => Some(Blow::DoubleFour),
            Deed::FourThree { .. } => Some(Blow::FourThree),
            Deed::DoubleThree { .. } => Some(Blow::DoubleThree),
            Deed::CompletesRow { .. }
            | Deed::ChainOfFours { .. }
            | Deed::ChainFromFour { .. }
            | Deed::ChainFromThree { .. }
            | Deed::Quiet { .. }
            | Deed::CompletesLine { .. }
            | Deed::TwoThreats { .. }
            | Deed::StackedThreats { .. }
            | Deed::Zugzwang { .. }
            | Deed::Wins => None,
        }
    }

    pub(super) fn text(&self, win: Win<'_>, occasion: Occasion, reader: Reader) -> Text {
        let mut arguments = shared_arguments(win, occasion);
        arguments.push(("is-brief", (reader == Reader::Beginner).into()));
        arguments.extend(self.own_arguments(win.rules()));
        Text::message(self.into(), arguments)
    }

    fn own_arguments(&self, rules: Rules) -> Arguments {
        let stones = |line: &[Point]| ("stones", span(rules, line).into());
        let other_stones = |line: &[Point]| ("other-stones", span(rules, line).into());
        match self {
            Deed::CompletesRow { line } | Deed::OpenFour { four: line } => vec![stones(line)],
            Deed::ForbiddenBlock { four, block, foul } => {
                vec![stones(four), ("block", (*block).into()), ("foul", foul_key(*foul).into())]
            }
            Deed::Fork { threats } | Deed::TwoThreats { threats } => {
                vec![("threats", places(rules, threats).into())]
            }
            Deed::DoubleFour { fours: [one, other] }
            | Deed::DoubleThree { threes: [one, other] }
            | Deed::FourThree { four: one, three: other } => vec![stones(one), other_stones(other)],
            Deed::ForcesBlock { finish } | Deed::Quiet { finish } => {
                finish_arguments(rules, *finish)
            }
            Deed::ChainOfFours { four: line, finish }
            | Deed::ChainFromFour { four: line, finish }
            | Deed::ChainFromThree { three: line, finish } => {
                let mut arguments = finish_arguments(rules, *finish);
                arguments.push(stones(line));
                arguments
            }
            Deed::CompletesLine { line } => vec![("line", gravity_line(line).into())],
            Deed::StackedThreats { lower } => vec![("column", (lower.column() + 1).into())],
            Deed::Zugzwang { threat } => {
                let row = threat.row() + 1;
                vec![
                    ("column", (threat.column() + 1).into()),
                    ("row", row.into()),
                    ("is_odd", (row % 2 == 1).into()),
                ]
            }
            Deed::Wins => Vec::new(),
        }
    }
}

/// What the message of any deed may mention.
fn shared_arguments(win: Win<'_>, occasion: Occasion) -> Arguments {
    let rules = win.rules();
    let mut arguments = vec![
        ("occasion", <&str>::from(occasion).into()),
        ("move", place(rules, win.first()).into()),
        ("winner", words::side(rules, win.winner()).into()),
        ("defender", words::side(rules, win.winner().opponent()).into()),
        ("moves", win.moves().into()),
        ("five", rules.connect().into()),
        ("four", rules.connect().saturating_sub(1).into()),
        ("three", rules.connect().saturating_sub(2).into()),
    ];
    if let Occasion::AllowedBy(played) = occasion {
        arguments.push(("played", place(rules, played).into()));
    }
    arguments
}

fn finish_arguments(rules: Rules, finish: Option<Finish>) -> Arguments {
    match finish {
        Some(Finish { blow, point }) => {
            vec![("blow", <&str>::from(blow).into()), ("last", place(rules, point).into())]
        }
        None => vec![("blow", "none".into())],
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rules::Board;
    use strum::EnumCount;

    use super::*;

    fn one_of_each(point: Point, finish: Option<Finish>) -> [Deed; Deed::COUNT] {
        let line = || vec![point; 2];
        [
            Deed::CompletesRow { line: line() },
            Deed::ForbiddenBlock { four: line(), block: point, foul: FoulKind::Overline },
            Deed::Fork { threats: line() },
            Deed::OpenFour { four: line() },
            Deed::DoubleFour { fours: [line(), line()] },
            Deed::FourThree { four: line(), three: line() },
            Deed::DoubleThree { threes: [line(), line()] },
            Deed::ForcesBlock { finish },
            Deed::ChainOfFours { four: line(), finish },
            Deed::ChainFromFour { four: line(), finish },
            Deed::ChainFromThree { three: line(), finish },
            Deed::Quiet { finish },
            Deed::CompletesLine { line: line() },
            Deed::TwoThreats { threats: line() },
            Deed::StackedThreats { lower: point },
            Deed::Zugzwang { threat: point },
            Deed::Wins,
        ]
    }

    #[test]
    fn each_deed_has_a_sentence_of_its_own_for_each_occasion() {
        let board = Board::new(Rules::GOMOKU);
        let point = board.rules().centre();
        let win = Win { board: &board, line: &[point], plies: 7 };
        let occasions =
            [Occasion::Chance, Occasion::AllowedBy(Move::Pass), Occasion::Sequel, Occasion::Threat];
        let finishes = [None, Some(Finish { blow: Blow::FourThree, point })];
        let readers = [Reader::Beginner, Reader::Expert];
        for (finish, reader) in
            finishes.into_iter().flat_map(|finish| readers.map(|each| (finish, each)))
        {
            let mut sentences = HashSet::new();
            for deed in one_of_each(point, finish) {
                for occasion in occasions {
                    let sentence = deed.text(win, occasion, reader).to_string();
                    // Fluent shows what it cannot find in braces.
                    assert!(sentence.ends_with('.') && !sentence.contains('{'), "{sentence}");
                    assert!(sentences.insert(sentence), "{deed:?} on {occasion:?}");
                }
            }
        }
    }
}
