//! Opening rules with a swap: stones that leave the game even, and the choice of a colour.

use std::ops::RangeInclusive;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rules::{Action, Board, Game, Point};

use crate::runtime::sort_by_key;
use crate::{Engine, Level, Limits};

/// Nearer to even than this, neither colour is worth taking, and the engine defers.
const EVEN: i32 = 30;
/// A stone of an opening lies at most this far from another.
const NEAR: usize = 3;
/// Each round keeps this many of the stones that come nearest to even.
const ROUNDS: [usize; 4] = [32, 8, 3, 1];
/// The nodes for a step below level 8. They double with each level.
const BASE_NODES: u64 = 4000;
/// The first stone lies this far from the nearest edge.
const FROM_EDGE: RangeInclusive<usize> = 2..=4;

impl Engine {
    /// The next action while the colours may still be exchanged; `None` once they are settled.
    pub(super) fn open(&mut self, game: &Game, level: Level, limits: &Limits) -> Option<Action> {
        let prompt = game.prompt()?;
        if game.stone_of(prompt.seat).is_some() {
            return None;
        }
        let board = game.board();
        let limits = if level == Level::MAX {
            limits.clone()
        } else {
            let nodes = BASE_NODES << level.number().unwrap_or(0);
            Limits::default().with_nodes(nodes).with_stop(limits.stop.clone())
        };
        if !prompt.choices.is_empty() {
            return Some(self.choose_colour(board, &prompt.choices, &limits));
        }
        let placing = prompt.placing?;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed_for(board));
        // Only the last stone of a turn has to leave the game even.
        let point = if board.moves().is_empty() {
            off_centre(board, &mut rng)?
        } else if placing.left > 1 {
            *near_stones(board, rng.random_range(1..=2)).choose(&mut rng)?
        } else {
            self.most_even(board, &limits, &mut rng)?
        };
        Some(Action::Place(point))
    }

    fn choose_colour(&mut self, board: &Board, choices: &[Action], limits: &Limits) -> Action {
        let lead = self.lead(board, limits);
        if lead.abs() < EVEN && choices.contains(&Action::Defer) {
            return Action::Defer;
        }
        Action::Take(if lead >= 0 { board.turn() } else { board.turn().opponent() })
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
                sort_by_key(&mut points, |&point| {
                    let mut next = board.clone();
                    if next.play(point).is_err() {
                        return i32::MAX;
                    }
                    let share = limits.share(board, (ROUNDS.len() * count) as u32);
                    self.lead(&next, &share).abs()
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
        let column = point.column();
        let row = point.row();
        column.min(row).min(rules.width() - 1 - column).min(rules.height() - 1 - row)
    };
    rules
        .points()
        .filter(|point| FROM_EDGE.contains(&from_edge(point)))
        .collect::<Vec<Point>>()
        .choose(rng)
        .copied()
}

fn near_stones(board: &Board, distance: usize) -> Vec<Point> {
    let mut points = board.legal_moves();
    points.retain(|point| board.stones().any(|(stone, _)| stone.distance(*point) <= distance));
    points
}
