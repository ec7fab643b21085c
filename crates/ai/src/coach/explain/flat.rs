//! How a win goes on a board without gravity.

use rules::{Board, Point};

use super::Telling;
use super::deed::{Deed, Finish};
use super::facts::{
    after, four_at, is_helpless, line_through, open_four, open_threes, winning_points,
};
use super::win::Win;

/// A win by a four and a three, or by two threes, takes this many plies.
const DOUBLE_THREAT_PLIES: usize = 5;
/// Up to this length of line, players speak of forks and not of fours and threes.
const SHORT_LINE: usize = 3;

pub(super) fn tell(win: Win<'_>) -> Option<Telling> {
    let next = after(win.board, win.first())?;
    if next.outcome().is_some() {
        let line = line_through(win.board, win.first(), win.winner());
        return Some(Telling::new(Deed::CompletesRow { line: line.clone() }, line));
    }
    let ends = winning_points(&next, win.winner());
    let fours: Vec<Vec<Point>> =
        ends.iter().map(|&end| four_at(&next, end, win.winner(), win.first())).collect();
    if is_helpless(&next) {
        return tell_unanswerable(win, &next, ends, &fours);
    }

    // With the four blocked, a three shows for what it is.
    let blocked = ends.first().and_then(|&block| after(&next, block));
    let blocked = blocked.filter(|blocked| blocked.outcome().is_none());
    let threes = open_threes(blocked.as_ref().unwrap_or(&next), win.first());
    Some(match (&fours[..], &threes[..]) {
        ([four, ..], [three, ..]) if win.plies <= DOUBLE_THREAT_PLIES => {
            let deed = Deed::FourThree { four: four.clone(), three: three.clone() };
            Telling::new(deed, [&four[..], three].concat())
        }
        ([], [one, other, ..]) => {
            let deed = Deed::DoubleThree { threes: [one.clone(), other.clone()] };
            Telling::new(deed, threes.concat())
        }
        _ => tell_longer_win(win, &fours, &threes),
    })
}

/// The first move makes `fours`, which win on `ends`, and no reply stops them all.
fn tell_unanswerable(
    win: Win<'_>,
    next: &Board,
    ends: Vec<Point>,
    fours: &[Vec<Point>],
) -> Option<Telling> {
    let stones = fours.concat();
    if let [block] = ends[..] {
        let foul = next.foul_at(block)?;
        let deed = Deed::ForbiddenBlock { four: stones.clone(), block, foul: foul.kind() };
        return Some(Telling::new(deed, [stones, foul.lines().concat()].concat()));
    }
    if win.rules().connect() <= SHORT_LINE {
        return Some(Telling::new(Deed::Fork { threats: ends }, stones));
    }
    if let Some(four) = open_four(win.board, win.first()) {
        return Some(Telling::new(Deed::OpenFour { four: four.clone() }, four));
    }
    Some(Telling::new(Deed::DoubleFour { fours: fours.first_chunk()?.clone() }, stones))
}

/// The first move makes `fours` and `threes`, which the defender can still answer.
fn tell_longer_win(win: Win<'_>, fours: &[Vec<Point>], threes: &[Vec<Point>]) -> Telling {
    let Course { is_all_fours, finish } = follow(win);
    let deed = match (fours.first().cloned(), threes.first().cloned()) {
        (None, None) => Deed::Quiet { finish },
        _ if win.rules().connect() <= SHORT_LINE => Deed::ForcesBlock { finish },
        (Some(four), _) if is_all_fours => Deed::ChainOfFours { four, finish },
        (Some(four), _) => Deed::ChainFromFour { four, finish },
        (None, Some(three)) => Deed::ChainFromThree { three, finish },
    };
    let mut stones = [fours.concat(), threes.concat()].concat();
    stones.retain(|&point| win.board.stone_at(point).is_some());
    Telling::new(deed, stones)
}

/// What playing a line out shows.
struct Course {
    /// Whether it reaches the end of the game, and the winner makes a four with each move.
    is_all_fours: bool,
    /// The first move that decides at once, which is the point of the line.
    finish: Option<Finish>,
}

fn follow(win: Win<'_>) -> Course {
    let mut course = Course { is_all_fours: true, finish: None };
    let mut decisive: Option<Telling> = None;
    let mut board = win.board.clone();
    for (index, &point) in win.line.iter().enumerate() {
        let Some(next) = after(&board, point) else { break };
        if board.turn() == win.winner() && next.outcome().is_none() {
            let makes_four = !winning_points(&next, win.winner()).is_empty();
            course.is_all_fours &= makes_four;
            let rest = &win.line[index..];
            let is_double_threat = || {
                rest.len() == DOUBLE_THREAT_PLIES
                    && open_threes(&next, point).len() + usize::from(makes_four) > 1
            };
            if decisive.is_none() && index > 0 && (is_helpless(&next) || is_double_threat()) {
                decisive = tell(Win { board: &board, line: rest, plies: rest.len() });
                let blow = decisive.as_ref().and_then(|telling| telling.deed.blow());
                course.finish = blow.map(|blow| Finish { blow, point });
            }
        }
        board = next;
    }
    course.is_all_fours &= board.outcome().is_some();
    course
}
