//! The player's puzzle rating in each game.

use rules::Preset;
use serde::{Deserialize, Serialize};

use super::{Progress, moves_of};
use crate::Puzzle;

const FIRST_RATING: i32 = 500;
const HIGHEST_RATING: i32 = 4000;
/// The most that a puzzle moves the rating. At first a solved one raises it by more, to find the player's level.
const STEP: f32 = 40.0;
const FIRST_RISE: f32 = 200.0;
const RISE_LOST_EACH_PUZZLE: f32 = 10.0;
const LONGEST_HISTORY: usize = 1000;

/// The rating after a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rated {
    /// In seconds since 1970.
    pub time: u64,
    pub rating: i32,
}

impl Progress {
    pub fn rating(&self, game: Preset) -> i32 {
        self.of(game).and_then(|game| game.rating).unwrap_or(FIRST_RATING).clamp(0, HIGHEST_RATING)
    }

    /// Oldest first.
    pub fn rating_history(&self, game: Preset) -> Vec<Rated> {
        let history = self.of(game).into_iter().flat_map(|game| &game.history);
        let bounded =
            |rated: &Rated| Rated { rating: rated.rating.clamp(0, HIGHEST_RATING), ..*rated };
        history.map(bounded).collect()
    }

    pub(in crate::desk) fn has_tried(&self, puzzle: &Puzzle) -> bool {
        self.of(puzzle.board().rules().preset())
            .is_some_and(|game| game.tried.contains(&moves_of(puzzle.board())))
    }

    /// Moves the rating as Elo's formula does after a game against the puzzle.
    pub(in crate::desk) fn add_attempt(&mut self, puzzle: &Puzzle, is_solved: bool, now: u64) {
        let preset = puzzle.board().rules().preset();
        let before = self.rating(preset);
        let game = self.of_mut(preset);
        let expected = 1.0 / (1.0 + 10_f32.powf((puzzle.rating() as f32 - before as f32) / 400.0));
        let change = if is_solved {
            let rise = FIRST_RISE - RISE_LOST_EACH_PUZZLE * game.tried.len() as f32;
            rise.max(STEP) * (1.0 - expected)
        } else {
            -STEP * expected
        };
        let rating = before + change.round() as i32;
        if game.history.is_empty() {
            game.history.push(Rated { time: now, rating: before });
        }
        game.history.push(Rated { time: now, rating });
        game.history.drain(..game.history.len().saturating_sub(LONGEST_HISTORY));
        game.rating = Some(rating);
        game.tried.insert(moves_of(puzzle.board()));
    }
}
