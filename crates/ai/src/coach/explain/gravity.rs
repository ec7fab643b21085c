//! How a win goes under gravity. The end of the line shows what it turns on.

use rules::Point;

use super::Telling;
use super::deed::Deed;
use super::facts::{after, line_through, winning_points};
use super::win::Win;

pub(super) fn tell(win: Win<'_>) -> Option<Telling> {
    let winner = win.winner();
    let &[ref earlier @ .., reply, last] = win.line else {
        let line = line_through(win.board, win.first(), winner);
        return (!line.is_empty())
            .then(|| Telling::new(Deed::CompletesLine { line: line.clone() }, line));
    };
    // The position where the defender has its last move.
    let mut cornered = win.board.clone();
    for &point in earlier {
        cornered.play(point).ok()?;
    }
    // A line that stops short of the win shows nothing.
    let end = after(&after(&cornered, reply)?, last)?;
    end.outcome()?.winner()?;

    let lines = |points: &[Point]| -> Vec<Point> {
        points.iter().flat_map(|&point| line_through(&cornered, point, winner)).collect()
    };
    let threats = winning_points(&cornered, winner);
    Some(match threats[..] {
        [] => Telling::new(Deed::Zugzwang { threat: last }, lines(&[last])),
        [lower] => {
            let upper = win.rules().point(lower.column(), lower.row() + 1)?;
            Telling::new(Deed::StackedThreats { lower }, lines(&[lower, upper]))
        }
        [_, _, ..] => {
            let stones = lines(&threats);
            Telling::new(Deed::TwoThreats { threats }, stones)
        }
    })
}
