//! A move chosen at a glance, as a beginner does: no looking ahead, and some
//! lines go unnoticed. It still builds on its own stones or hinders the other's.

use std::ops::Range;

use rand::{Rng, RngExt};
use rules::{Board, Direction, Point, Stone};

/// How much a line appeals, by the stones that it would lack after the move.
const BUILDING: [u32; 4] = [100_000, 300, 60, 10];
const BLOCKING: [u32; 4] = [10_000, 200, 30, 6];
/// The appeal of a point at the last move. It falls with the distance.
const NEARNESS: u32 = 12;
/// A move's appeal is scaled by a random percentage in this range.
const WHIM: Range<u32> = 100..160;

/// Whose lines are noticed along one direction.
#[derive(Clone, Copy)]
struct Look {
    direction: Direction,
    sees_own: bool,
    sees_other: bool,
}

/// `attention` is the chance, in percent, of noticing what lies along a row or column.
/// Diagonals are missed more often. A move that wins on the spot is never missed.
pub(crate) fn choose(board: &Board, attention: u32, rng: &mut impl Rng) -> Option<Point> {
    let us = board.turn();
    let moves = board.legal_moves();
    if let Some(&win) = moves.iter().find(|&&point| board.completes_line(point, us)) {
        return Some(win);
    }
    let mut look = |direction: Direction| {
        let is_straight = matches!(direction, Direction::Horizontal | Direction::Vertical);
        rng.random_ratio(if is_straight { attention } else { attention * attention / 100 }, 100)
    };
    let looks = Direction::ALL.map(|direction| Look {
        direction,
        sees_own: look(direction),
        sees_other: look(direction),
    });
    let focus = board.last_move().unwrap_or(board.rules().centre());
    moves.into_iter().max_by_key(|&point| {
        let lines = looks.iter().map(|&Look { direction, sees_own, sees_other }| {
            appeal(board, point, us, direction, &BUILDING, sees_own)
                + appeal(board, point, us.opponent(), direction, &BLOCKING, sees_other)
        });
        let nearness = NEARNESS / (1 + point.distance(focus)) as u32;
        (lines.sum::<u32>() + nearness) * rng.random_range(WHIM)
    })
}

/// The appeal of the fullest line that a stone of this side would add to.
/// An unnoticed line counts as if it had only begun.
fn appeal(
    board: &Board,
    point: Point,
    stone: Stone,
    direction: Direction,
    weights: &[u32; 4],
    is_noticed: bool,
) -> u32 {
    let rules = board.rules();
    let side = |forwards: bool| -> Vec<bool> {
        let ray = rules.ray(point, direction, forwards).take(rules.connect() - 1);
        let stones = ray.map(|next| board.stone_at(next));
        stones
            .take_while(|&other| other != Some(stone.opponent()))
            .map(|own| own.is_some())
            .collect()
    };
    let behind = side(false);
    let ahead = side(true);
    let line: Vec<bool> = behind.iter().rev().chain(&[false]).chain(&ahead).copied().collect();
    let counts =
        line.windows(rules.connect()).map(|window| window.iter().filter(|&&own| own).count());
    let Some(stones) = counts.clone().max().filter(|&stones| stones > 0) else {
        return 0;
    };
    let missing = rules.connect() - 1 - stones;
    let is_overline = missing == 0 && !board.completes_line(point, stone);
    let weight = weights[if is_noticed && !is_overline { missing.min(3) } else { 3 }];
    // A line with room on both sides is worth more than a closed one.
    weight * counts.filter(|&count| count == stones).count().min(3) as u32 / 2
}
