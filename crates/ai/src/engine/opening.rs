//! Swap2: stones that leave the game even, and the choice of a colour.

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

impl Engine {
    /// The next step of a Swap2 opening; `None` once that is over.
    pub(super) fn open(&mut self, game: &Game, level: Level, limits: &Limits) -> Option<Action> {
        let board = game.board();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed_for(board));
        let limits = &match level.number() {
            Some(8) => limits.clone(),
            number => Limits::default()
                .with_nodes(4000 << number.unwrap_or(0))
                .with_stop(limits.stop.clone()),
        };
        Some(match (game.stage(), board.moves().len()) {
            (Stage::Play, _) => return None,
            (Stage::FirstChoice | Stage::LastChoice, _) => match self.lead(board, limits) {
                lead if lead.abs() < EVEN && game.stage() == Stage::FirstChoice => Action::Defer,
                lead => Action::Take(if lead >= 0 { Stone::White } else { Stone::Black }),
            },
            (_, 0) => Action::Place(off_centre(board, &mut rng)?),
            (_, 1 | 3) => {
                Action::Place(*near_stones(board, rng.random_range(1..=2)).choose(&mut rng)?)
            }
            _ => Action::Place(self.most_even(board, limits, &mut rng)?),
        })
    }

    /// The stone after which neither side is ahead. Each round looks harder at fewer.
    fn most_even(
        &mut self,
        board: &Board,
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
                        self.lead(&next, &limits.share(board, (ROUNDS.len() * count) as u32)).abs()
                    })
                });
            }
        }
        points.first().copied()
    }

    /// The lead of the side to move.
    fn lead(&mut self, board: &Board, limits: &Limits) -> i32 {
        self.analyze(board, limits).score().merit()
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
