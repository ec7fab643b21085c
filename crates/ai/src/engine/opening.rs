//! Opening rules with a swap: stones that leave the game even, and the choice of a colour.

use std::ops::RangeInclusive;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rules::{Action, Board, Game, Point, Prompt};

use super::analyze::distinct_moves;
use super::balance::near_stones;
use super::fifth_moves::Negotiator;
use crate::{Engine, Level, Limits};

/// Nearer to even than this, neither colour is worth taking, and the engine defers.
const EVEN: i32 = 30;
/// A stone of an opening lies at most this far from another.
const NEAR: usize = 4;
/// Each round looks at this many of the stones that come nearest to even.
const ROUNDS: [usize; 3] = [96, 12, 3];
/// The nodes for a step below level 8. They double with each level.
const BASE_NODES: u64 = 4000;
/// The first of several stones lies this far from the nearest edge.
const FROM_EDGE: RangeInclusive<usize> = 2..=4;
/// A single first stone aims at one of these leads, which are within five points of even chances.
const FIRST_STONE_LEADS: RangeInclusive<i32> = -60..=60;

impl Engine {
    /// The next action while the colours may still be exchanged or fifth moves offered; `None` after that.
    pub(super) fn open(&mut self, game: &Game, level: Level, limits: &Limits) -> Option<Action> {
        let prompt = game.prompt().filter(|prompt| prompt.is_opening)?;
        let board = game.board();
        let limits = if level == Level::MAX {
            limits.clone()
        } else {
            let nodes = BASE_NODES << level.number().unwrap_or(0);
            Limits::default().with_nodes(nodes).with_stop(limits.stop.clone())
        };
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed_for(board));
        if board.rules().opening().offer_counts().is_some() {
            let mut negotiator =
                Negotiator { engine: self, game, prompt: &prompt, limits: &limits, rng };
            if let Some(action) = negotiator.act() {
                return Some(action);
            }
            rng = negotiator.rng;
        }
        if game.stone_of(prompt.seat).is_some() {
            None
        } else if prompt.choices.is_empty() {
            self.opening_stone(board, &prompt, &limits, &mut rng).map(Action::Place)
        } else {
            Some(self.choose_colour(board, &prompt.choices, &limits))
        }
    }

    /// Only the last stone of a turn has to leave the game even.
    fn opening_stone(
        &mut self,
        board: &Board,
        prompt: &Prompt,
        limits: &Limits,
        rng: &mut Xoshiro256PlusPlus,
    ) -> Option<Point> {
        let placing = prompt.placing?;
        if placing.left > 1 && board.moves().is_empty() {
            return off_centre(board, rng);
        } else if placing.left > 1 {
            return near_stones(board, board.legal_moves(), rng.random_range(1..=2))
                .choose(rng)
                .copied();
        }
        let mut points = near_stones(board, distinct_moves(board), NEAR);
        points.retain(|&point| placing.area.contains(point));
        points.shuffle(rng);
        let candidates = points.into_iter().map(|point| vec![point]).collect();
        // With no stones before it to vary, aiming at exactly even would find the same one every time.
        let lead = if board.moves().is_empty() { rng.random_range(FIRST_STONE_LEADS) } else { 0 };
        let best = self.nearest_to(lead, board, candidates, &ROUNDS, limits)?;
        board.twins(best.moves[0]).choose(rng).copied()
    }

    fn choose_colour(&mut self, board: &Board, choices: &[Action], limits: &Limits) -> Action {
        let lead = self.analyze(board, limits).score().merit();
        if lead.abs() < EVEN && choices.contains(&Action::Defer) {
            return Action::Defer;
        }
        Action::Take(if lead >= 0 { board.turn() } else { board.turn().opponent() })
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
