//! How a win goes under gravity. The end of the line shows what it turns on.

use rules::Point;

use super::facts::{after, line_through, winning_points};
use super::words::{gravity_line, moves, places};
use super::{Telling, Win};
use crate::Theme;

pub(super) fn tell(win: Win<'_>) -> Option<Telling> {
    let (rules, attacker) = (win.board.rules(), win.board.turn());
    let (winner, defender) = (rules.name_of(attacker), rules.name_of(attacker.opponent()));
    let (&last, earlier) = win.line.split_last()?;
    let Some((&reply, earlier)) = earlier.split_last() else {
        let line = line_through(win.board, last, attacker);
        return (!line.is_empty()).then(|| {
            Telling::new(Theme::Line, format!("completes {}", gravity_line(&line)), line)
        });
    };
    // The position where the defender has its last move.
    let cornered =
        earlier.iter().try_fold(win.board.clone(), |board, &point| after(&board, point))?;
    after(&after(&cornered, reply)?, last)?.outcome()?.winner()?;
    let threats = winning_points(&cornered, attacker);
    let lines = |points: &[Point]| {
        points
            .iter()
            .flat_map(|&point| line_through(&cornered, point, attacker))
            .collect::<Vec<Point>>()
    };
    let column = last.column() + 1;
    let gets = if win.plies <= 3 {
        "makes".to_owned()
    } else {
        format!(
            "wins in {}. Against the best defence {winner} ends with",
            moves(win.plies.div_ceil(2))
        )
    };
    Some(match threats[..] {
        [_, _, ..] => {
            let does = format!(
                "{gets} two threats at once, in {}, and {defender} can block only one",
                places(rules, &threats)
            );
            Telling::new(Theme::Fork, does, lines(&threats))
        }
        [lower] => {
            let upper = rules.point(lower.column(), lower.row() + 1)?;
            let does = format!(
                "{gets} two threats in column {}, one on top of the other: blocking the lower opens the upper",
                lower.column() + 1
            );
            Telling::new(Theme::StackedThreats, does, lines(&[lower, upper]))
        }
        [] => {
            let (row, parity) = (last.row() + 1, if last.row() % 2 == 0 { "odd" } else { "even" });
            let does = format!(
                "wins in {} by zugzwang. With best play {winner} gets a threat in column {column} on row {row}, an {parity} row, and waits: when the other moves run out, {defender} must play just below it",
                moves(win.plies.div_ceil(2)),
            );
            Telling::new(Theme::Zugzwang, does, lines(&[last]))
        }
    })
}
