//! Checks what a reason says that the first move of a win does.

use std::sync::LazyLock;

use ai::Reason;
use regex_lite::Regex;
use rules::{Board, Point};

use super::claims::{groups, has, number, pattern};
use super::scene::{Finding, point, points, wins_by};
use super::sight::{
    Run, after, fours, open_fours, open_threes, threats_through, waiting_holes, winning_points,
};

/// The first move of a win.
struct Deed<'a> {
    board: &'a Board,
    first: Point,
    next: Board,
    /// The moves that the reason shows from `board` on.
    line: &'a [Point],
}

type Check = fn(&Deed<'_>, &[&str]) -> Option<Finding>;

const DEEDS: &[(&str, Check)] = &[
    (r"completes COUNT in a row, SPAN", |deed, said| {
        let stones = deed.next.winning_line();
        let line = Run { direction: rules::Direction::Horizontal, stones, gaps: Vec::new() };
        Some(deed.wins_in(1).and(line.is_named(deed.board, said[1])))
    }),
    (r"completes (the .*)", |deed, said| Some(has_gravity_line(&deed.next, said[0]).into())),
    (r"makes the COUNT SPAN", |deed, said| Some(deed.wins_in(2).and(deed.makes(fours, said)))),
    (r"makes (?:a fork: )?two threats at once, (?:on|in) (.*)", |deed, said| {
        Some(deed.wins_in(2).and(threatens(&deed.next, said[0])))
    }),
    (r"leads to two threats at once, in (.*)", |deed, said| {
        Some(deed.wins_in(3).and(threatens(&deed.cornered()?, said[0])))
    }),
    (r"(makes|leads to) two threats in column NUMBER, one on top of the other", |deed, said| {
        let (board, moves) =
            if said[0] == "makes" { (deed.next.clone(), 2) } else { (deed.cornered()?, 3) };
        let winner = deed.board.turn();
        let lower = board.landing(number(said[1])? - 1)?;
        let upper = Point::new(lower.column(), lower.row() + 1)?;
        let has_both = winning_points(&board, winner).contains(&lower)
            && waiting_holes(&board, winner).contains(&upper);
        Some(deed.wins_in(moves).and(has_both))
    }),
    (r"makes an open COUNT, SPAN, with both ends free", |deed, said| {
        Some(deed.wins_in(2).and(deed.makes(open_fours, said)))
    }),
    (r"makes two (open )?COUNTs at once, SPAN and SPAN", |deed, said| {
        let runs = if said[0].is_empty() { fours } else { open_threes };
        let makes_both = [said[2], said[3]].iter().all(|span| deed.makes(runs, &[said[1], span]));
        Some(deed.wins_in(3).and(makes_both && said[2] != said[3]))
    }),
    (r"makes the COUNT SPAN and the open COUNT SPAN at once", |deed, said| {
        Some(
            deed.wins_in(3)
                .and(deed.makes(fours, &said[..2]) && deed.makes(open_threes, &said[2..])),
        )
    }),
    (r"forces a block(?: and prepares a fork, two threats at once, on PLACE)?", |deed, said| {
        let winner = deed.board.turn();
        let [block] = winning_points(&deed.next, winner)[..] else { return None };
        let blocked = after(&deed.next, block)?;
        let forks = said[0].is_empty()
            || winning_points(&after(&blocked, point(&blocked, said[0])?)?, winner).len() > 1;
        Some(deed.wins_in(3).and(forks))
    }),
    (
        r"makes the (open )?COUNT SPAN and wins in NUMBER moves, with a (four|threat) each time",
        |deed, said| {
            let runs = if said[0].is_empty() { fours } else { open_threes };
            let keeps_on = deed.threatens_each_time(said[4] == "four");
            Some(deed.wins_in(number(said[3])?).and(deed.makes(runs, &said[1..3]) && keeps_on))
        },
    ),
    (r"wins in NUMBER moves: SIDE runs out of safe columns", |deed, said| {
        let moves = number(said[0])?;
        // Praise comes without a line, and only for a win in two.
        let cornered = if moves == 2 { deed.next.clone() } else { deed.cornered()? };
        let is_unsafe = |point: Point| {
            after(&cornered, point)
                .is_some_and(|next| !winning_points(&next, next.turn()).is_empty())
        };
        let has_none = cornered.legal_moves().into_iter().all(is_unsafe);
        Some(deed.wins_in(moves).and(has_none))
    }),
    (
        r"(?:prepares more threats than \w+ can meet, and )?wins in NUMBER moves(?: against any defence)?",
        |deed, said| Some(deed.wins_in(number(said[0])?)),
    ),
];

/// `words` are what the sentence says that the move on `place` does.
pub fn check(board: &Board, place: &str, words: &str, reason: &Reason) -> Option<Finding> {
    static PATTERNS: LazyLock<Vec<Regex>> =
        LazyLock::new(|| DEEDS.iter().map(|(source, _)| pattern(source)).collect());
    let first = point(board, place)?;
    let deed = Deed { board, first, next: after(board, first)?, line: reason.line() };
    let mut known = PATTERNS.iter().zip(DEEDS);
    let (said, check) =
        known.find_map(|(pattern, (_, check))| Some((groups(pattern, words)?, check)))?;
    check(&deed, &said)
}

impl Deed<'_> {
    fn wins_in(&self, moves: usize) -> Finding {
        wins_by(self.board, self.first, moves)
    }

    /// `said` is the count of stones, and their span.
    fn makes(&self, runs: fn(&Board, rules::Stone) -> Vec<Run>, said: &[&str]) -> bool {
        let mut made = runs(&self.next, self.board.turn());
        made.retain(|run| run.stones.contains(&self.first));
        has(self.board, &made, said[0], said[1])
    }

    /// The position of the line in which the defender has its last move.
    fn cornered(&self) -> Option<Board> {
        let earlier = self.line.get(..self.line.len().checked_sub(2)?)?;
        earlier.iter().try_fold(self.board.clone(), |board, &point| after(&board, point))
    }

    fn threatens_each_time(&self, by_fours: bool) -> bool {
        let mut board = self.board.clone();
        self.line.iter().all(|&point| {
            let is_winners = board.turn() == self.board.turn();
            if board.play(point).is_err() {
                return false;
            }
            let has_four = !fours(&board, self.board.turn()).is_empty();
            let has_three = !by_fours && !threats_through(&board, point).is_empty();
            !is_winners || board.outcome().is_some() || has_four || has_three
        })
    }
}

/// Whether the side that has just moved could win on just these places.
fn threatens(board: &Board, places: &str) -> bool {
    let threats = winning_points(board, board.turn().opponent());
    threats.len() > 1 && points(board, places) == Some(threats)
}

/// Whether the game was won by `the row from column 1 to column 4`, or the like.
pub fn has_gravity_line(board: &Board, words: &str) -> bool {
    let line = board.winning_line();
    let columns = line.iter().map(|point| point.column() + 1);
    let Some((left, right)) = columns.clone().min().zip(columns.max()) else { return false };
    let kind = if line[0].row() == line[1].row() { "row" } else { "diagonal" };
    if left == right {
        words == format!("the stack in column {left}")
    } else {
        words == format!("the {kind} from column {left} to column {right}")
    }
}
