//! How a win goes on a board without gravity.

use rules::{Board, Point, Stone};

use super::facts::{
    after, four_at, is_helpless, line_through, open_four, open_threes, winning_points,
};
use super::words::{length, moves, place, places, span};
use super::{Telling, Win};
use crate::Theme;

pub(super) fn tell(win: Win<'_>) -> Option<Telling> {
    let (board, first) = (win.board, *win.line.first()?);
    let (rules, attacker, next) = (board.rules(), board.turn(), after(board, first)?);
    let (four, defender) = (length(rules, 1), rules.name_of(attacker.opponent()));
    if next.outcome().is_some() {
        let line = line_through(board, first, attacker);
        let does = format!("completes {} in a row, {}", length(rules, 0), span(rules, &line));
        return Some(Telling::new(Theme::Line, does, line));
    }

    let ends = winning_points(&next, attacker);
    let fours: Vec<Vec<Point>> = ends.iter().map(|&end| four_at(&next, end, attacker)).collect();
    let named = |lines: &[Vec<Point>]| {
        lines.iter().take(2).map(|line| span(rules, line)).collect::<Vec<String>>().join(" and ")
    };
    if is_helpless(&next) {
        return Some(if let [block] = ends[..] {
            let foul = next.foul_at(block)?;
            let does = format!(
                "makes the {four} {}. Black may not block at {block}, because that would be {}",
                named(&fours),
                a_foul(&foul)
            );
            Telling::new(
                Theme::ForbiddenDefence,
                does,
                [fours.concat(), foul.lines().concat()].concat(),
            )
        } else if rules.connect() <= 3 {
            let does = format!(
                "makes a fork: it threatens to win on {}, and {defender} can block only one",
                places(rules, &ends)
            );
            Telling::new(Theme::Fork, does, fours.concat())
        } else if let Some(stones) = open_four(board, first) {
            let does = format!(
                "makes an open {four}, {}, which cannot be blocked at both ends",
                span(rules, &stones)
            );
            Telling::new(Theme::OpenFour, does, stones)
        } else {
            let does = format!(
                "makes two {four}s at once, {}, and {defender} can block only one",
                named(&fours)
            );
            Telling::new(Theme::DoubleFour, does, fours.concat())
        });
    }

    // With the four blocked, a three shows for what it is.
    let blocked = ends
        .first()
        .and_then(|&block| after(&next, block))
        .filter(|blocked| blocked.outcome().is_none());
    let (three, threes) = (length(rules, 2), open_threes(blocked.as_ref().unwrap_or(&next), first));
    Some(match (&fours[..], &threes[..]) {
        ([stones, ..], [other, ..]) if win.plies <= 5 => {
            let does = format!(
                "makes the {four} {} and the open {three} {} at once. {defender} must block the {four}, and then the {three} wins",
                span(rules, stones),
                span(rules, other),
            );
            Telling::new(Theme::FourThree, does, [&stones[..], other].concat())
        }
        ([], [_, _, ..]) => {
            let does = format!(
                "makes two open {three}s at once, {}, and {defender} can stop only one",
                named(&threes)
            );
            Telling::new(Theme::DoubleThree, does, threes.concat())
        }
        ([stones, ..], _) => {
            let makes = format!("makes the {four} {}", span(rules, stones));
            tell_sequence(win, &makes, [fours.concat(), threes.concat()].concat())
        }
        ([], [stones]) => {
            let makes = format!("makes the open {three} {}", span(rules, stones));
            tell_sequence(win, &makes, stones.clone())
        }
        ([], []) => tell_sequence(win, "looks quiet", Vec::new()),
    })
}

/// A longer win. Its first move `makes` a threat of `stones`, if there are any.
fn tell_sequence(win: Win<'_>, makes: &str, mut stones: Vec<Point>) -> Telling {
    let (rules, attacker) = (win.board.rules(), win.board.turn());
    let (four, three, defender) =
        (length(rules, 1), length(rules, 2), rules.name_of(attacker.opponent()));
    let (mut board, mut are_fours, mut finish) = (win.board.clone(), true, None);
    for (index, &point) in win.line.iter().enumerate() {
        let Some(next) = after(&board, point) else { break };
        if board.turn() == attacker && next.outcome().is_none() {
            are_fours &= !winning_points(&next, attacker).is_empty();
            // The first move that decides at once is the point of the line.
            let plies = win.line.len() - index;
            if finish.is_none()
                && index > 0
                && (is_helpless(&next)
                    || (plies == 5
                        && open_threes(&next, point).len()
                            + winning_points(&next, attacker).len().min(1)
                            > 1))
            {
                finish = tell(Win { board: &board, line: &win.line[index..], plies })
                    .map(|telling| (telling.theme, point));
            }
        }
        board = next;
    }
    let is_whole = board.outcome().is_some();
    let finish = match finish {
        Some((Theme::ForbiddenDefence, point)) => {
            format!(", ending with a {four} at {point} whose block would be a foul")
        }
        Some((Theme::OpenFour, point)) => format!(", ending with an open {four} at {point}"),
        Some((Theme::DoubleFour, point)) => format!(", ending with two {four}s at {point}"),
        Some((Theme::FourThree, point)) => {
            format!(", ending with a {four} and an open {three} at {point}")
        }
        Some((Theme::DoubleThree, point)) => format!(", ending with two open {three}s at {point}"),
        Some((Theme::Fork, point)) => {
            format!(" and prepares a fork, two threats at once, on {}", place(rules, point))
        }
        _ => String::new(),
    };
    let count = moves(win.plies.div_ceil(2));
    let is_threat = !stones.is_empty();
    stones.retain(|&point| win.board.stone_at(point).is_some());
    let (theme, does) = match is_threat {
        true if rules.connect() <= 3 => (Theme::Fork, format!("forces a block{finish}")),
        true if are_fours && is_whole => (
            Theme::ContinuousFours,
            format!(
                "{makes} and starts a chain of {four}s that {defender} must keep blocking{finish}. It wins in {count}"
            ),
        ),
        true => (
            Theme::ContinuousThreats,
            format!(
                "{makes} and starts a chain of {three}s and {four}s that {defender} must keep answering{finish}. It wins in {count}"
            ),
        ),
        false => (
            Theme::ForcedWin,
            format!(
                "{makes} but prepares more threats than {defender} can meet{finish}. It wins in {count} against any defence"
            ),
        ),
    };
    Telling::new(theme, does, stones)
}

/// The threat that stood on the board before the mistake, if the win only carries it out.
pub(super) fn standing_threat(
    before: &Board,
    attacker: Stone,
    first: Point,
    theme: Theme,
) -> Option<String> {
    let (rules, before) = (before.rules(), super::facts::with_turn(before, attacker));
    let side = rules.name_of(attacker);
    match theme {
        Theme::Line if before.completes_line(first, attacker) => {
            let row = if rules.connect() <= 3 { " in a row," } else { "" };
            let stones = span(rules, &four_at(&before, first, attacker));
            Some(format!("does not block {side}'s {}{row} {stones}", length(rules, 1)))
        }
        Theme::OpenFour => {
            let three: Vec<Point> =
                open_four(&before, first)?.into_iter().filter(|&point| point != first).collect();
            Some(format!("leaves {side}'s open {} {}", length(rules, 2), span(rules, &three)))
        }
        _ => None,
    }
}

pub(super) fn a_foul(foul: &rules::Foul) -> String {
    format!("{} {}", if foul.kind() == rules::FoulKind::Overline { "an" } else { "a" }, foul.kind())
}
