//! Threats, read from a plain board by trying moves. It is slow, and right under every rule.

use rules::{Board, Direction, Point, Setup, Stone};

/// The same stones with this side to move.
pub(in crate::coach) fn with_turn(board: &Board, turn: Stone) -> Board {
    let mut setup = Setup::new(board.rules()).with_turn(turn);
    for (point, stone) in board.stones() {
        setup = setup.with_stone(point, stone);
    }
    Board::from_setup(&setup).unwrap_or_else(|_| board.clone())
}

pub(in crate::coach) fn after(board: &Board, point: Point) -> Option<Board> {
    let mut next = board.clone();
    next.play(point).ok().map(|()| next)
}

/// Where this side could complete a line with its next move.
pub(in crate::coach) fn winning_points(board: &Board, stone: Stone) -> Vec<Point> {
    board
        .rules()
        .points()
        .filter(|&point| board.completes_line(point, stone) && board.check(point).is_ok())
        .collect()
}

/// The line that a stone on `point` would complete, from end to end. Under gravity the point may float.
pub(super) fn line_through(board: &Board, point: Point, stone: Stone) -> Vec<Point> {
    let flat = board.rules().with_gravity(false).unwrap_or(board.rules());
    let mut setup = Setup::new(flat).with_stone(point, stone);
    for (at, standing) in board.stones().filter(|&(at, _)| at != point) {
        setup = setup.with_stone(at, standing);
    }
    Board::from_setup(&setup).map(|won| won.winning_line()).unwrap_or_default()
}

/// The stones of the four that `gap` would complete. An overline holds several fours:
/// then it is one with the stone on `newest`, and unbroken if there is such a one.
pub(super) fn four_at(board: &Board, gap: Point, stone: Stone, newest: Point) -> Vec<Point> {
    let line = line_through(board, gap, stone);
    let fives = line.windows(board.rules().connect()).filter(|five| five.contains(&gap));
    let is_unbroken = |five: &[Point]| five.starts_with(&[gap]) || five.ends_with(&[gap]);
    let five = fives.max_by_key(|five| (five.contains(&newest), is_unbroken(five)));
    five.unwrap_or_default().iter().copied().filter(|&other| other != gap).collect()
}

/// Whether the side to move loses to the next move, whatever it plays.
pub(super) fn is_helpless(board: &Board) -> bool {
    let attacker = board.turn().opponent();
    let threats = winning_points(board, attacker);
    let still_loses = |reply: Point| {
        after(board, reply).is_some_and(|next| {
            next.outcome().is_none()
                && threats
                    .iter()
                    .any(|&point| point != reply && next.completes_line(point, attacker))
        })
    };
    !threats.is_empty() && board.legal_moves().into_iter().all(still_loses)
}

/// The stones of the open four that the side to move makes on `point`, if it does.
pub(super) fn open_four(board: &Board, point: Point) -> Option<Vec<Point>> {
    let stone = board.turn();
    let next = after(board, point).filter(|next| next.outcome().is_none())?;
    let ends = winning_points(&next, stone);
    if ends.len() < 2 {
        return None;
    }
    let fours: Vec<Vec<Point>> =
        ends.iter().map(|&end| four_at(&next, end, stone, point)).collect();
    let is_twice = |four: &&Vec<Point>| {
        four.contains(&point) && fours.iter().filter(|other| other == four).count() > 1
    };
    fours.iter().find(is_twice).filter(|_| is_helpless(&next)).cloned()
}

/// The stones of each open three that has the stone on `point`, one for each direction.
pub(super) fn open_threes(board: &Board, point: Point) -> Vec<Vec<Point>> {
    let Some(stone) = board.stone_at(point) else { return Vec::new() };
    let rules = board.rules();
    let board = with_turn(board, stone);
    let three = |direction: Direction| {
        let mut near = [false, true]
            .into_iter()
            .flat_map(|way| rules.ray(point, direction, way).take(rules.connect() - 2));
        near.find_map(|next| {
            let four = open_four(&board, next).filter(|four| four.contains(&point))?;
            Some(four.into_iter().filter(|&other| other != next).collect())
        })
    };
    Direction::ALL.into_iter().filter_map(three).collect()
}
