//! Swap2: stones that leave the game even, and the choice of a colour.

use std::time::Duration;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rules::{Action, Board, Game, Point, Stage, Stone};

use crate::{Engine, Level, Limits};

/// Nearer to even than this, neither colour is worth taking, and the engine defers.
const EVEN: i32 = 30;
/// A stone of an opening lies at most this far from another.
const NEAR: usize = 3;
/// Each round keeps this many of the stones that come nearest to even.
const ROUNDS: [usize; 4] = [32, 8, 3, 1];

/// What one decision may cost.
#[derive(Clone, Copy)]
enum Effort {
    Nodes(u64),
    Time(Duration),
}

impl Engine {
    /// The next step of a Swap2 opening; `None` once that is over.
    pub(crate) fn open(&mut self, game: &Game, level: Level, limits: &Limits) -> Option<Action> {
        let board = game.board();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed_for(board));
        let effort = match level.number() {
            Some(8) => limits
                .time_for(board)
                .filter(|_| limits.nodes.is_none())
                .map_or(Effort::Nodes(limits.nodes.unwrap_or(0)), Effort::Time),
            number => Effort::Nodes(4000 << number.unwrap_or(0)),
        };
        Some(match (game.stage(), board.moves().len()) {
            (Stage::Play, _) => return None,
            (Stage::FirstChoice | Stage::LastChoice, _) => match self
                .weigh(board, effort, 1, limits)
            {
                lead if lead.abs() < EVEN && game.stage() == Stage::FirstChoice => Action::Defer,
                lead => Action::Take(if lead >= 0 { Stone::White } else { Stone::Black }),
            },
            (_, 0) => Action::Place(off_centre(board, &mut rng)?),
            (_, 1 | 3) => {
                Action::Place(*near_stones(board, rng.random_range(1..=2)).choose(&mut rng)?)
            }
            _ => Action::Place(self.most_even(board, effort, limits, &mut rng)?),
        })
    }

    /// The stone after which neither side is ahead. Each round looks harder at fewer.
    fn most_even(
        &mut self,
        board: &Board,
        effort: Effort,
        limits: &Limits,
        rng: &mut Xoshiro256PlusPlus,
    ) -> Option<Point> {
        let mut points = near_stones(board, NEAR);
        points.shuffle(rng);
        for count in ROUNDS {
            points.truncate(count);
            if count > 1 {
                points.sort_by_cached_key(|&point| {
                    let mut next = board.clone();
                    next.play(point).map_or(i32::MAX, |()| {
                        self.weigh(&next, effort, ROUNDS.len() * count, limits).abs()
                    })
                });
            }
        }
        points.first().copied()
    }

    /// The lead of the side to move, for one of so many `parts` of the effort.
    fn weigh(&mut self, board: &Board, effort: Effort, parts: usize, limits: &Limits) -> i32 {
        let stoppable = Limits::default().with_stop(limits.stop.clone());
        let limits = match effort {
            Effort::Nodes(nodes) => stoppable.with_nodes(nodes / parts as u64),
            Effort::Time(time) => stoppable.with_time(time / parts as u32),
        };
        self.analyze(board, &limits).score().merit()
    }
}

/// In the centre, black's lead is too great for two more stones to undo.
fn off_centre(board: &Board, rng: &mut Xoshiro256PlusPlus) -> Option<Point> {
    let rules = board.rules();
    let from_edge = |point: &Point| {
        let (column, row) = (point.column(), point.row());
        column.min(row).min(rules.width() - 1 - column).min(rules.height() - 1 - row)
    };
    rules
        .points()
        .filter(|point| (2..=4).contains(&from_edge(point)))
        .collect::<Vec<Point>>()
        .choose(rng)
        .copied()
}

fn near_stones(board: &Board, distance: usize) -> Vec<Point> {
    let mut points = board.legal_moves();
    points.retain(|point| board.stones().any(|(stone, _)| stone.distance(*point) <= distance));
    points
}
